import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printed, writer } from './pages.js';

const place = fc.constantFrom('.top', '.bottom', '.top .bleed', '.bottom .bleed', '.bleed', '.full-page');
const block = fc.oneof(
  { weight: 12, arbitrary: fc.record({ kind: fc.constant('text'), size: fc.integer({ min: 5, max: 160 }) }) },
  {
    weight: 6,
    arbitrary: fc.record({
      kind: fc.constantFrom('heading', 'list', 'table', 'box', 'note', 'beside', 'tall'),
      size: fc.integer({ min: 1, max: 30 }),
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({
      kind: fc.constantFrom('picture', 'aside', 'spread'),
      size: fc.integer({ min: 1, max: 30 }),
      place,
    }),
  },
);
const book = fc.record({
  chapters: fc.array(fc.array(block, { minLength: 25, maxLength: 45 }), { minLength: 2, maxLength: 2 }),
  paper: fc.constantFrom('a5', 'letter', '6x9', 'a4'),
  start: fc.constantFrom('page', 'flow', 'right'),
});

const times = (count, make) => Array.from({ length: count }, make).join('\n');

const [numRuns, seed] = [Number(process.env.BOOKS ?? 6), Number(process.env.SEED ?? 13)];

test.each(fc.sample(book, { numRuns, seed }).map((one, index) => ({ ...one, index })))(
  'book $index, on $paper: nothing is lost or doubled, floats keep their order and chapter, and notes their page',
  async ({ chapters, paper, start }) => {
    const [w, f, n] = [writer(), writer('f'), writer('n')];
    const [notes, definitions, ends] = [[], [], []];
    const write = {
      text: ({ size }) => w(size),
      heading: () => `## Section\n\n${w(30)}`,
      list: ({ size }) => times(size, () => `- ${w(9)}`),
      table: ({ size }) => `| Key | Text |\n|-|-|\n${times(size, () => `| ${w(1)} | ${w(5)} |`)}`,
      box: ({ size }) => `:::sidebar[Box]\n${w(8 * size)}\n:::`,
      beside: ({ size }) => `![A](wedge.svg){.${size % 2 ? 'left' : 'right'}} ${w(60)}`,
      tall: () => '![A](tall.svg)',
      note: ({ size }) => {
        const [text, note] = [w(20), n(3 * size)];
        notes.push([text.split(' ').at(-1), note.split(' ')[0]]);
        definitions.push(`[^${notes.length}]: ${note}`);
        return `${text}.[^${notes.length}]`;
      },
      picture: ({ place }) => `![A](${place === '.full-page' ? 'tall' : 'band'}.svg "${f(1)}"){${place}}`,
      aside: ({ size, place }) => `:::sidebar[Aside]{${place}}\n${f(4 * size)}\n:::`,
      spread: () => `![A](map.svg "${f(1)}"){.spread}`,
    };
    const text = chapters.map((blocks, at) => {
      const body = blocks.map((one) => write[one.kind](one)).join('\n\n');
      ends.push(f.all().length);
      return `# Chapter${at}\n\n${body}`;
    });
    const pdf = await printed(
      [...text, ...definitions].join('\n\n'),
      `paper: ${paper}\nchapter-start: ${start}`,
    );

    expect(pdf.stderr.replace(/.*a blank page stands.*\n.*\n+/g, '')).toBe('');
    for (const words of [w, f, n]) expect(words.in(pdf.text).sort()).toEqual(words.all().sort());
    const pagesOf = (words) =>
      pdf.pages.flatMap((page) => words.in(page.text).sort((a, b) => a.slice(1) - b.slice(1)));
    for (const words of [w, f, n]) expect(pagesOf(words)).toEqual(words.all());
    for (const [call, note] of notes) expect([note, pdf.pageOf(note)]).toEqual([note, pdf.pageOf(call)]);
    const second = pdf.pageOf('Chapter1');
    if (ends[0] > 0) expect(pdf.pageOf(`f${ends[0]}`)).toBeLessThanOrEqual(second);
    if (ends[1] > ends[0]) expect(pdf.pageOf(`f${ends[0] + 1}`)).toBeGreaterThanOrEqual(second);
  },
);
