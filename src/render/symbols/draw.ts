import type { Element } from 'hast';
import { s } from 'hastscript';
import type { Words } from '../../locale/languages.js';
import { nameInWords, plainWordsOf, type TextSymbol } from '../../markdown/symbols/symbol.js';
import { DIE_SIZE, drawDie } from './dice.js';
import { ICON_SIZE, iconNamed } from './icon-set.js';

interface Drawing {
  shape: Element;
  /** The side of the square that the shape is drawn in, and its size on the page. */
  units: number;
  size: string;
  description: string;
}

function drawingOf(symbol: TextSymbol, words: Words): Drawing {
  if (symbol.kind === 'icon') {
    const { name, path } = iconNamed(symbol.name);
    const shape = s('path', { fill: 'currentColor', d: path });
    return { shape, units: ICON_SIZE, size: '1em', description: nameInWords(name) };
  }
  const { face, sides } = symbol;
  const description = words.die.replace('{sides}', String(sides)).replace('{face}', face);
  // A die is a little larger than the text, so that its number can be read.
  return { shape: drawDie(face, sides), units: DIE_SIZE, size: '1.2em', description };
}

/** Its size and colour are in attributes, since an e-reader may ignore the style sheet. */
export function drawSymbol(symbol: TextSymbol, words: Words, plainWords = plainWordsOf(symbol)): Element {
  const { shape, units, size, description } = drawingOf(symbol, words);
  const ariaLabel = symbol.label ?? description;
  const properties = {
    className: ['rp-symbol', `rp-symbol-${symbol.kind}`, ...symbol.classes],
    viewBox: `0 0 ${units} ${units}`,
    width: size,
    height: size,
    ...(ariaLabel ? { role: 'img', ariaLabel } : { ariaHidden: 'true' }),
  };
  return { ...s('svg', properties, shape), data: { meaning: { kind: 'symbol', symbol }, words: plainWords } };
}
