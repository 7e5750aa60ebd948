import { toString as textOf } from 'mdast-util-to-string';
import type { Directive } from '../directives/directive.js';
import { element, plain } from '../nodes.js';
import { DIE_OPTIONS, readDie } from './die.js';
import { ICON_OPTIONS, readIcon } from './icon.js';
import { plainWordsOf } from './symbol.js';

/** Until it is drawn, a symbol holds its plain words, so that checks and links read it as text. */
const running =
  (read: typeof readIcon): Directive['run'] =>
  ({ label, attributes, place }) => {
    const symbol = read(textOf(label), attributes, place);
    return [element('span', {}, [plain(plainWordsOf(symbol))], { kind: 'symbol', symbol })];
  };

export const icon: Directive = {
  name: 'icon',
  forms: ['textDirective'],
  usage: ':icon[crossed-swords]',
  options: ICON_OPTIONS,
  run: running(readIcon),
};

export const die: Directive = {
  name: 'die',
  forms: ['textDirective'],
  usage: ':die[17]{sides=20}',
  options: DIE_OPTIONS,
  run: running(readDie),
};
