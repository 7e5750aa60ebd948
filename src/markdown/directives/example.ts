import { h } from 'hastscript';
import { type Example, playExample } from '../../rules/example.js';
import { formatData } from '../../rules/format.js';
import { readQuery } from '../../rules/query.js';
import { element, fromHtml, plain } from '../nodes.js';
import { CLASS_AND_ID, classAndId, type Directive } from './directive.js';

const diceShown = ({ throws }: Example, language: string) =>
  h(
    'span.throws',
    throws.flatMap((together) => [
      ' ',
      h(
        'span.throw',
        together.flatMap(({ face, sides, name }) => [
          name === undefined
            ? h('span.die', { dataSides: sides }, formatData(face, { language }))
            : h('span.die.drawn', name),
          ' ',
        ]),
      ),
    ]),
  );

export const example: Directive = {
  name: 'example',
  forms: ['containerDirective'],
  usage: ':::example{of=move stat=1 rolled="3 5"}',
  run({ attributes, label, body }, context) {
    const played = playExample(readQuery(context.rules, attributes, ['rolled', ...CLASS_AND_ID]));
    const name = label.length > 0 ? context.within(label, played) : [plain(context.words.example)];
    const title = element('p', { className: ['box-title'] }, [
      element('span', {}, name, { kind: 'title' }),
      fromHtml(diceShown(played, context.rules.language), { kind: 'dice' }),
    ]);
    return [
      element('div', { ...classAndId(attributes, 'box', 'example'), role: 'note' }, [
        title,
        ...context.within(body, played),
      ]),
    ];
  },
};
