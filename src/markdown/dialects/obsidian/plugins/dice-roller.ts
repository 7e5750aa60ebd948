import type { InlineCode, RootContent } from 'mdast';
import { plain } from '../../../nodes.js';
import { at, type Dialect, type DialectContext, replaceNodes } from '../../dialect.js';

const ROLLER = /^dice(?:-mod|[+-])?:\s*(\S.*)$/s;
const TABLE = /^([^[\]|]*)\[\[([^[\]|^]*?)#?(\^[\w-]+)?(\|[^[\]]*)?\]\]/;
/** Dice that mean the same to the plugin and to Rulepress. Its d66 has 66 sides. */
const SAME_DICE = /\d*d(?!666?(?!\d))(?:\d+|%|F)(?:(?:k[hl]?|d[hl])\d*|!{1,2}(?![\d!]))?/gi;

function rollFor(node: InlineCode, typed: string, { notUnderstood }: DialectContext): RootContent[] {
  const [, times = '', note, id, label = ''] = TABLE.exec(typed) ?? [];
  if (note !== undefined) {
    const link = at(node, {
      type: 'marker',
      kind: 'wikiLink',
      value: `[[${note}${id ? `#${id}` : ''}${label}]]`,
    });
    return /^1?d?$/.test(times.trim()) ? [link] : [plain(`${times.trim().replace(/d$/, '')} × `), link];
  }
  const formula = (typed.split(/\\?\|/)[0] as string).trim();
  const words = /\|\s*text\((.+)\)/.exec(typed)?.[1];
  const isSame = /^[\d\s+\-*/()]*$/.test(formula.replace(SAME_DICE, '1'));
  if (!isSame) {
    const message = `Rulepress does not read "${formula.slice(0, 60)}" as Dice Roller does, so it is printed as code and not rolled`;
    notUnderstood(
      node,
      'dice',
      message,
      'say the roll in words, or check your own notation for it with rulepress odds',
    );
  }
  const dice = isSame
    ? at(node, plain(formula.replace(/\s*\*\s*/g, ' × ')))
    : at(node, { type: 'inlineCode', value: formula });
  return words && !words.includes(formula)
    ? [plain(`${words} (`), dice, plain(')')]
    : [words ? plain(words) : dice];
}

/** The Dice Roller plugin's `dice: 2d6`, which prints its dice, and `dice: [[Note^table]]`, which links to the table. */
export const diceRoller: Dialect = {
  cue: /`\s?dice/,
  apply: (tree, context) =>
    replaceNodes(tree, (node) => {
      const typed = node.type === 'inlineCode' && ROLLER.exec(node.value)?.[1];
      return node.type === 'inlineCode' && typed ? rollFor(node, typed, context) : undefined;
    }),
};
