import type * as hast from 'hast';
import type * as mdast from 'mdast';
import type { Source } from '../../book/files.js';
import type { Place } from '../../diagnostics/diagnostic.js';
import type { Insert } from '../../diagnostics/inserts.js';
import type { Example } from '../../rules/example.js';
import type { Attributes } from '../../rules/query.js';
import type { Rules } from '../../rules/rules.js';
import type { BookContext } from '../document.js';
import type { Inserts } from '../inserts.js';
import { element } from '../nodes.js';

export type Form = 'textDirective' | 'leafDirective' | 'containerDirective';

/** One use of a directive in the text. */
export interface Call {
  attributes: Attributes;
  /** The content of `[ ]`. */
  label: mdast.PhrasingContent[];
  /** The content between the fences of a `:::` directive. */
  body: mdast.RootContent[];
  place: Place;
  around: Around;
}

/** The text on either side of something. */
export interface Around {
  before: string;
  after: string;
}

export interface Context extends Pick<BookContext, 'report' | 'words'> {
  source: Source;
  rules: Rules;
  book: Pick<BookContext, 'edition' | 'read' | 'handouts' | 'notes'>;
  inserts: Inserts;
  /** The enclosing `:::example`, if any. */
  example?: Example;
  /** Runs the directives in `nodes`, and gives what they become. */
  within<Node extends mdast.RootContent>(nodes: Node[], example?: Example): Node[];
  /** Parses text from another file, and runs its directives. `name` tells it from any other text, and `pick` chooses its blocks. */
  insert(
    name: string,
    text: Omit<Insert, 'from'>,
    pick?: (tree: mdast.Root) => mdast.RootContent[],
  ): mdast.RootContent[];
  /** The level of the last heading so far. */
  depth(): number;
  noteHeading(depth: number): void;
  /** Moves the headings of some blocks, so that the highest has this level. */
  below(depth: number, blocks: mdast.RootContent[]): mdast.RootContent[];
}

export interface Directive {
  name: string;
  forms: Form[];
  /** An example, shown as a hint when the directive is written wrongly. */
  usage: string;
  /** The allowed attributes. A directive that queries the rules omits this, since its query validates them. */
  options?: string[];
  run(call: Call, context: Context): mdast.RootContent[];
}

/** Blocks under the label of the directive that holds them, if it has one. */
export const titled = (label: mdast.PhrasingContent[], blocks: mdast.RootContent[]): mdast.RootContent[] =>
  label.length > 0 ? [element('p', { className: ['list-title'] }, label), ...blocks] : blocks;

/** The `{.wide}` and `{#name}` that any block may carry. */
export const classAndId = ({ class: classes, id }: Attributes, ...own: string[]): hast.Properties => ({
  id,
  className: [...own, ...(classes?.split(' ') ?? [])],
});

export const CLASS_AND_ID = ['class', 'id'];
