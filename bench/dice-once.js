// One workload in a fresh process. Prints its time, its memory and the hash of its result.
import { createHash } from 'node:crypto';
import { diceFor } from '../dist/lib/dice/dice.js';
import { inLowestTerms } from '../dist/lib/dice/lowest-terms.js';
import { measure } from '../dist/lib/dice/weighted.js';
import { WORKLOADS } from './dice-workloads.js';

const { play, rules } = WORKLOADS[process.argv[2]];

/** The YAML is validated beforehand, as Python compiles its script beforehand. */
async function loader() {
  const [{ Report }, { Rules }, { rulesSchema }] = await Promise.all(
    ['diagnostics/report', 'rules/rules', 'rules/rules-schema'].map(
      (file) => import(`../dist/lib/${file}.js`),
    ),
  );
  const yaml = { data: rulesSchema.parse(rules), placeOf: () => ({ file: '', line: 1, column: 1 }) };
  return (field) => {
    const loaded = new Rules({ yaml }, new Report());
    return measure(loaded.resultsOf(loaded.mechanics.get('it'), {}).oddsOf(field), Number);
  };
}

const tools = { dice: diceFor((draw) => draw.odds()), load: rules && (await loader()) };
const [cpuBefore, memoryBefore] = [process.cpuUsage(), process.resourceUsage().maxRSS];
const odds = play(tools);
const { user, system } = process.cpuUsage(cpuBefore);
const peak = process.resourceUsage().maxRSS;

const lines = inLowestTerms(odds).map((chance, index) => `${odds.outcomes[index]}:${chance}\n`);
const hash = createHash('sha256').update(lines.join('')).digest('hex').slice(0, 16);
console.log(JSON.stringify({ ms: (user + system) / 1000, peak, added: peak - memoryBefore, hash }));
