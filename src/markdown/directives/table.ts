import { readQuery } from '../../rules/query.js';
import { buildTable, mentionsIn, TABLE_OPTIONS } from '../../rules/tables/table.js';
import { element, fromHtml } from '../nodes.js';
import { CLASS_AND_ID, classAndId, type Directive } from './directive.js';
import { tableElement } from './table-element.js';

export const table: Directive = {
  name: 'table',
  forms: ['leafDirective'],
  usage: '::table[Odds of a move]{of=move rows=stat}',
  run({ attributes, label, place }, context) {
    const caption = context.within(label);
    const built = buildTable(readQuery(context.rules, attributes, [...TABLE_OPTIONS, ...CLASS_AND_ID]));
    const parts = tableElement(built).children.flatMap((part) =>
      part.type === 'element' ? [fromHtml(part)] : [],
    );
    if (caption.length > 0) parts.unshift(element('caption', {}, caption));
    return [
      element('table', classAndId(attributes, 'computed'), parts, {
        kind: 'table',
        mentions: mentionsIn(built, place),
      }),
    ];
  },
};
