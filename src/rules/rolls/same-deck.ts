import type { Deck } from '../../dice/hands/deck.js';
import { nodesIn } from '../../dice/notation/inspect.js';
import type { Expression, Variable } from '../../dice/notation/syntax.js';
import type { Scope } from '../expressions/scope.js';
import type { PlacedWarning } from '../mechanic.js';

/** At the table, a second draw is from what the first left. Here it is from the whole list, unless it says otherwise. */
export function sameDeckWarnings(variables: readonly Variable[], scope: Scope): PlacedWarning[] {
  const drawn = new Map<Deck, string>();
  return variables.flatMap(({ name, definition }) => {
    const draws = nodesIn(definition as Expression).flatMap((node) =>
      node.kind === 'cards' && !node.replaced ? [node] : [],
    );
    const again = draws.find(({ deck, less }) => drawn.has(deck) && less.length === 0);
    const earlier = again && drawn.get(again.deck);
    for (const { deck } of draws) drawn.set(deck, name);
    if (!again) return [];
    return {
      place: scope.setting.placeOf(...(definition?.source?.path ?? [])),
      code: 'same-deck',
      message: `this draws from the whole of ${again.deck.name} again, so it can get the very cards that ${earlier} has`,
      hint: `to draw from what is left, write ${again.deck.name} - @${earlier}; if the cards go back first, ignore this warning`,
    };
  });
}
