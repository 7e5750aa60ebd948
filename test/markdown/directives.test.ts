import { describe, expect, test } from 'vitest';
import { fault, faults, html, RULES, words } from '../support/demo.js';

test.each([
  [':value{of=rank.bonus as=signed}', '+3'],
  [':value{of=rank.levels as=Words}', 'Four'],
  [':value{of=rank.levels as=ordinal}', '4th'],
  [':value{of=move.miss stat=1}', '27.8%'],
  [':value{of=move.miss stat=1 as=fraction}', '5/18'],
  [':value{of=move.miss stat=@rank.bonus as=one-in}', '1 in 12'],
  [':value{of=gmMoves as=count}', '2'],
  [':value{of=gmMoves as=or}', 'Reveal a threat or Split the party'],
  [':value{of=weapons.2.name}', 'Axe'],
  [':is[**four** Levels]{of=rank.levels}', 'four Levels'],
  [':is[:value{of=rank.levels} Levels]{of=rank.levels}', '4 Levels'],
  [':is[1/6]{dice="2d6" total=10+}', '1/6'],
  [':is[1/6]{dice=“2d6” total=10+}', '1/6'],
  [':claim[experts rarely miss]{of=move.miss stat=3 below=10%}', 'experts rarely miss'],
  [':claim[skill helps]{of=mostlyHits stat=0-3}', 'skill helps'],
  [':index[Trouble]', 'Trouble'],
])('%s prints %s', async (text, printed) => {
  expect(await words(`Say ${text} now.`)).toContain(`Say ${printed} now.`);
});

test.each([
  ['::list{of=gmMoves}', 'Reveal a threat Split the party'],
  ['::list[Arms]{of=weapons}', 'Arms Knife. 1 Axe. 3'],
  ['::table{of=weapons}', 'Name Damage Knife 1 Axe 3'],
  ['::table[Chart]{of=trait rows=level level=4-5}', 'Chart Level Rank Bonus 4 1 0 5 2 3'],
  ['::table{of=move rows=stat stat=0-1 as=fraction}', 'Miss Hit 0 5/12 7/12'],
  ['::table{of=duel.win rows=mine columns=theirs as=fraction}', '1 5/12 55/216'],
  [':::sidebar[Why]\nIt adds :value{of=rank.bonus}.\n:::', 'Why It adds 3.'],
])('%s prints %s', async (text, printed) => {
  expect(await words(text)).toContain(printed);
});

test('lists can be numbered, cells merged, pages broken and headings linked', async () => {
  const page = await html(
    '::list{of=gmMoves numbered}\n\n::pagebreak\n\n::columnbreak\n\n::table{of=trait rows=level level=1-8 merge=rank}\n\n## Ties\n\nSee :page[there]{to=ties}.',
  );
  for (const part of ['<ol class="computed"', 'page-break', 'column-break', 'rowspan="4"', 'href="#ties"'])
    expect(page).toContain(part);
});

test('a stale number is reported at its place, with the value behind it', async () => {
  expect(await fault('It adds :is[+2]{of=rank.bonus}.')).toMatchObject({
    file: 'text.md',
    line: 3,
    column: 9,
    severity: 'error',
    code: 'stale-value',
    message: 'the text says "+2", the rules give +3',
    related: [{ line: 2, column: 29, message: 'rank.bonus is set here' }],
  });
});

