import type { Element } from 'hast';
import { childElements, headingDepth, wordsOf } from '../../html/elements.js';
import { type Die, diceIn } from './die.js';

export interface Naming {
  die: Die;
  node: Element;
  /** The text clearly names this table's roll, so a die that does not fit gets a warning. */
  firm: boolean;
}

/** The text above a table. */
export interface Lead {
  /** The paragraphs and heading just above, nearest first. */
  above: Element[];
  /** The headings of the sections that it is in, nearest first. */
  sections: Element[];
}

const MODIFIED =
  /\b(?:add(?:s|ing|ed)?|plus|minus|subtract\w*|modifi\w+|bonus(?:es)?|penalt\w+|highest|lowest|keep|drop|explod\w+)\b|(?:^|\s)[+−±]\s?[\p{L}\d]/iu;
const SIGN_AFTER = /^\s*[+\-±×*/!]\s*(?![\s\d]*$)|^!/;
const ABOUT_ROLLING = /\b(?:roll\w*|dice|die|result|total|\d*d\d+)\b|^(?:add|subtract)\b/i;
const AN_AMOUNT = /^ (?:times|rounds|turns|minutes|hours|days|coins|gold|gp|hp|(?:\w+ )?damage)\b/i;
const CONDITION = /\b(?:if|unless|on an?|otherwise)\b|\d/i;
const LONGEST_TITLE = 50;
const MAX_READ = 600;

/** Whether these words say that something is added to the roll, or done to it. */
export const modifies = (words: string): boolean =>
  MODIFIED.test(words) || diceIn(words).some(({ after }) => SIGN_AFTER.test(after));

/** An element's sentences, from last to first. */
const closingSentences = (node: Element): string[] =>
  wordsOf(node)
    .slice(-MAX_READ)
    .split(/(?<=[.!?]) (?=\p{Lu})/u)
    .slice(-3)
    .reverse();

function namingsIn(node: Element, headed: boolean): Naming[] {
  const sentences = closingSentences(node);
  const [last = ''] = sentences;
  const isTitle =
    node.tagName === 'caption' ||
    headingDepth(node) > 0 ||
    (sentences.length === 1 && last.length <= LONGEST_TITLE && !/[.!?]$/.test(last));
  return sentences.flatMap((sentence, fromEnd) =>
    diceIn(sentence).flatMap(({ die, before, after }) => {
      const rolled = /\b(?:roll|throw)\w*(?: \w+){0,2} \(?$/i.test(before);
      if (AN_AMOUNT.test(after) || !(rolled || isTitle || /\btable\b/i.test(sentence))) return [];
      // "2d6 Goblins" may count goblins, so it yields to a die in the header.
      const titled = /^\W*$/.test(after) ? /(?:^|[(:,-] ?)$/.test(before) : before === '' && !headed;
      const told = rolled && fromEnd === 0 && !CONDITION.test(before + after);
      return { die, node, firm: (isTitle && titled) || told };
    }),
  );
}

/** What a table's caption and the text over it say of its roll, nearest first. `headed`: its header has a die. */
export function introductionOf(
  table: Element,
  { above, sections }: Lead,
  headed: boolean,
): { namings: Naming[]; modified: boolean; sentences: string[] } {
  const nodes = [...childElements(table, 'caption'), ...above];
  const near = nodes.flatMap((node) => {
    const direct = node === nodes[0] || node === above[0] || (headingDepth(node) > 0 && !headed);
    return namingsIn(node, headed).map((naming) => ({ ...naming, firm: naming.firm && direct }));
  });
  const far = sections
    .filter((heading) => !headed && !above.includes(heading))
    .flatMap((heading) => namingsIn(heading, true))
    .flatMap((naming) => (naming.firm ? { ...naming, firm: false } : []));
  return {
    namings: [...near, ...far],
    sentences: nodes.flatMap(closingSentences).reverse(),
    modified: nodes.flatMap(closingSentences).some((words) => ABOUT_ROLLING.test(words) && modifies(words)),
  };
}
