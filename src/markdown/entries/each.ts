import { Problem } from '../../diagnostics/problem.js';
import { SELECT_OPTIONS, select } from '../../rules/collections/select.js';
import { readQuery } from '../../rules/query.js';
import { isOn } from '../../rules/tables/table.js';
import type { Directive } from '../directives/directive.js';
import { element, plain } from '../nodes.js';
import { entryMaker } from './entry.js';

const OPTIONS = [...SELECT_OPTIONS, 'show', 'template', 'index', 'heading', 'class'];

export const each: Directive = {
  name: 'each',
  forms: ['leafDirective'],
  usage: '::each{of=monsters sort=name}',
  run({ attributes, place }, context) {
    const query = readQuery(context.rules, attributes, OPTIONS);
    const { heading = `${context.depth() + 1}`, template, index, show } = query.options;
    if (query.subject.mechanic)
      throw new Problem('not-a-list', `${query.subject.name} is a roll, and not a list`, {
        hint: 'use ::table for its odds',
      });
    if (!/^[2-7]$/.test(heading))
      throw new Problem('bad-option', `heading cannot be "${heading}"`, { hint: 'give a level from 2 to 6' });
    const selection = select(query, true);
    for (const { code, message, hint } of selection.warnings) context.report.warn(place, code, message, hint);
    const depth = Number(heading) + Number(selection.grouped !== undefined);
    const entryFor = entryMaker(selection, context, {
      depth: Math.min(depth, 6),
      show,
      indexed: isOn(index),
      classes: query.options.class?.split(' ') ?? [],
      template: template === undefined ? undefined : context.book.read(template, context.source.path),
      place,
    });
    return selection.groups.flatMap(({ title, items }) => [
      ...(title === undefined ? [] : [element(`h${Math.min(Number(heading), 6)}`, {}, [plain(title)])]),
      ...items.map(entryFor),
    ]);
  },
};
