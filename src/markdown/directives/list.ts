import type { RootContent } from 'mdast';
import { fieldOf, fieldsShown, type Item, SELECT_OPTIONS, select } from '../../rules/collections/select.js';
import { type Mention, printed } from '../../rules/mention.js';
import { readQuery } from '../../rules/query.js';
import { isOn } from '../../rules/tables/table.js';
import { wordsOf } from '../entries/text.js';
import { element, plain } from '../nodes.js';
import { CLASS_AND_ID, classAndId, type Directive, titled } from './directive.js';

export const list: Directive = {
  name: 'list',
  forms: ['leafDirective'],
  usage: '::list{of=gmMoves}',
  run({ attributes, label, place }, context) {
    const query = readQuery(context.rules, attributes, [
      'show',
      'numbered',
      ...SELECT_OPTIONS,
      ...CLASS_AND_ID,
    ]);
    const selection = select(query);
    for (const { code, message, hint } of selection.warnings) context.report.warn(place, code, message, hint);
    const fields = fieldsShown(selection, query.options.show);
    const tag = isOn(query.options.numbered) ? 'ol' : 'ul';

    const lineFor = (item: Item, mentions: Mention[]): RootContent => {
      const own = (typeof item.data === 'object' && !Array.isArray(item.data) ? fields : [''])
        .flatMap((field) => fieldOf(item, field) ?? [])
        .map((fact) => printed(fact, place));
      mentions.push(...own);
      const parts = own.map(({ fact, text }) => ({ text, words: wordsOf(fact, text, context) }));
      const [first, ...rest] = selection.isList
        ? parts
        : [{ text: item.key, words: [plain(item.key)] }, ...parts];
      if (!first || rest.length === 0) return element('li', {}, first?.words ?? []);
      const lead = element('strong', {}, [
        ...first.words,
        ...(/[.!?:]$/.test(first.text) ? [] : [plain('.')]),
      ]);
      return element('li', {}, [
        lead,
        ...rest.flatMap(({ words }, index) => [plain(index === 0 ? ' ' : ' · '), ...words]),
      ]);
    };
    const lists = selection.groups.flatMap(({ title, items }, index) => {
      const mentions: Mention[] = [];
      const lines = items.map((item) => lineFor(item, mentions));
      const properties = { ...classAndId(attributes, 'computed'), ...(index > 0 && { id: undefined }) };
      return titled(
        title === undefined ? [] : [plain(title)],
        lines.length > 0 ? [element(tag, properties, lines, { kind: 'list', mentions })] : [],
      );
    });
    return titled(context.within(label), lists);
  },
};
