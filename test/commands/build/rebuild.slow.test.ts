import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { loadBook } from '../../../src/book/load.js';
import { build, cacheIn } from '../../../src/commands/build/build.js';
import { prepare } from '../../../src/formats/prepare.js';
import { edit, makeBook, scratch, writeFiles } from '../../support/books.js';
import { printer } from '../../support/browsers.js';
import { rulepress, succeeds } from '../../support/cli.js';
import { readPdf } from '../../support/pdf.js';
import { png } from '../../support/png.js';
import { FIXED_DATE } from '../../support/shipped.js';
import { differing, snapshot } from '../../support/snapshot.js';

const filler = (count) => `${'The road runs on past the mill and the weir. '.repeat(10)}\n\n`.repeat(count);
const font = (weight) =>
  readFileSync(
    createRequire(import.meta.url).resolve(`@fontsource/oswald/files/oswald-latin-${weight}-normal.woff2`),
  );

const newBook = () =>
  makeBook({
    'book.yaml': 'paper: a5\nchapter-start: right\ncss: own.css\nfonts: { heading: head.woff2 }',
    'rules.yaml': 'values: { bonus: 3 }',
    'own.css': 'p { color: #111 }',
    'head.woff2': font(400),
    'map.png': png(90),
    '1.md': `# One\n\nSee :page{to=toll} for the :index[toll].\n\n${filler(4)}`,
    '2.md': `# Two\n\nAdd :value{of=bonus}.\n\n${filler(2)}# Two and a half\n\n![Map](map.png)\n\n${filler(1)}`,
    '3.md': `# Three\n\n${filler(5)}## Toll\n\nPay the :index[toll].\n\n| Who | Fee |\n|-|-|\n| Cart | 2 |\n`,
  });

beforeAll(() => {
  vi.stubEnv('SOURCE_DATE_EPOCH', FIXED_DATE.SOURCE_DATE_EPOCH);
});
afterEach(() => {
  vi.restoreAllMocks();
});

/** Builds as the command does. Gives the files, the messages, and how often the browser was asked for a part. */
async function built(folder, out) {
  const asked = vi.spyOn(printer(), 'inTab').mockClear();
  const cache = cacheIn(out, 'demo');
  const prepared = prepare(await loadBook(folder), { cache });
  const { files, diagnostics } = await build(prepared, printer(), { out, formats: ['html', 'pdf'], cache });
  expect(files).toHaveLength(3);
  return { files: snapshot(path.join(out, 'demo')), diagnostics, printed: asked.mock.calls.length };
}

async function expectAsFromNothing(folder, out) {
  const [again, fresh] = [await built(folder, out), await built(folder, scratch())];
  expect(differing(again.files, fresh.files)).toEqual([]);
  expect(again.diagnostics).toEqual(fresh.diagnostics);
  return again;
}

const append = (book, file, text) => edit(book, file, /$/, `\n\n${text}\n`);
const EDITS = {
  word: (book, file, n) => edit(book, file, 'the mill', `mill ${n}`),
  lines: (book, file) => edit(book, file, /^/, '\n\n\n'),
  pages: (book, file, n) => edit(book, file, '\n\nThe road', `\n\n${filler(3 + (n % 9))}The road`),
  cut: (book, file) => edit(book, file, /(The road.*\n\n){1,4}/, filler(1).replace('weir', 'ford ford')),
  heading: (book, file, n) => append(book, file, `## Żółw ${n}\n\nSee :page{to=one}, :index[term ${n}].`),
  chapter: (book, _, n) => writeFiles(book, { [`${n % 3}${n}.md`]: `# New ${n}\n\n${filler(n % 7)}` }),
  hidden: (book, file, n) => append(book, file, `<p style="display:none">Lost ${n}</p>`),
  wide: (book, file) => append(book, file, '<div style="width:30cm;border:solid">Wide</div>'),
  sheet: (book, file, n) => append(book, file, `<style>p { letter-spacing: 0.0${n}em }</style>`),
  rule: (book, _, n) => writeFiles(book, { 'rules.yaml': `values: { bonus: ${n} }` }),
  style: (book, _, n) => writeFiles(book, { 'own.css': `p { font-size: ${9 + (n % 4)}.${n}pt }` }),
  font: (book, _, n) => writeFiles(book, { 'head.woff2': font(n % 2 ? 700 : 200) }),
  picture: (book, _, n) => writeFiles(book, { 'map.png': png(100 + 20 * n) }),
};

