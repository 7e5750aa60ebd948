import type { Place } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import type { Report } from '../../diagnostics/report.js';
import { DEFAULT_DEPTH } from '../../dice/notation/depth.js';
import type { Mention } from '../mention.js';
import { limitWork } from '../work.js';

const STOP = `explosions stop after ${DEFAULT_DEPTH} extra dice, the default depth`;
const HINT = `give the depth that you mean: !{${DEFAULT_DEPTH}} keeps this figure, and !{100} allows the most`;

/** Warns, once for each sentence or table, of a figure that would differ if dice could explode further. */
export function checkExplosionDepth(mentions: readonly Mention[], report: Report): void {
  const byPlace = new Map<Place, Mention[]>();
  for (const mention of mentions.filter(({ fact }) => fact.deeper))
    if (!byPlace.get(mention.place)?.push(mention)) byPlace.set(mention.place, [mention]);
  for (const [place, together] of byPlace) {
    const message = firstChange(together);
    if (message) report.warn(place, 'explosion-depth', message, HINT);
  }
}

function firstChange(mentions: readonly Mention[]): string | undefined {
  try {
    return limitWork('check', () => {
      for (const { fact, textFor } of mentions) {
        const [capped, deeper] = [textFor(fact), textFor(fact.deeper?.() ?? fact)];
        if (capped !== deeper)
          return `${STOP}: that gives "${capped}" here, and going further gives "${deeper}"`;
      }
      return undefined;
    });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return `${STOP}, and whether that changes this figure could not be worked out: ${error.message}`;
  }
}