test.each([
  [':value{of=rank.bonsu}', 'unknown-name', '"rank.bonus"'],
  [':value{of=move.miss stat=9}', 'input-out-of-range', '-1..3'],
  [':value{of=move.miss}', 'missing-input', 'stat='],
  [':value{of=move.miss sta=1}', 'unknown-input', '"stat"'],
  [':value{of=rank.bonus as=singed}', 'bad-option', '"signed"'],
  [':value[3]{of=rank.bonus}', 'bad-directive', ':is'],
  [':is[many]{of=rank.bonus}', 'unreadable-number', 'the rules give 3'],
  [':is[3]', 'missing-option', 'of='],
  ['::table{of=trait rows=level}', 'open-range', 'level=1-12'],
  ['::list{of=rank.bonus}', 'not-a-list', ':value'],
  [':page[x]{to=demoo}', 'dead-link', '"demo"'],
  [':vlaue{of=rank.bonus}', 'unknown-directive', '"value"'],
  ['::tabel{of=move}', 'unknown-directive', '"table"'],
  [':::sidebar[Open]\nText', 'unclosed-directive', ':::'],
  [':table{of=move}', 'bad-directive', '::table'],
  [':value{of=rank.bonus', 'bad-directive', 'close every'],
  [':value {of=rank.bonus}', 'bad-directive', 'no space'],
  [':is [five]{of=rank.levels}', 'bad-directive', 'no space'],
  ['A Rank spans is[five]{of=rank.levels} Levels.', 'bad-directive', 'colon'],
  ['It adds: value{of=rank.bonus}.', 'bad-directive', 'colon'],
  ['Here: ::table{of=move}', 'bad-directive', 'line of its own'],
  [':::', 'bad-directive', 'remove it'],
])('%s is reported as %s', async (text, code, hint) => {
  expect(await fault(text)).toMatchObject({ line: 3, code, hint: expect.stringContaining(hint) });
});

test('"::: example" is nearly a directive', async () => {
  const [first] = await faults('::: example\nText\n:::');
  expect(first).toMatchObject({ line: 3, severity: 'error', message: '"::: example" is nearly a directive' });
});

test.each(['10:30', '3:1', 'Ruffian:3r2', 'Note:this', 'HP:value', '{{hp}}', 'std::vector', ':smile:'])(
  '%s stays as typed',
  async (text) => expect(await words(`At ${text} go.`)).toContain(`At ${text} go.`),
);

test('a directive can be shown, in code or after a backslash', async () => {
  expect(await words('`:value{of=x}` and \\:is[3]{of=y}')).toContain(':is[3]{of=y}');
});

test('every fault is reported in one run', async () => {
  const found = await faults(':is[9]{of=rank.bonus}\n\n:value{of=no}', { 'z.md': ':is[9]{of=rank.levels}' });
  expect(found.map(({ file, line }) => `${file}:${line}`)).toEqual(['text.md:3', 'text.md:5', 'z.md:1']);
});

describe(':claim', () => {
  const bolder = { 'rules.ts': RULES['rules.ts'].replace("stat: '0..3'", "stat: '-1..3'") };
  const message = expect.stringContaining('stat=-1: move.hit stat=-1 is 41.7%');

  test('one from rules.ts fails at the sentence that makes it', async () => {
    expect(await fault(':claim[skill helps]{of=mostlyHits}', bolder)).toMatchObject({
      file: 'text.md',
      line: 3,
      message,
    });
  });

  test('one that no sentence makes fails where it is defined', async () => {
    expect(await fault('', bolder)).toMatchObject({ file: 'rules.ts', line: 26, message });
  });

  test.each([
    ['of=move.hit at-most=80%', 'stat=2: move.hit stat=2 is 83.3%'],
    ['of=duel.win theirs=@mine above=2/5', 'mine=2'],
    ['of=trait.bonus level=1-5 is=0', 'level=5'],
  ])('{%s} fails at %s', async (claim, counterexample) => {
    expect(await fault(`So :claim[it holds]{${claim}}.`)).toMatchObject({
      line: 3,
      column: 4,
      code: 'broken-claim',
      message: expect.stringContaining(counterexample),
    });
  });
});

describe(':::example', () => {
  const example = (rolled, text = 'Text') => `:::example{of=move stat=1 rolled="${rolled}"}\n${text}\n:::`;

  test('plays the dice given', async () => {
    expect(await words(example('2 5', ':is[8]{of=total} is a :value{of=outcome}.'))).toContain('8 is a hit.');
  });

  test.each(['2', '2 5 6', '2 7', '2 x'])('refuses the dice "%s"', async (rolled) => {
    expect(await fault(example(rolled))).toMatchObject({ file: 'text.md', line: 3, code: 'wrong-dice' });
  });

  test('reports a wrong or unknown result at its line', async () => {
    expect(await fault(example('2 5', ':is[miss]{of=outcome}'))).toMatchObject({
      line: 4,
      code: 'stale-value',
    });
    expect((await fault(example('2 5', ':value{of=totl}'))).hint).toBe('did you mean "total"?');
  });
});

