// What one roll of a mechanic shows: its dice, its outcome, a sentence and its results.
import type { Offer } from '../../formats/web/offer.js';
import type { Inputs } from '../../rules/game.js';
import { partsOf, piecesOf, sentenceFor, valueNamed } from '../../rules/presentation/sentence.js';
import { type Data, type Group, isList, leafNames } from '../../schema/data.js';
import { find, part } from '../page.js';
import { facesShown, type Throw } from '../rolling.js';
import { amountsIn, withAmounts } from '../tables/amounts.js';
import { diceInWords, say } from '../words.js';
import type { Wording } from './wording.js';

/** A long process throws more than anyone would read. */
const MAX_THROWS = 24;

function givenLabel({ name, position }: Throw, { dice }: Offer, wording: Wording): string | undefined {
  if (dice?.[position]) return dice[position];
  if (name === 'myTotal' || name === 'theirTotal') return say(name === 'myTotal' ? 'yourDice' : 'theirDice');
  return name && wording.label(name);
}

function usualLabel({ sides, isCards, faces: { length } }: Throw): string {
  if (sides) return diceInWords(`${length > 1 ? length : ''}d${sides}`);
  return say(isCards ? 'cards' : 'dice');
}

function throwsShown(throws: readonly Throw[], offer: Offer, wording: Wording): HTMLElement {
  const groups: { label: string; faces: Throw['faces'] }[] = [];
  for (const thrown of throws) {
    const [given, last] = [givenLabel(thrown, offer, wording), groups.at(-1)];
    if (given && given === last?.label) last.faces.push(...thrown.faces);
    else groups.push({ label: given ?? usualLabel(thrown), faces: [...thrown.faces] });
  }
  const shown = groups
    .slice(0, MAX_THROWS)
    .map(({ label, faces }) => part('labelled', part('legend', label), ' ', facesShown(faces)));
  return part('handfuls', ...shown, ...(groups.length > MAX_THROWS ? ['…'] : []));
}

/** The engine rolls the amount that starts a table's row. Any other dice in the row are rolled as its button would. */
export function withRowRolled(result: Data): Data {
  const text = String(valueNamed('result', {}, result));
  const amounts = amountsIn(text);
  return amounts.length > 0
    ? { ...partsOf(result), result: withAmounts(text, amounts, String).join('') }
    : result;
}

/** The dice that were kept are worth listing only if some were not, and the total does not say which. */
function isPlain({ kept, total }: Group, throws: readonly Throw[]): boolean {
  const thrown = throws.flatMap(({ name, faces }) => (name === 'theirTotal' ? [] : faces));
  return isList(kept) && (kept.length >= thrown.length || (kept.length === 1 && kept[0] === total));
}

export function playShown(
  { result, throws }: { result: Data; throws: readonly Throw[] },
  inputs: Inputs,
  offer: Offer,
  wording: Wording,
): Node[] {
  const { outcome } = partsOf(result);
  const valueShown = (name: string): string => {
    const value = valueNamed(name, inputs, result);
    const isInput = value !== undefined && value === inputs[name];
    return isInput ? wording.choice(name, inputs[name] as string) : wording.value(name, value);
  };
  const sentence = sentenceFor(offer.says, outcome);
  const said = piecesOf(sentence ?? '').map((piece, index) =>
    index % 2 ? part('value', valueShown(piece)) : piece,
  );
  const all = sentence === undefined ? leafNames(partsOf(result)) : [];
  const usual = all.filter((name) => name !== 'kept' || !isPlain(partsOf(result), throws));
  const names = (offer.show ?? usual).filter(
    (name) => name !== 'outcome' && valueNamed(name, {}, result) !== undefined,
  );
  const pairs = names.map((name) => {
    const pair = part('result');
    find('dt', pair).textContent = wording.label(name, names);
    find('dd', pair).textContent = valueShown(name);
    return pair;
  });
  return [
    ...(throws.length > 0 ? [throwsShown(throws, offer, wording)] : []),
    ...(outcome === undefined ? [] : [part('outcome', wording.value('outcome', outcome))]),
    ...(sentence === undefined ? [] : [part('says', ...said)]),
    ...(pairs.length > 0 ? [part('results', ...pairs)] : []),
  ];
}
