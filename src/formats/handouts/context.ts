import type { Book } from '../../book/load.js';
import type { Place } from '../../diagnostics/diagnostic.js';
import type { RenderContext } from '../../render/context.js';
import type { Templates } from '../../render/templates/templates.js';

/** What filling one handout draws on. */
export interface HandoutContext {
  book: Book;
  templates: Templates;
  context: RenderContext;
  /** What its templates are given. */
  data: object;
  /** The place of one of its settings in book.yaml. */
  placeOf(...path: PropertyKey[]): Place;
}
