import type * as hast from 'hast';
import type * as mdast from 'mdast';
import type { Place } from '../../diagnostics/diagnostic.js';
import type { Report } from '../../diagnostics/report.js';
import type { Example } from '../../rules/example.js';
import type { Mention } from '../../rules/mention.js';
import type { Attributes } from '../../rules/query.js';
import type { Rules } from '../../rules/rules.js';
import type { BookContext, Source, Words } from '../document.js';
import type { RollTable } from '../roll-tables/find.js';

export type Form = 'textDirective' | 'leafDirective' | 'containerDirective';

/** One use of a directive in the text. */
export interface Call {
  attributes: Attributes;
  /** What stands in `[ ]`. */
  label: mdast.PhrasingContent[];
  /** What stands between the fences of a `:::` directive. */
  body: mdast.RootContent[];
  place: Place;
  around: Around;
}

/** The text on either side of something. */
export interface Around {
  before: string;
  after: string;
}

export interface Context {
  source: Source;
  rules: Rules;
  report: Report;
  words: Words;
  drawChart: BookContext['drawChart'];
  /** The `:::example` that this stands in. */
  example?: Example;
  mention(mention: Mention): void;
  /** Notes that the text makes a claim, whether or not it holds. */
  cite(claim: string): void;
  /** Runs `work` on the tables from `place` to the line `last`, once they are HTML. */
  withTables(
    place: Place,
    last: number,
    work: (tables: hast.Element[], rollTables: RollTable[]) => void,
  ): void;
  /** Runs the directives in `nodes`, and gives what they become. */
  within<Node extends mdast.RootContent>(nodes: Node[], example?: Example): Node[];
}

export interface Directive {
  name: string;
  forms: Form[];
  /** A use of it, shown when it is written wrongly. */
  usage: string;
  /** Its attributes. A directive that asks the rules has none listed: its query checks them. */
  options?: string[];
  run(call: Call, context: Context): mdast.RootContent[];
}

/** A Markdown node that becomes the given HTML element. */
export const element = (
  tag: string,
  properties: hast.Properties,
  children: mdast.RootContent[] = [],
): mdast.RootContent =>
  ({
    type: 'element',
    data: { hName: tag, hProperties: properties },
    children,
  }) as unknown as mdast.RootContent;

/** A Markdown node that becomes HTML made elsewhere. */
export const finished = ({ tagName, properties, children }: hast.Element): mdast.RootContent =>
  ({
    type: 'element',
    data: { hName: tagName, hProperties: properties, hChildren: children },
    children: [],
  }) as unknown as mdast.RootContent;

export const plain = (value: string): mdast.Text => ({ type: 'text', value });

/** Blocks under the label of the directive that holds them, if it has one. */
export const titled = (label: mdast.PhrasingContent[], blocks: mdast.RootContent[]): mdast.RootContent[] =>
  label.length > 0
    ? [
        { type: 'paragraph', children: label, data: { hProperties: { className: ['list-title'] } } },
        ...blocks,
      ]
    : blocks;

/** The `{.wide}` and `{#name}` that any block may carry. */
export const classAndId = ({ class: classes, id }: Attributes, ...own: string[]): hast.Properties => ({
  id,
  className: [...own, ...(classes?.split(' ') ?? [])],
});

export const CLASS_AND_ID = ['class', 'id'];
