import type * as hast from 'hast';
import type { Element } from 'mdast';
import type { Place } from '../../diagnostics/diagnostic.js';
import { childElements } from '../../html/elements.js';
import { readQuery } from '../../rules/query.js';
import { buildTable, mentionsIn, TABLE_OPTIONS } from '../../rules/tables/table.js';
import { inLine, markupOf } from '../entries/text.js';
import { element, fromHtml } from '../nodes.js';
import { CLASS_AND_ID, type Context, classAndId, type Directive } from './directive.js';
import { shownBy, tableElement } from './table-element.js';

/** A part of a table, in which each cell's directives and Markdown work. */
function withMarkup(part: hast.Element, place: Place, context: Context): Element {
  const cell = shownBy.get(part);
  if (!cell)
    return element(
      part.tagName,
      part.properties,
      childElements(part).map((child) => withMarkup(child, place, context)),
    );
  if (cell.pageOf) {
    const link = element('a', { className: ['page-link', 'page-alone'] }, [], {
      kind: 'link',
      to: `#${cell.pageOf.anchor}`,
      item: cell.pageOf.name,
      withPage: 'alone',
    });
    return element(part.tagName, part.properties, [{ ...link, position: { start: place, end: place } }]);
  }
  const markup = cell.fact && markupOf(cell.fact, context);
  return markup ? element(part.tagName, part.properties, inLine(markup)) : fromHtml(part);
}

export const table: Directive = {
  name: 'table',
  forms: ['leafDirective'],
  usage: '::table[Odds of a move]{of=move rows=stat}',
  run({ attributes, label, place }, context) {
    const caption = context.within(label);
    const built = buildTable(readQuery(context.rules, attributes, [...TABLE_OPTIONS, ...CLASS_AND_ID]));
    for (const { code, message, hint } of built.warnings ?? [])
      context.report.warn(place, code, message, hint);
    const parts = childElements(tableElement(built)).map((part) => withMarkup(part, place, context));
    if (caption.length > 0) parts.unshift(element('caption', {}, caption));
    return [
      element('table', classAndId(attributes, 'computed'), parts, {
        kind: 'table',
        mentions: mentionsIn(built, place),
      }),
    ];
  },
};