describe(':::check', () => {
  const table = (head, ...rows) => [head, head.replace(/[^|]+/g, '---'), ...rows].join('\n');

  // Each is right with the first cell and wrong with the second.
  test.each([
    ['rows', 'of=trait rows=level', table('|Level|Rank|Bonus|', '|4|1|—|', '|5|2|CELL|'), '+3', '+4', 7],
    ['a range of rows', 'of=trait rows=level', table('|Level|Rank|', '|CELL|2|'), '5–8', '5–9', 6],
    ['sideways', 'of=trait columns=level', table('|Level|4|5|', '|Bonus|0|CELL|'), '3', '4', 6],
    [
      'two inputs',
      'of=duel.win rows=mine columns=theirs',
      table('|Me|1|2|', '|1|5/12|CELL|'),
      '25%',
      '26%',
      6,
    ],
    ['a list', 'of=weapons', table('|Name|Damage|', '|Knife|1|', '|Axe|CELL|'), '3', '2', 7],
    ['totals', 'dice="2d6"', table('|Total|Chance|', '|7|1/6|', '|10+|CELL|'), '1/6', '1/12', 7],
    [
      'HTML',
      'of=trait rows=level',
      '<table>\n<tr><th>Level<th>Rank\n<tr><td>5<td rowspan="2">2\n<tr><td>CELL\n</table>\n',
      '6',
      '9',
      6,
    ],
  ])('compares %s', async (_, attributes, body, right, wrong, line) => {
    const text = (cell) => `:::check{${attributes}}\n${body.replace('CELL', cell)}\n:::`;
    expect(await faults(text(right))).toEqual([]);
    expect(await fault(text(wrong))).toMatchObject({ code: 'stale-value', line });
  });

  test.each(['No table.', table('|Level|Notes|', '|1|weak|'), table('|Level|Rank|')])(
    'comparing no cell is an error: %j',
    async (body) =>
      expect((await fault(`:::check{of=trait rows=level}\n${body}\n:::`)).code).toBe('nothing-checked'),
  );

  test('warns of a column of numbers that it cannot check, unless that is skipped', async () => {
    const text = (skip) =>
      `:::check{of=trait rows=level ${skip}}\n${table('|Level|Rank|Bonsu|', '|5|2|9|')}\n:::`;
    expect(await fault(text(''))).toMatchObject({ severity: 'warning', code: 'unchecked-column' });
    expect(await faults(text('skip=Bonsu'))).toEqual([]);
  });
});

test.each([
  [':::sidebar[Drowning]{#wet}\nIt hurts.\n:::', 'Drowning'],
  ['::table[Arms]{#wet of=weapons}', 'Arms'],
  ['A long paragraph.\n{: #wet }', 'Wet'],
  ['<a id="wet"></a>', 'Wet'],
])('a page reference to %j is called %s', async (target, name) => {
  expect(await words(`See :page{to=wet} now.\n\n${target}`)).toMatch(
    new RegExp(`See ${name}( \\(page.*?\\))? now`),
  );
});

test('a block left open is blamed, and not the next one', async () => {
  expect(await fault(':::sidebar[One]\nText.\n\n:::sidebar[Two]\nText.\n:::')).toMatchObject({
    line: 3,
    message: 'this :::sidebar is not closed before the :::sidebar on line 6',
  });
});

test.each([
  ['4%', undefined],
  ['400%', undefined],
  ['5%', 'the text says "5%", the rules give 4'],
  ['500%', 'the text says "500%", the rules give 400%'],
])('a whole number in the rules may be typed as %s', async (typed, message) => {
  expect((await faults(`:is[${typed}]{of=rank.levels}`))[0]?.message).toBe(message);
});

test.each([
  ['smart-punctuation: yes', '“It’s 4,” she said – twice—and "so"…'],
  ['smart-punctuation: yes\nlanguage: de', '„It’s 4,“ she said'],
  ['title: Plain', `"It's 4," she said -- twice---and`],
])('with %j, quotes and dashes print as %s', async (settings, printed) => {
  const text = `"It's *:value{of=rank.levels}*," she said -- twice---and \`"so"\`...`;
  const page = await words(text, { 'book.yaml': settings });
  expect(page.replaceAll(' ', '')).toContain(printed.replaceAll(' ', ''));
});
