import { expect, test } from 'vitest';
import { makeBook } from '../support/books.js';
import { endsWith, inProcess } from '../support/cli.js';

async function audit(rules, text, files = {}) {
  const book = makeBook({ 'rules.yaml': rules, 'text.md': `# Demo\n\n${text}\n`, ...files });
  const { code, stdout } = await inProcess(['audit', '.', '--json'], { cwd: book });
  const [found] = JSON.parse(stdout).books;
  expect(code).toBe(found.passed ? 0 : 1);
  const verdicts = Object.fromEntries(found.rules.map(({ name, to, verdict }) => [name, `${to} ${verdict}`]));
  return { ...found, code, verdicts, path: book };
}

const game = (body) => `import { defineGame, defineMechanic } from 'rulepress';
export default defineGame((values) => ({ mechanics: { sum: defineMechanic({ play() { ${body} } }) } }));`;

test('each kind of value is caught, followed or unnoticed, and the last fails the audit', async () => {
  const { code, verdicts, path } = await audit(
    'values:\n  typed: 4\n  shown: true\n  moves: [Run, Hide]\n  boxes: 3\n  idle: 9\n',
    ':is[four]{of=typed}, :value{of=shown} and :value{of=moves.1}.',
    {
      'book.yaml': 'handouts: { sheet: { template: sheet.hbs } }',
      'sheet.hbs': '<p>Oil {{#each (range 1 boxes)}}<span class="tick"></span>{{/each}}</p>',
    },
  );
  expect(verdicts).toEqual({
    typed: '5 caught',
    shown: 'false followed',
    'moves.1': 'Run (changed) followed',
    'moves.2': 'Hide (changed) nothing',
    boxes: '4 followed',
    idle: '10 nothing',
  });
  expect(code).toBe(1);
  const { stdout } = await endsWith(1, inProcess(['audit'], { cwd: path }));
  expect(stdout).toContain('rules.yaml:6:9 nothing happens when idle changes');
});

test('a crash earns no credit, and another change is tried', async () => {
  const { code, verdicts } = await audit('values: { most: 3, fixed: 2, idle: 5 }', ':value{of=sum}', {
    'rules.ts': game(`if (values.most > 3 || values.fixed !== 2 || values.idle > 5) throw new Error('no');
      return values.most;`),
  });
  expect(verdicts).toEqual({ most: '2 followed', fixed: '3 crashed', idle: '4 nothing' });
  expect(code).toBe(1);
});

test('a change that is lost in rounding is not followed', async () => {
  const files = { 'rules.ts': game('return Math.floor(values.points / 10);') };
  expect((await audit('values: { points: 21 }', ':value{of=sum}', files)).verdicts).toEqual({
    points: '22 nothing',
  });
});

test('dice change, and a range moves with its neighbour so that the rules stay whole', async () => {
  const rules = `rolls:
  move: { dice: 2d6, outcomes: { miss: 6-, partial: 7-9, hit: 10+ } }
  test: { inputs: { skill: 2-4 }, dice: d6, outcomes: { pass: "@skill-", fail: "(@skill + 1)+" } }
  pool: { dice: 2d6, outcomes: { crit: { face: 6 }, plain: otherwise } }`;
  const text = ':value{of=move.miss}, :is[1/2]{of=test.pass skill=3}, :value{of=pool.crit}';
  expect((await audit(rules, text)).verdicts).toEqual({
    'move.dice': '2d6 + 1 followed',
    'move.outcomes.miss': '7- followed',
    'move.outcomes.partial': '7-10 nothing',
    'move.outcomes.hit': '11+ nothing',
    'test.dice': 'd6 + 1 caught',
    'test.outcomes.pass': '(@skill + 1)- caught',
    'test.outcomes.fail': '((@skill + 1) + 1)+ caught',
    'pool.dice': '2d7 followed',
    'pool.outcomes.crit.face': '7 followed',
    'pool.outcomes.crit.count': '2+ followed',
  });
});

test('untied numbers are listed without noise, and fail nothing', async () => {
  const text = `A Rank adds :value{of=bonus} and spans :is[two]{of=levels} Levels.
So you gain +3, or three, over two Levels.

3. Roll 3d6, d3 or 1d6 + 3 at 3:30, on page 3, for 3% or 1/3 or 3.5 or 13 or 3-5. Type \`3\`. Two sides fight.

| d3 | Result |
|---|---|
| 3 | Rain |`;
  const { code, untied } = await audit('values: { bonus: 3, levels: 2 }', text);
  expect(untied.map(({ line, column, text, names }) => `${line}:${column} ${text} ${names}`)).toEqual([
    '4:13 +3 bonus',
    '4:20 three bonus',
    '4:32 two levels',
  ]);
  expect(code).toBe(0);
});

test("a book's own errors earn no credit", async () => {
  const { code, rules, diagnostics } = await audit('values: { bonus: 3 }', ':is[2]{of=bonus}');
  expect([code, rules, diagnostics[0].code]).toEqual([1, [], 'stale-value']);
});

test('the starter passes', async () => {
  const { code, stdout } = await inProcess(['audit', 'templates/starter']);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/passed; \d\d changes/)]);
});

test('names, formulas, processes, tables and creation rules are each changed', async () => {
  const rules = `rolls:
  hit: { let: { die: d20, idle: d4 }, dice: "if(@die > 10, d6, 0)", outcomes: { crit: "@die = 20", plain: otherwise } }
formulas: { xp: { inputs: { level: 1-3 }, is: 100 * @level }, unused: 7 }
processes:
  torch: { start: { fuel: 3 }, step: { fuel: "@fuel - (d6 = 1)" }, until: "@fuel <= 0" }
tables:
  road: { dice: d4, rows: { 1-3: Nothing, 4: d4 wolves } }
characters:
  fields: { wits: 1-6 }
  check: { most: { of: "@wits", is: 4- }, loose: { of: "@wits", is: 9- }, quoted: { of: "@wits", is: 8- } }
  derive: { guard: "@wits + 1", unseen: "@wits * 2" }`;
  const text = `:value{of=hit} :value{of=hit.crit} :is[200]{of=xp level=2} :is[18]{of=torch.steps}
:value{of=characters.ada.guard} :value{of=characters.check.quoted}\n\n::table{of=road}`;
  const found = await audit(rules, text, { 'handouts/characters/ada.yaml': 'wits: 4' });
  const named = (verdict) => found.rules.filter((trial) => trial.verdict === verdict).map(({ name }) => name);
  expect(named('nothing')).toEqual([
    'hit.let.idle',
    'unused',
    'characters.check.loose.is',
    'characters.derive.unseen',
  ]);
  expect(named('caught')).toEqual([
    'xp.is',
    'torch.start.fuel',
    'torch.step.fuel',
    'torch.until',
    'characters.check.most.is',
  ]);
  expect(named('crashed')).toEqual([]);
  expect(named('followed')).toHaveLength(8);
});
