import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { edit, makeBook, ROOT, scratch, writeFiles } from '../../support/books.js';
import { build, endsWith, inProcess, rulepress, succeeds } from '../../support/cli.js';
import { differing, snapshot } from '../../support/snapshot.js';

const FILES = {
  'book.yaml': 'handouts:\n  aid: handouts/aid.md\n  map: handouts/map.md',
  'a.md': '# One\n\nText.',
  'handouts/aid.md': '# Aid',
  'handouts/map.md': '# Map',
};
const HTML = ['--format', 'html'];

const fault = (what) => ({
  env: {
    NODE_OPTIONS: `--import=${pathToFileURL(path.join(ROOT, 'test/support/failing-rename.js'))}`,
    RENAME_FAULT: what,
  },
});

async function succeed(args, withFault) {
  // A fault is loaded into a process of its own.
  expect(await (withFault ? rulepress(args, withFault) : inProcess(args))).toMatchObject({
    code: 0,
    stderr: '',
  });
}

async function refuse(args, out, ...why) {
  const before = snapshot(out);
  const { code, stderr } = await inProcess([...args, '--out', out]);
  expect(code).toBe(2);
  for (const words of why) expect(stderr).toContain(words);
  expect(differing(before, snapshot(out))).toEqual([]);
}

describe('after a release', () => {
  const released = scratch();
  beforeAll(() => succeed(['release', makeBook(FILES), '--out', released]));

  function copy() {
    const out = scratch();
    cpSync(released, out, { recursive: true });
    return { out, at: (name) => path.join(out, 'demo', name) };
  }
  const withoutMap = () => makeBook({ ...FILES, 'book.yaml': 'handouts:\n  aid: handouts/aid.md' });

  test.each([
    ['its manifest', () => {}],
    ['no manifest, as the first version left it', (at) => rmSync(at('.rulepress.json'))],
  ])('with %s, a withdrawn handout goes and other files stay', async (_, prepare) => {
    const { out, at } = copy();
    prepare(at);
    cpSync(at('handouts/map.pdf'), at('handouts/my copy.pdf'));
    await succeed(['release', withoutMap(), '--out', out]);
    expect(readdirSync(at('handouts'))).toEqual(['aid.pdf', 'kit.pdf', 'my copy.pdf']);
    expect(readFileSync(at('index.html'), 'utf8')).not.toContain('map.pdf');
  });

  test('a build of one format leaves the others, but not what holds a withdrawn handout', async () => {
    const { out, at } = copy();
    await succeed(['build', makeBook(FILES), '--out', out, ...HTML]);
    const filesIn = (folder) => Object.keys(snapshot(path.join(folder, 'demo'))).sort();
    expect(filesIn(out)).toEqual(filesIn(released));
    const { stdout } = await succeeds(inProcess(['build', withoutMap(), '--out', out, ...HTML]));
    expect(stdout).toMatch(/not brought up to date: .*demo.epub, demo.pdf/);
    expect(Object.keys(snapshot(at(''))).sort()).toEqual(
      '.rulepress.json demo-cover.jpg demo-itch.png demo.epub demo.html demo.pdf facts.json handouts/aid.pdf'.split(
        ' ',
      ),
    );
  });

  test('a file that was changed by hand is neither replaced nor removed', async () => {
    const { out, at } = copy();
    appendFileSync(at('handouts/map.pdf'), 'filled in');
    await succeed(['build', withoutMap(), '--out', out, ...HTML]);
    expect(existsSync(at('handouts/map.pdf'))).toBe(true);
    appendFileSync(at('demo.html'), 'mine');
    await refuse(['build', withoutMap(), ...HTML], out, 'demo.html: it has been changed');
  });

  test('with no manifest, a file saved later or by another program counts as changed', async () => {
    const { out, at } = copy();
    rmSync(at('.rulepress.json'));
    utimesSync(at('index.html'), new Date(), new Date(Date.now() + 60_000));
    appendFileSync(at('handouts/aid.pdf'), 'trailer << /ID [<01> <02>] >>');
    await refuse(
      ['release', makeBook(FILES)],
      out,
      'index.html: it has been changed',
      'aid.pdf: it has been changed',
    );
  });

  test('line ends that git has changed are no edit', async () => {
    const { out, at } = copy();
    for (const name of ['demo.html', 'facts.json']) edit(at(''), name, /\n/g, '\r\n');
    await succeed(['build', makeBook(FILES), '--out', out, ...HTML]);
  });

  test("in the book's own folder, its art, page and handouts are not replaced", async () => {
    const art = readFileSync(path.join(released, 'demo/demo-cover.jpg'));
    const book = makeBook({
      ...FILES,
      'book.yaml': `${FILES['book.yaml']}\ncover: demo-cover.jpg`,
      'demo-cover.jpg': art,
      'index.html': '<h1>My site</h1>',
      'handouts/map.pdf': '%PDF my own map',
      // The first version wrote this there, and it must not make the rest a build's.
      'facts.json': readFileSync(path.join(released, 'demo/facts.json')),
    });
    const why = [
      'demo-cover.jpg: the book uses it',
      'index.html: no build made it',
      'map.pdf: no build made it',
    ];
    await refuse(['release', book], path.dirname(book), ...why);
  });
});

