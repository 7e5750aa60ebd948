import { formatFact } from '../../rules/format.js';
import { printed } from '../../rules/mention.js';
import { ask, readQuery } from '../../rules/query.js';
import { fieldsOfItems, isOn, itemsOf, partOf } from '../../rules/tables/table.js';
import { isGroup } from '../../schema/data.js';
import { CLASS_AND_ID, classAndId, type Directive, element, plain } from './directive.js';

export const list: Directive = {
  name: 'list',
  forms: ['leafDirective'],
  usage: '::list{of=gmMoves}',
  run({ attributes, label, place }, context) {
    const query = readQuery(context.rules, attributes, ['show', 'numbered', ...CLASS_AND_ID]);
    const whole = ask(query);
    const items = itemsOf(whole);
    const fields = fieldsOfItems(query, items);
    const entries = items.map(({ key, data }) => {
      const facts = isGroup(data)
        ? fields
            .filter((field) => field in data)
            .map((field) => partOf(whole, `${key}.${field}`, data[field] ?? ''))
        : [partOf(whole, key, data)];
      const texts = facts.map((fact) => formatFact(fact));
      for (const fact of facts) context.mention(printed(fact, place));
      const [first = '', ...rest] = Array.isArray(whole.value) ? texts : [key, ...texts];
      const lead = /[.!?:]$/.test(first) ? first : `${first}.`;
      const words =
        rest.length > 0
          ? [element('strong', {}, [plain(lead)]), plain(` ${rest.join(' · ')}`)]
          : [plain(first)];
      return element('li', {}, words);
    });
    const title =
      label.length > 0 ? [element('p', { className: ['list-title'] }, context.within(label))] : [];
    return [
      ...title,
      element(isOn(query.options.numbered) ? 'ol' : 'ul', classAndId(attributes, 'computed'), entries),
    ];
  },
};
