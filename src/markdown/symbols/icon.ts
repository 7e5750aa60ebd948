import type { Place } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import type { Attributes } from '../../rules/query.js';
import { classesIn, type TextSymbol } from './symbol.js';

export const ICON_OPTIONS = ['label', 'class'];

/** Whether the set has this name is found when the icon is drawn, since only Node can read the set. */
export function readIcon(typed: string, options: Attributes, place: Place): TextSymbol {
  const name = typed
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, '-');
  if (name === '') {
    throw new Problem('bad-directive', 'this icon has no name', {
      hint: 'give one from game-icons.net, such as crossed-swords',
    });
  }
  return { kind: 'icon', name, label: options.label?.trim(), classes: classesIn(options.class), place };
}
