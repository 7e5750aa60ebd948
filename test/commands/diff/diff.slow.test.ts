import { appendFileSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { edit, makeBook, scratch, writeFiles } from '../../support/books.js';
import { build, endsWith, inProcess, run, succeeds } from '../../support/cli.js';
import { demo, RULES } from '../../support/demo.js';
import { readPdf } from '../../support/pdf.js';
import { png } from '../../support/png.js';

const NO_BROWSER = { RULEPRESS_BROWSER: path.join(scratch(), 'absent') };
const TEXT = `A Rank adds :value{of=rank.bonus as=signed}, so Level 9 has :is[six]{of=trait.bonus level=9}.

The first watch is always the quietest of the night.

Nobody remembers the old road.

## Moves

::list{of=gmMoves}

You have :value{of=gmMoves as=count} moves. A Rank ends at :value{of=trait.rank level=@rank.levels}.`;

async function diff(book, since, { flags = [], env = NO_BROWSER, code = 0 } = {}) {
  const args = ['diff', '.', '--since', since, '--json', ...flags];
  const { stdout, stderr } = await endsWith(code, inProcess(args, { cwd: book, env }));
  return { stderr, ...(stdout && JSON.parse(stdout)) };
}

const saved = async (book) => (await build(book, '--format', 'html')).file('facts.json');
const moves = ({ numbers }) => numbers.map((one) => `${one.file}:${one.line} ${one.old} > ${one.new}`);

/** Commits all of the folder above the book. */
async function commit(book) {
  const env = { GIT_DIR: undefined, GIT_INDEX_FILE: undefined, GIT_WORK_TREE: undefined };
  const who = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  for (const args of [
    ['init'],
    ['add', '.'],
    [...who.flatMap((one) => ['-c', one]), 'commit', '-m', 'Draft'],
  ])
    expect((await run('git', args, { cwd: path.dirname(book), env })).code).toBe(0);
}

describe('since a facts file', () => {
  test('lines that only moved are no change', async () => {
    const book = demo(TEXT);
    const since = await saved(book);
    edit(book, 'text.md', '# Demo\n', '\n\n# Demo\n\n\n');
    expect(await diff(book, since)).toMatchObject({ rules: [], numbers: [], passages: [] });
  });

  test('an item goes by its name, and a page reference by its words', async () => {
    const creation = `${RULES['rules.yaml']}characters: { fields: { wits: 1-3 } }`;
    const book = demo('An axe deals :value{of=weapons.axe.damage} (see :page{to=demo}).', {
      'rules.yaml': creation,
    });
    const since = await saved(book);
    edit(book, 'rules.yaml', 'damage: 3', 'damage: 4');
    edit(book, 'rules.yaml', '1-3', '1-4');
    expect(await diff(book, since)).toMatchObject({
      rules: [{ name: 'weapons.Axe.damage' }, { name: 'characters.fields.wits' }],
      passages: [{ new: 'An axe deals 4 (see Demo).' }],
    });
  });

  test('a change to a formula reaches the figures of what calls it', async () => {
    const book = makeBook({
      'rules.yaml':
        'formulas: { bonus: 2 }\nprocesses: { walk: { start: { at: 0 }, step: { at: "@at + bonus()" }, until: "@at >= 6" } }',
      'text.md': '# A\n\nIt takes :value{of=walk.steps} days.',
    });
    const since = await saved(book);
    edit(book, 'rules.yaml', 'bonus: 2', 'bonus: 3');
    expect(await diff(book, since)).toMatchObject({
      rules: [{ name: 'bonus', old: '2', new: '3', line: 1 }],
      numbers: [{ old: '3', new: '2' }],
    });
  });

  test('it tells rules, numbers and passages apart, while the text is stale', async () => {
    const book = demo(TEXT);
    const since = await saved(book);
    edit(book, 'rules.yaml', 'bonus: 3', 'bonus: 4');
    edit(book, 'rules.yaml', '[Reveal', '[Wait, Reveal');
    edit(book, 'text.md', 'quietest', 'longest');
    edit(book, 'text.md', 'Nobody remembers the old road.', 'Fog hides every bridge.');
    const found = await diff(book, since);
    expect(found.rules).toEqual([
      { name: 'rank.bonus', old: 3, new: 4, line: 2 },
      { name: 'gmMoves.1', new: 'Wait', line: 3 },
    ]);
    expect(moves(found)).toEqual(
      expect.arrayContaining(['text.md:3 +3 > +4', 'text.md:3 six > 8', 'text.md:13 2 > 3']),
    );
    expect(found.numbers[1]).toMatchObject({ fact: 'trait.bonus level=9', section: 'Demo', stale: true });
    expect(found.passages.map(({ change, line }) => `${line} ${change}`).slice(0, 4)).toEqual([
      '3 numbers',
      '5 reworded',
      '7 removed',
      '7 added',
    ]);
    expect(found).toMatchObject({ codeChanged: false, reprint: { exact: false } });
    expect(found.notes.join()).toMatch(/Pages were not compared.*1 error/);

    const out = scratch();
    await diff(book, since, { flags: ['--errata', '--out', out], code: 1 });
    expect(existsSync(path.join(out, 'demo'))).toBe(false);
  });

  test('it sees what a change of code did, and a number whose inputs moved', async () => {
    const book = demo(
      'It adds :value{of=trait.bonus level=@weapons.2.damage}, then :value{of=move.miss stat=0}.',
    );
    const since = await saved(book);
    edit(book, 'rules.yaml', 'damage: 3', 'damage: 5');
    edit(book, 'rules.ts', 'total < 7', 'total < 8');
    const found = await diff(book, since);
    expect([found.codeChanged, ...moves(found)]).toEqual([
      true,
      'text.md:3 0 > 3',
      'text.md:3 41.7% > 58.3%',
    ]);
  });

  test('a picture that changes size is a page to reprint', async () => {
    const book = makeBook({
      'book.yaml': 'cover: false\ncontents: 0',
      'a.md': '# A\n\nText.\n\n# B\n\nA map.\n\n![Map](map.png){width=1in}',
      'map.png': png(90),
    });
    const since = (await build(book, '--format', 'pdf')).file('facts.json');
    edit(book, 'a.md', '1in', '2in');
    expect((await diff(book, since, { env: {} })).reprint.pages).toEqual([2]);
  });

  test('the pages to reprint are those that differ in the PDFs, on the paper of the old build', async () => {
    const filler = (word) =>
      Array.from({ length: 40 }, (_, index) => `The ${word} number ${index}.`).join('\n\n');
    const book = makeBook({
      'book.yaml': 'cover: false\ncontents: 0\nhandouts: { track: track.hbs, map: map.hbs }',
      'rules.yaml': 'values: { oil: 3 }',
      'track.hbs': '<p>Oil {{#each (range 1 oil)}}<span class="tick"></span>{{/each}}</p>',
      'map.hbs': '<p>A map</p>',
      'text.md': ['ferry', 'tower', 'bell'].map((word) => `# ${word}\n\n${filler(word)}`).join('\n\n'),
    });
    const before = await build(book, '--paper', 'a5');
    edit(book, 'rules.yaml', '3', '4');
    edit(book, 'text.md', 'The tower number 2.', 'The tower number 2.\n\nA new line.');
    const after = await build(book, '--paper', 'a5');
    const [old, now] = await Promise.all([before, after].map(({ file }) => readPdf(file('demo.pdf'))));
    const differing = now.pages.flatMap(({ text }, index) =>
      text === old.pages[index]?.text ? [] : index + 1,
    );
    expect(differing.length).toBeGreaterThan(1);
    expect(differing.length).toBeLessThan(now.pages.length - 1);

    const { reprint, passages } = await diff(book, before.file('facts.json'), { env: {} });
    expect(reprint).toMatchObject({ exact: true, pages: differing, handouts: [{ name: 'track' }] });
    expect(passages[0]).toMatchObject({ change: 'added', page: differing[0], section: 'tower' });
  });

  test("the errata print an author's marks as text", async () => {
    const book = demo('Take a rest');
    const since = await saved(book);
    const typed = String.raw`Take a rest! \*not\* \<b> a|b \:value{of=x} \[\[Harm]] ~ 10:30`;
    edit(book, 'text.md', 'Take a rest', typed);
    const out = scratch();
    const { stderr } = await diff(book, since, {
      flags: ['--errata', '--out', out, '--paper', 'a5'],
      env: {},
    });
    expect(stderr).not.toContain('warning');
    const { text, pages } = await readPdf(path.join(out, 'demo/demo-errata.pdf'));
    expect(text).toContain('! *not* <b> a|b :value{of=x} [[Harm]] ~ 10:30');
    expect(Math.round(pages[0].width)).toBe(420);
  });
});

describe('since a git revision', () => {
  test("old values go through today's code, and old code never runs", async () => {
    const mark = path.join(scratch(), 'ran');
    const trap = `require('node:fs').writeFileSync(${JSON.stringify(mark)}, '');\n`;
    const book = demo(TEXT, {
      'rules.ts': `import './part.ts';\n${trap}${RULES['rules.ts']}`,
      'part.ts': trap,
    });
    await commit(book);
    await succeeds(inProcess(['check', book]));
    expect(existsSync(mark)).toBe(true);
    rmSync(mark);

    writeFiles(book, { 'rules.ts': RULES['rules.ts'] });
    edit(book, 'rules.yaml', 'bonus: 3', 'bonus: 5');
    const found = await diff(book, 'HEAD');
    expect(existsSync(mark)).toBe(false);
    expect(moves(found)).toEqual(['text.md:3 +3 > +5', 'text.md:3 six > 10']);
    expect(found.codeChanged).toBe(true);
    expect(found.notes.join()).toMatch(/rules\.ts has changed.*facts\.json/);
  });

  test('a change to a file that rules.ts imports is a change of code', async () => {
    const book = demo(TEXT, {
      'rules.ts': `import './part.ts';\n${RULES['rules.ts']}`,
      'part.ts': 'Math.x = 1;',
    });
    await commit(book);
    expect(await diff(book, 'HEAD')).toMatchObject({ codeChanged: false, passages: [] });
    appendFileSync(path.join(book, 'part.ts'), 'Math.y = 2;');
    expect((await diff(book, 'HEAD')).codeChanged).toBe(true);
  });

  test('an old link is followed inside the book, and never out of it', async () => {
    const secret = path.join(writeFiles(scratch(), { 'secret.md': '# Hidden words' }), 'secret.md');
    const book = makeBook({ 'a.md': '# A', 'handouts/b.md': '# Linked words', '../near.md': '# Hidden too' });
    const links = { 'b.md': 'handouts/b.md', 'c.md': secret, 'd.md': '../near.md' };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, path.join(book, name));
    await commit(book);
    for (const name of Object.keys(links)) rmSync(path.join(book, name));
    const { passages } = await diff(book, 'HEAD');
    expect(passages.map(({ old }) => old)).toEqual(['Linked words']);
  });

  test('what is no revision is refused', async () => {
    const book = demo();
    expect((await diff(book, 'HEAD', { code: 2 })).stderr).toContain('not in a git repository');
    await commit(book);
    for (const [since, why] of [
      ['--output=made', 'cannot be a revision'],
      ['v9; touch made', 'neither a file nor a git revision'],
      ['old.json', 'there is no file old.json'],
    ])
      expect(await diff(book, since, { code: 2 })).toEqual({ stderr: expect.stringContaining(why) });
    expect(existsSync(path.join(book, 'made'))).toBe(false);
    const later = writeFiles(path.join(book, '../later'), { 'a.md': '# A' });
    expect((await diff(later, 'HEAD', { code: 2 })).stderr).toContain('there is no book at . in HEAD');
  });
});

test('broken rules are reported, and nothing is compared', async () => {
  const book = demo();
  const since = await saved(book);
  writeFileSync(path.join(book, 'rules.yaml'), `${readFileSync(path.join(book, 'rules.yaml'))}  bad: [`);
  expect(await diff(book, since, { code: 1 })).toMatchObject({ diagnostics: [{ code: 'bad-yaml' }] });
});
