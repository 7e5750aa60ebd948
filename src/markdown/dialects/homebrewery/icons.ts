// The icon fonts of a brew become Rulepress's own dice and icons.
import type { PhrasingContent } from 'mdast';
import type { Place } from '../../../diagnostics/diagnostic.js';
import { element, plain } from '../../nodes.js';
import { plainWordsOf, type TextSymbol } from '../../symbols/symbol.js';

/** The icons that every book's fonts have a character for. */
const SIGNS = new Map(
  Object.entries({
    check: '✓',
    times: '✗',
    xmark: '✗',
    star: '★',
    heart: '♥',
    circle: '●',
    square: '■',
    plus: '+',
    minus: '−',
    'arrow-right': '→',
    'arrow-left': '←',
    'arrow-up': '↑',
    'arrow-down': '↓',
    f: '□',
    'f-zero': '□',
    'f-plus': '⊞',
    'f-minus': '⊟',
  }),
);
const HOLLOW: Record<string, string> = { '★': '☆', '♥': '♡', '●': '○', '■': '□' };

/** `typed` is a name such as `df_d20_17` or `gi_broadsword`. */
export function iconFor(typed: string, place: Place): PhrasingContent {
  const [font, ...words] = typed.toLowerCase().split(/[_-]/);
  const name = words.join('-');
  const sign = SIGNS.get(name);
  if (sign) return plain((font === 'far' && HOLLOW[sign]) || sign);
  const [, sides, face = sides] = (font === 'df' && /d([1-9]\d{0,2})(?:-(\d{1,3}))?$/.exec(name)) || [];
  const symbol: TextSymbol =
    sides && face
      ? { kind: 'die', face, sides: Number(sides), classes: [], place }
      : { kind: 'icon', name, classes: [], place };
  return element('span', {}, [plain(plainWordsOf(symbol))], {
    kind: 'symbol',
    symbol,
    orWords: true,
  });
}
