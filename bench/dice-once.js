// One workload in a fresh process. Prints its time, its memory and the hash of its result.
import { createHash } from 'node:crypto';
import { diceFor } from '../dist/lib/dice/dice.js';
import { inLowestTerms } from '../dist/lib/dice/lowest-terms.js';
import { WORKLOADS } from './dice-workloads.js';

const { play } = WORKLOADS[process.argv[2]];
const dice = diceFor((draw) => draw.odds());
const [cpuBefore, memoryBefore] = [process.cpuUsage(), process.resourceUsage().maxRSS];
const odds = play(dice);
const { user, system } = process.cpuUsage(cpuBefore);
const peak = process.resourceUsage().maxRSS;

const lines = inLowestTerms(odds).map((chance, index) => `${odds.outcomes[index]}:${chance}\n`);
const hash = createHash('sha256').update(lines.join('')).digest('hex').slice(0, 16);
console.log(JSON.stringify({ ms: (user + system) / 1000, peak, added: peak - memoryBefore, hash }));
