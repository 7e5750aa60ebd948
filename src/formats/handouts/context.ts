import type { Book } from '../../book/load.js';
import type { Place } from '../../diagnostics/diagnostic.js';
import type { Studio } from '../../render/context.js';
import type { Templates } from '../../render/templates/templates.js';

/** What filling one handout draws on. */
export interface Bench {
  book: Book;
  templates: Templates;
  studio: Studio;
  /** What its templates are given. */
  context: object;
  /** The place of one of its settings in book.yaml. */
  placeOf(...path: PropertyKey[]): Place;
}
