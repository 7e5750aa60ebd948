import { describe, expect, test } from 'vitest';
import { check, makeBook } from '../../support/books.js';
import { fault, faults, RULES } from '../../support/demo.js';

const YAML = `values:
  rank: { levels: 4, bonus: 3, penalty: -3 }
  steps: [a, b, c, d, e, f, g, h, i, j, k, l]
  levels: [{ level: 1, bonus: 2 }, { level: 2, bonus: 2 }, { level: 5, bonus: 3 }]
  arms: [{ name: Axe, die: d8 }, { name: Bow, die: d6 }]
rolls:
  move:
    inputs: { stat: -1..3 }
    dice: 2d6 + @stat
    outcomes: { miss: 6-, partial: 7-9, success: 10+ }
    labels: { partial: Partial success }
  duel:
    inputs: { mine: 1-4, theirs: 1-4 }
    dice: (@mine)d6kh1
    against: (@theirs)d6kh1
    outcomes: { win: 1+, tie: 0, lose: -1- }
  jump:
    inputs: { below: 1-3 }
    dice: d6 - @below
  volley:
    dice: d6
    outcomes: { hit: 1-3, hits: 4-6 }
`;

const codes = async (text, files = {}) =>
  (await check(makeBook({ 'rules.yaml': YAML, 'a.md': `# A\n\n${text}\n`, ...files }))).diagnostics.map(
    ({ code }) => code,
  );
const table = (options, head, ...rows) =>
  [`:::check{${options}}`, head, head.replace(/[^|]+/g, '-'), ...rows, ':::'].join('\n');
const example = (options, text) => `:::example{${options}}\n${text}\n:::`;
const WIN = 'of=duel mine=1 theirs=1 rolled="5 2"';

test.each([
  ['It is -:is[3]{of=rank.penalty}.', []],
  ['It is -:is[3]{of=rank.bonus}.', ['stale-value']],
  ['It is (−**:is[3]{of=rank.bonus}**).', ['stale-value']],
  ['It is &minus;:is[3]{of=rank.bonus}.', ['stale-value']],
  ['Roll 2d6-:is[3]{of=rank.bonus}, or :is[3]{of=rank.bonus}d6, or d:is[4]{of=rank.levels}.', []],
  ['From :is[3]{of=rank.bonus}–:is[4]{of=rank.levels}.', []],
  ['- :is[3]{of=rank.bonus}', []],
  ['It costs :is[4]{of=rank.levels}k.', ['stale-value']],
  [
    'It has twenty-:is[four]{of=rank.levels}, or :is[four]{of=rank.levels}teen.',
    ['stale-value', 'stale-value'],
  ],
  ['Levels--:is[4]{of=rank.levels} of them--make a Rank.', []],
  ['It deals :is[up to 7]{dice="2d6"}.', ['loose-bound']],
  ['It costs 1:is[4]{of=rank.levels}.', ['stale-value']],
  ['It costs :is[4]{of=rank.levels}.5 gp.', ['stale-value']],
  ['It is :is[27.8]{of=move.miss stat=1}%.', []],
  ['It is :is[4<sup>th</sup>]{of=rank.levels}.', []],
  ['It is :is[1<sup>2</sup>]{of=steps as=count}.', ['unreadable-number']],
  ['It deals :is[2 to 12]{dice="2d6"}, or :is[up to 12]{dice="2d6"}.', []],
  ['It deals :is[3 to 11]{dice="2d6"}.', ['loose-bound']],
  ['It deals :is[up to 10]{dice="2d6"}.', ['loose-bound']],
  [example(WIN, 'She :is[wins]{of=outcome}, :is[won]{of=outcome}, :is[a win]{of=outcome}.'), []],
  [example(WIN, 'She :is[loses]{of=outcome}.'), ['stale-value']],
  [example(WIN, 'She :is[never wins]{of=outcome}.'), ['stale-value']],
  [example('of=volley rolled=2', 'Two :is[hits]{of=outcome}.'), ['stale-value']],
  [example('of=move stat=0 rolled="4 4"', 'She :is[succeeds]{of=outcome}.'), ['stale-value']],
])('%s gives %j', async (text, expected) => expect(await codes(text)).toEqual(expected));

