import { formatFact } from '../../rules/format.js';
import type { Mention } from '../../rules/mention.js';
import { printed } from '../../rules/mention.js';
import { ask, readQuery } from '../../rules/query.js';
import { fieldsOfItems, itemsOf, partOf } from '../../rules/tables/list-table.js';
import { isOn } from '../../rules/tables/table.js';
import { isGroup } from '../../schema/data.js';
import { element, plain } from '../nodes.js';
import { CLASS_AND_ID, classAndId, type Directive, titled } from './directive.js';

export const list: Directive = {
  name: 'list',
  forms: ['leafDirective'],
  usage: '::list{of=gmMoves}',
  run({ attributes, label, place }, context) {
    const query = readQuery(context.rules, attributes, ['show', 'numbered', ...CLASS_AND_ID]);
    const whole = ask(query);
    const items = itemsOf(whole);
    const fields = fieldsOfItems(query, items);
    const mentions: Mention[] = [];
    const entries = items.map(({ key, data }) => {
      const facts = isGroup(data)
        ? fields
            .filter((field) => field in data)
            .map((field) => partOf(whole, `${key}.${field}`, data[field] ?? ''))
        : [partOf(whole, key, data)];
      const texts = facts.map((fact) => formatFact(fact));
      for (const fact of facts) mentions.push(printed(fact, place));
      const [first = '', ...rest] = Array.isArray(whole.value) ? texts : [key, ...texts];
      const lead = /[.!?:]$/.test(first) ? first : `${first}.`;
      const words =
        rest.length > 0
          ? [element('strong', {}, [plain(lead)]), plain(` ${rest.join(' · ')}`)]
          : [plain(first)];
      return element('li', {}, words);
    });
    const tag = isOn(query.options.numbered) ? 'ol' : 'ul';
    return titled(context.within(label), [
      element(tag, classAndId(attributes, 'computed'), entries, { kind: 'list', mentions }),
    ]);
  },
};
