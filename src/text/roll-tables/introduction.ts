import type { Element } from 'hast';
import { childElements, headingDepth, wordsOf } from '../elements.js';
import { type Die, diceIn } from './die.js';

export interface Naming {
  die: Die;
  node: Element;
  /** Plainly the roll for this table, so that it is a fault if it does not fit. */
  firm: boolean;
}

const MODIFIED =
  /\b(?:add(?:s|ing|ed)?|plus|minus|subtract\w*|modifi\w+|bonus(?:es)?|penalt\w+|highest|lowest|keep|drop|explod\w+)\b|(?:^|\s)[+−±]\s?[\p{L}\d]/iu;
const SIGN_AFTER = /^\s*[+\-±×*/!]\s*(?![\s\d]*$)|^!/;
const AN_AMOUNT = /^ (?:times|rounds|turns|minutes|hours|days|coins|gold|gp|hp|(?:\w+ )?damage)\b/i;
const CONDITION = /\b(?:if|unless|on an?|otherwise)\b|\d/i;
const LONGEST_TITLE = 50;

/** Whether these words say that something is added to the roll, or done to it. */
export const modifies = (words: string): boolean =>
  MODIFIED.test(words) || diceIn(words).some(({ after }) => SIGN_AFTER.test(after));

function namingsIn(node: Element): Naming[] {
  const words = wordsOf(node);
  const isTitle =
    node.tagName === 'caption' ||
    headingDepth(node) > 0 ||
    (words.length <= LONGEST_TITLE && !/[.!?]$/.test(words));
  const sentences = words.split(/(?<=[.!?]) (?=\p{Lu})/u).slice(-3);
  return sentences.reverse().flatMap((sentence, fromEnd) =>
    diceIn(sentence).flatMap(({ die, before, after }) => {
      const rolled = /\b(?:roll|throw)\w*(?: \w+){0,2} \(?$/i.test(before);
      if (AN_AMOUNT.test(after) || !(rolled || isTitle || /\btable\b/i.test(sentence))) return [];
      const titled = isTitle && /^\W*$/.test(after) && /(?:^|[(:,-] ?)$/.test(before);
      return { die, node, firm: titled || (rolled && fromEnd === 0 && !CONDITION.test(before + after)) };
    }),
  );
}

/** What a table's caption and the blocks just above it say of its roll, nearest first. */
export function introductionOf(
  table: Element,
  above: readonly Element[],
): { namings: Naming[]; modified: boolean } {
  const nodes = [...childElements(table, 'caption'), ...above];
  return {
    namings: nodes.flatMap((node, index) =>
      namingsIn(node).map((naming) => ({
        ...naming,
        firm: naming.firm && (index === 0 || headingDepth(node) > 0 || nodes[0]?.tagName === 'caption'),
      })),
    ),
    modified: nodes.some((node) => modifies(wordsOf(node))),
  };
}