test('after any edits, a rebuild gives the bytes and messages of a build from nothing', async () => {
  const [book, out] = [newBook(), scratch()];
  const kinds = Object.keys(EDITS);
  const [order] = fc.sample(fc.shuffledSubarray(kinds, { minLength: kinds.length }), {
    seed: 12,
    numRuns: 1,
  });
  const choices = fc.tuple(fc.constantFrom('1.md', '2.md', '3.md'), fc.integer({ min: 4, max: 60 }));
  const details = fc.sample(choices, { seed: 12, numRuns: kinds.length });
  let last = await built(book, out);
  while (order.length > 0) {
    for (const kind of order.splice(0, 2)) EDITS[kind](book, ...details.pop());
    const now = await expectAsFromNothing(book, out);
    expect(differing(last.files, now.files)).not.toEqual([]);
    last = now;
  }
  expect(last.diagnostics.map(({ code }) => code).sort()).toEqual(['clipped', 'lost-text']);
});

test('a rebuild prints only what changed, or whose page numbers did', async () => {
  const [book, out] = [newBook(), scratch()];
  const printedAfter = async (change) => {
    change();
    return (await built(book, out)).printed;
  };
  // The cover, the contents, four chapters and the index are each drafted and then printed.
  const everything = 14;
  expect(await printedAfter(() => {})).toBe(everything);
  expect(await printedAfter(() => {})).toBe(0);
  expect(await printedAfter(() => EDITS.word(book, '1.md', 7))).toBe(2);
  expect(await printedAfter(() => EDITS.rule(book, '', 9))).toBe(2);
  expect(await printedAfter(() => EDITS.picture(book, '', 1))).toBe(2);
  // The second chapter of this file only moves down.
  expect(await printedAfter(() => edit(book, '2.md', 'Add', 'Now\nadd'))).toBe(2);
  // Also printed: the contents, the index, and the chapter that cites this one.
  expect(await printedAfter(() => edit(book, '3.md', '## Toll', `${filler(12)}## Toll`))).toBe(5);
  const { pages } = await readPdf(path.join(out, 'demo/demo.pdf'));
  const toll = pages.findIndex(({ text }) => text.includes('Pay the toll')) + 1;
  expect(pages[2].text).toMatch(new RegExp(`Toll \\(page.${toll}\\)`));
  expect(await printedAfter(() => vi.spyOn(printer(), 'identity').mockResolvedValue('another'))).toBe(
    everything,
  );
});

test('a damaged or foreign cache is ignored', async () => {
  const [book, out, other] = [newBook(), scratch(), scratch()];
  const first = await built(book, out);
  const entries = () =>
    readdirSync(path.join(out, '.cache'), { recursive: true })
      .map((name) => path.join(out, '.cache', name))
      .filter((file) => statSync(file).isFile());
  const contents = entries().map((file) => readFileSync(file));
  const damages = [
    (bytes) => bytes.subarray(0, bytes.length >> 1),
    (bytes) => Buffer.from(bytes).fill(65, bytes.length - 9, bytes.length - 8),
    (_, index) => contents.at(index - 1),
    () => '',
  ];
  for (const [index, file] of entries().entries())
    writeFileSync(file, damages[index % 4](contents[index], index));
  const again = await built(book, out);
  expect([again.printed, differing(first.files, again.files)]).toEqual([first.printed, []]);
  expect((await built(book, out)).printed).toBe(0);

  const anotherNode = `--import=data:text/javascript,Object.defineProperty(process,'version',{value:'v99.0.0'})`;
  const env = { ...FIXED_DATE, NODE_OPTIONS: anotherNode };
  await succeeds(rulepress(['build', book, '--out', other], { env }));
  expect(differing(first.files, snapshot(path.join(other, 'demo')))).toEqual([]);
  cpSync(path.join(other, '.cache'), path.join(out, '.cache'), { recursive: true });
  expect((await built(book, out)).printed).toBe(first.printed);
});