describe('a claim', () => {
  test.each([
    ['{of=move.miss below=30}', ['not-a-chance']],
    ['{of=move.miss above=-1}', ['not-a-chance']],
    ['{of=move.miss at-most=100%}', ['nothing-checked']],
    ['{of=move.miss at-least=0}', ['nothing-checked']],
    ['{of=move.miss at-least=0 at-most=60%}', []],
    ['{of=move.miss below="about half"}', ['unreadable-number']],
    ['{of=move.miss stat=1 is="about 28%"}', []],
    ['{of=jump below=2}', ['nothing-checked']],
    ['{dice="20" above=30%}', ['broken-claim']],
    ['{dice="4" above=50%}', ['unreadable-number']],
  ])('%s gives %j', async (options, expected) =>
    expect(await codes(`:claim[so]${options}`)).toEqual(expected),
  );

  test('that takes 30 for 30% is told so', async () => {
    expect((await fault(':claim[so]{of=move.miss below=30}')).hint).toContain('write 30%');
  });

  test.each([
    ['under a third', []],
    ['over two thirds of rolls do not', []],
    ['a half-elf takes half damage', []],
    ['more than a third', ['unchecked-words']],
    ['under a tenth', ['unchecked-words']],
  ])('whose words say "%s" gives %j', async (words, expected) => {
    expect(await codes(`:claim[${words}]{of=move.miss stat=1 below=1/3}`)).toEqual(expected);
  });

  const withClaims = (claims) => ({
    'rules.ts': RULES['rules.ts'].replace('claims: {', `claims: { ${claims},`),
  });

  test.each([
    '<!-- :claim[so]{of=mostly} -->',
    '`:claim[so]{of=mostly}`',
    ':claim[so]{of=mostlyHits}',
    ':claim[so]{of=mostlyHits} and \\:is[x]{of=mostly}',
  ])('of rules.ts is proved, though the text has %s', async (text) => {
    const files = withClaims("mostly: { holds: (_, fact) => fact('rank.levels').gt(9) }");
    expect(await fault(text, files)).toMatchObject({ file: 'rules.ts', code: 'broken-claim' });
  });

  test.each(['{ holds: () => true }', '{ inputs: { n: [] }, holds: ({ n }) => n < 0 }'])(
    'of rules.ts that compares nothing is an error: %s',
    async (claim) => expect((await fault('', withClaims(`empty: ${claim}`))).code).toBe('nothing-checked'),
  );
});

describe(':::check', () => {
  const MOVE = 'of=move rows=stat';

  test.each(['99 gp', 'd12', '—', '', 'two'])(
    'reports an unknown column with the cell "%s"',
    async (cell) => {
      const text = table(MOVE, '|Stat|Miss|Cost|', '|1|5/18|3|', `|0|5/12|${cell}|`);
      expect(await codes(text)).toEqual(['unchecked-column']);
    },
  );

  test.each([
    [table(MOVE, '|Stat|Miss|Notes|', '|1|5/18|the usual one|'), []],
    [table(MOVE, '|Stat|Miss|', '|Minus 1|7/12|', '|Stat +1|5/18|', '|zero|5/12|'), []],
    [table(MOVE, '|Stat|Miss|', '|Minus 1|5/18|'), ['stale-value']],
    [table(MOVE, '|Stat|Miss|', '|Below 1|5/18|'), ['stale-value', 'stale-value']],
    [table(MOVE, '|Stat|Miss|', '|1 or more|under 30%|', '|0, 1|under half|'), []],
    [table(MOVE, '|Stat|Miss|', '|Not 1|5/18|'), ['unreadable-number']],
    [table(MOVE, '|Stat|Miss (%)|', '|0|41.7|', '|1|28%|', '|3|1/12|'), []],
    [table(MOVE, '|Stat|Miss (%)|', '|0|0.4|'), ['stale-value']],
    [`${table(MOVE, '|Stat|Miss (2d6)|', '|0|5/12[^1]|')}\n\n[^1]: So.`, []],
    [table(MOVE, '|Stat|Miss (at +2)|', '|0|5/12|'), ['unchecked-words']],
    [table('of=move.miss', '|Stat|Chance of missing|', '|1|5/18|'), []],
    [table('of=move.miss', '|Stat|Odds|', '|1|5/18|'), []],
    [table('of=move.miss', '|Stat|Success|', '|1|5/18|'), ['wrong-heading']],
    [table('of=move.miss', '|Stat|Chance to succeed|', '|1|5/18|'), ['wrong-heading']],
    [table('of=move.miss', '|Stat|No miss|', '|1|5/18|'), ['wrong-heading']],
    [table('of=move.success', '|Stat|Partial success|', '|1|5/18|'), ['wrong-heading']],
    [table('of=move.partial', '|Stat|A partial success|', '|1|4/9|'), []],
    [table('of=duel.win rows=mine theirs=1', '|Theirs|Win|', '|1|5/12|'), ['wrong-heading']],
    [table('dice="2d6"', '|Roll|Chance|', '|10 or more|1/6|', '|under 3|1/36|'), []],
    [table('dice="2d6"', '|Roll at least|Chance|', '|10|1/12|'), ['unchecked-words']],
    [table('of=steps', '|No.|Step|', '|1-2|l|'), ['stale-value', 'stale-value']],
    [table('of=levels rows=level', '|Level|Bonus|', '|1st|+2|', '|1–4|+2|', '|5+|+3|'), []],
    [table('of=levels rows=level', '|Level|Bonus|', '|1+|+2|'), ['stale-value']],
    [table('of=levels rows=level', '|Level|Bonus|', '|5-20|+3|'), ['unknown-name']],
    [table('of=arms', '|Name|Die|', '|Bow|1d6|', '|Axe|1d8|'), []],
    [table(MOVE, '|Stat|Miss|', '|1|28%|', '', '|0|99%|'), ['nothing-checked']],
    [table(MOVE, '|Stat|Miss|', '|+1 with advantage|28%|'), ['unchecked-words']],
    [table(MOVE, '|Stat|Miss (after a reroll)|', '|1|28%|'), ['unchecked-words']],
    [table(MOVE, '|Stat|Miss (6−)|Success (10+)|', '|1|28%|28%|'), []],
    [table(MOVE, '|Stat|Miss (7−)|', '|1|28%|'), ['unchecked-words']],
    [table('of=move.miss', '|Stat|Partial|', '|1|5/18|'), ['wrong-heading']],
    [table('of=duel.win rows=mine columns=theirs', '|Theirs|Mine 1|', '|1|5/12|'), ['wrong-heading']],
    [table('dice="2d6"', '|3d6|Chance|', '|7|1/6|'), ['wrong-heading']],
  ])('%j gives %j', async (text, expected) => expect(await codes(text)).toEqual(expected));
});

