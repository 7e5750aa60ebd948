import { readFileSync } from 'node:fs';
import type { Page } from 'puppeteer-core';
import { beforeAll, expect, test } from 'vitest';
import { makeBook } from '../support/books.js';
import { readersBrowser } from '../support/browsers.js';
import { build } from '../support/cli.js';
import { readPdf } from '../support/pdf.js';

const RULES = `rolls:
  hit:
    inputs: { weapon: [Dagger, Quarterstaff, Longsword, Morning star, Heavy crossbow] }
    dice: d6
  move:
    inputs: { stat: -1..3 }
    dice: 2d6 + @stat
    outcomes: { miss: 6-, partial: 7-9, success: 10+ }
    labels: { partial: '<b>Yes & "but"</b>' }`;
const TEXT = `# Charts

::chart[Two *dice*]{dice=2d6 #bars}
::chart{of=move #stacked}
::chart{of=move kind=lines #lines}
::chart{dice="d6+@a+@b" rows=a columns=b a=1-40 b="0 10 20"}
::chart{dice="d6-@n" n="1 2 8" kind=bars}
::chart{dice=300d6}
::chart{dice=4d6kh3}
::chart{dice=5}
::chart{of=hit.total #names}
`;

let built: Awaited<ReturnType<typeof build>>;
let page: Page;
beforeAll(async () => {
  built = await build(makeBook({ 'rules.yaml': RULES, 'a.md': TEXT }));
  page = await (await readersBrowser()).newPage();
  await page.setContent(readFileSync(built.file('demo.html'), 'utf8'));
  await page.evaluate(() => document.fonts.ready);
});

const boxes = (selector) =>
  page.$$eval(selector, (nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));

test('bars are as tall, and stacked parts as long, as their chances', async () => {
  const bars = await boxes('#bars .chart-fill');
  expect(bars.map(({ height }) => Math.round((6 * height) / bars[5].height))).toEqual([
    1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1,
  ]);
  const [plot] = await boxes('#stacked [role=img]');
  const parts = (await boxes('#stacked [role=img] .chart-fill')).slice(0, 3);
  expect(parts.map(({ width }) => Math.round((36 * width) / plot.width))).toEqual([21, 12, 3]);
});

test('a line passes through its values on the scale', async () => {
  const { top, points } = await page.$eval('#lines [role=img]', (svg) => ({
    top: [...svg.querySelectorAll('.chart-tick')].at(-1).textContent,
    points: svg.querySelector('polyline').getAttribute('points').split(' '),
  }));
  const misses = points.map(
    (point) => (1 - Number(point.split(',')[1]) / 100) * Number.parseFloat(top) * 0.36,
  );
  expect(misses.map(Math.round)).toEqual([21, 15, 10, 6, 3]);
});

test('series differ by more than colour, and a drawing has no id to clash', async () => {
  const dashes = await page.$$eval('#lines polyline', (lines) =>
    lines.map((line) => getComputedStyle(line).strokeDasharray),
  );
  expect(new Set(dashes).size).toBe(3);
  expect(await page.$$('.chart [id]')).toEqual([]);
});

test.each([24, 35, 52])('at %i ems wide, no label touches another or leaves its panel', async (ems) => {
  await page.setViewport({ width: 1400, height: 900 });
  const { faults, labels } = await page.$$eval(
    '.chart:not(#names) .chart-panel',
    (panels, width) => {
      const found = { faults: [], labels: 0 };
      for (const panel of panels) {
        panel.style.width = `${width + 0.01}em`;
        const edge = panel.getBoundingClientRect();
        const texts = [...panel.querySelectorAll('text')]
          .map((text) => ({ words: text.textContent, box: text.getBoundingClientRect() }))
          .filter(({ box }) => box.width > 0);
        found.labels += texts.length;
        for (const [index, { words, box }] of texts.entries()) {
          if (box.left < edge.left - 2 || box.right > edge.right + 2)
            found.faults.push(`${words} is outside`);
          for (const other of texts.slice(index + 1)) {
            const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
            const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
            if (across > 0 && down > box.height / 4) found.faults.push(`${words} touches ${other.words}`);
          }
        }
      }
      return found;
    },
    ems,
  );
  expect(labels).toBeGreaterThan(100);
  expect(faults).toEqual([]);
});

test('long names slant, so that every bar keeps its own', async () => {
  const [panel] = await boxes('#names .chart-panel');
  const names = await boxes('#names text[transform]');
  expect(names.map(({ left, bottom }) => left >= panel.left && bottom <= panel.bottom)).toEqual(
    Array(5).fill(true),
  );
});

test('the PDF has the caption, and each drawing’s numbers as its text alternative', async () => {
  const pdf = await readPdf(built.file('demo.pdf'));
  const figures = (node) => (node.role === 'Figure' ? [node.alt] : (node.children ?? []).flatMap(figures));
  const trees = await Promise.all(pdf.pages.map((one) => one.page.getStructTree()));
  const alts = trees.flatMap((tree) => figures(tree ?? {})).filter((alt) => /chart/.test(alt));
  expect(pdf.text).toContain('Two dice');
  expect(alts).toHaveLength(9);
  expect(alts[0]).toContain('Bar chart: Chance. Total 2: 2.8%. Total 3: 5.6%.');
  expect(alts[1]).toContain('Stat +1: Miss, 27.8%; <b>Yes & "but"</b>, 44.4%; Success, 27.8%.');
});

test('plotted values are among the facts of the book', () => {
  const { facts } = JSON.parse(readFileSync(built.file('facts.json'), 'utf8'));
  expect([facts['move.miss stat=1'].exact, facts['dice(2d6) total=7'].exact]).toEqual(['5/18', '1/6']);
});