test("a build may stand beside the book's sources", async () => {
  const book = makeBook(FILES);
  for (const _ of [1, 2]) await succeed(['build', book, '--out', path.dirname(book), ...HTML]);
  expect(readFileSync(path.join(book, 'demo.html'), 'utf8')).toContain('Text.');
});

test("errata written inside the book's folder do not become a chapter", async () => {
  const book = makeBook({
    'a.md': '# One',
    'upload/demo/demo-errata.md': '# Errata',
    'upload/demo/.rulepress.json': '{}',
  });
  const { file } = await build(book, ...HTML);
  const page = readFileSync(file('demo.html'), 'utf8');
  expect([page.includes('>One<'), page.includes('Errata')]).toEqual([true, false]);
});

test.each([
  ['a file', { 'demo/facts.json': '{"mine": true}' }],
  ['a folder', { 'demo/demo.html/notes.txt': 'mine' }],
])("someone else's files are not replaced: %s", (_, files) =>
  refuse(['build', makeBook(FILES), ...HTML], writeFiles(scratch(), files), 'no build made it'),
);

test('a manifest cannot name files outside its folder', async () => {
  const [book, out] = [makeBook({ 'a.md': '# A' }), scratch()];
  await succeed(['build', book, '--out', out, ...HTML]);
  cpSync(path.join(out, 'demo/demo.html'), path.join(out, 'mine.html'));
  edit(out, 'demo/.rulepress.json', /"demo.html": (".*")/, '$&, "handouts/../../mine.html": $1');
  await succeed(['build', book, '--out', out, ...HTML]);
  expect(existsSync(path.join(out, 'mine.html'))).toBe(true);
});

describe('while the files are moved in', () => {
  const version = (word) => makeBook({ 'a.md': `# A\n\nSay ${word}.` });
  const building = (word, out) => ['build', version(word), '--out', out, ...HTML];
  const wordsIn = (out) =>
    ['demo.html', 'facts.json'].map(
      (name) => /Say (\w+)\./.exec(readFileSync(path.join(out, 'demo', name), 'utf8'))[1],
    );
  const WHOLE = ['.rulepress.json', 'demo.html', 'facts.json'];

  test.each(['facts.json', '.rulepress.json'])('a failure at %s puts the last output back', async (name) => {
    const out = scratch();
    await succeed(building('old', out));
    const before = snapshot(out);
    const { code, stderr } = await rulepress(building('new', out), fault(`fail ${name}`));
    expect([code, stderr]).toEqual([2, expect.stringMatching(/cannot write.*\n {2}hint: close any program/)]);
    expect(differing(before, snapshot(out))).toEqual([]);
  });

  test('a build that is killed is cleared up by the next', async () => {
    const out = scratch();
    await succeed(building('old', out));
    await endsWith(null, rulepress(building('cut', out), fault('kill facts.json')));
    expect(wordsIn(out)).toEqual(['cut', 'old']);
    await succeed(building('new', out));
    expect([wordsIn(out), readdirSync(path.join(out, 'demo'))]).toEqual([['new', 'new'], WHOLE]);
  });

  test('builds at the same time take turns', async () => {
    const out = scratch();
    await Promise.all(['a', 'b', 'c'].map((word) => succeed(building(word, out), fault('slow facts.json'))));
    expect(new Set(wordsIn(out)).size).toBe(1);
    expect(readdirSync(path.join(out, 'demo'))).toEqual(WHOLE);
  });
});