describe('a directive with a slip in it', () => {
  test.each([
    ':is(nine){of=rank.levels}',
    '[nine]{of=rank.levels}',
    'Levels::is[nine]{of=rank.levels}',
    ';is[**nine**]{ of = rank.levels }',
    ':value(of=rank.levels)',
    '![:is[nine]{of=rank.levels}](data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==)',
    '<div><svg><text>:value{of=rank.levels}</text></svg></div>',
  ])('%s is an error', async (text) => {
    expect(await fault(text)).toMatchObject({ line: 3, severity: 'error', code: 'bad-directive' });
  });

  test("in a picture's caption, it is checked", async () => {
    const picture = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
    expect(await codes(`![A](${picture} ":is[1/2]{dice=d6 total=4+}")`)).toEqual([]);
    expect(await codes(`![A](${picture} ":is[1/3]{dice=d6 total=4+}")`)).toHaveLength(1);
  });

  test.each(['\\:is[**9**]{of=x}', '<code>[9]{of=x}</code>', '<pre>\n:is[9]{of=x}\n</pre>', '{proof=3}'])(
    '%j is only shown',
    async (text) => expect(await faults(text)).toEqual([]),
  );

  const deck = (text) => ({
    'book.yaml': 'handouts:\n  deck: { data: cards.csv }',
    'cards.csv': `title,text\nOne,${text}`,
  });

  test.each([
    [':is[four]{of=rank.levels}', []],
    [':is[nine] {of=rank.levels}', ['bad-directive']],
    ['Take :is[5]', ['bad-directive']],
    [':claim[so]{of=move.miss below=1%}', ['bad-directive']],
    ['Take -:is[3]{of=rank.bonus}', ['stale-value']],
  ])('on a card, %s gives %j', async (text, expected) =>
    expect(await codes('', deck(text))).toEqual(expected),
  );

  test.each([
    ['<p>{{is "4" "rank.levels"}} {{!-- :is[4]{of=x} --}}</p>', []],
    ['<p>:is[nine]{of=rank.levels}</p>', ['bad-directive']],
    ['<p>Take <b>-{{is "3" "rank.bonus"}}</b></p>', ['stale-value']],
  ])('in a template, %s gives %j', async (text, expected) => {
    expect(await codes('', { 'book.yaml': 'handouts:\n  aid: aid.hbs', 'aid.hbs': text })).toEqual(expected);
  });
});

describe('the default depth of an explosion', () => {
  test('is named where it changes a printed digit', async () => {
    // Each die is followed by another nine times in ten, so with no cap they average 10.
    const { severity, code, message } = await fault(':value{dice="d20!>=3>=1"}');
    expect([severity, code]).toEqual(['warning', 'explosion-depth']);
    expect(message).toMatch(/after 10 extra dice.*"6\.86".*"10\.00"/);
  });

  test.each([
    [':value{dice="d6!"} :is[4.2]{dice="d6!"} :is[1/36]{dice="d6!" total=13+}', []],
    [':value{dice="d20!{10}>=3>=1"}', []],
    [':value{dice="d6!" as=fraction}', ['explosion-depth']],
    [':is[never]{dice="d6!" total=100+}', ['explosion-depth']],
    [':is[10.0]{dice="d20!>=3>=1"}', ['stale-value', 'explosion-depth']],
    [':claim[so]{dice="d20!>=3>=1" below=7}', ['explosion-depth']],
    ['::table{dice="d20!>=@on>=1" rows=on on=3-20}', ['explosion-depth']],
    ['::table{dice="(@n)d10!>=10>=8" rows=n n=1-15 total=3+}', []],
    [
      ':::chances{dice="d2!"}\n|Roll|What|\n|-|-|\n|1-22|a|\n|23+|b|\n:::',
      ['explosion-depth', 'explosion-depth'],
    ],
  ])('%s gives %j', async (text, expected) => expect(await codes(text)).toEqual(expected));

  test('is found in rules.ts too', async () => {
    const code = RULES['rules.ts'].replace(
      'mechanics: {',
      "mechanics: { run: { play: (_, dice) => dice.total('d20!>=3>=1') },",
    );
    expect((await fault(':value{of=run}', { 'rules.ts': code })).code).toBe('explosion-depth');
  });
});
