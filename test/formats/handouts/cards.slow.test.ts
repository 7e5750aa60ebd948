import { beforeAll, describe, expect, test } from 'vitest';
import { makeBook, scratch } from '../../support/books.js';
import { build, inProcess } from '../../support/cli.js';
import { readPdf } from '../../support/pdf.js';
import { shapesOf } from '../../support/shapes.js';

const MM = 72 / 25.4;
const SIX = 'title,back\nf1,\nf2,\nf3,\nf4,\nf5,b5\nf6,b6\n';
const DECKS = {
  long: '',
  short: 'duplex: short-edge',
  turned: 'size: 3.5 x 2.5 in',
  'turned-short': 'size: 3.5 x 2.5 in, duplex: Short Edge',
  tarot: 'size: tarot, bleed: 0.125in',
  index: 'size: index card',
  metric: 'size: 63 x 88 mm',
  drift: 'offset: { right: 2mm, down: -1mm }',
  fold: 'duplex: fold',
};

describe.each(['letter', 'a4'])('on %s', (paper) => {
  const decks = {};
  beforeAll(async () => {
    const lines = Object.entries(DECKS).map(
      ([name, keys]) => `  ${name}: { copies: 0, data: d.csv, ${keys} }`,
    );
    const book = makeBook({
      'book.yaml': `css: a.css\nhandouts:\n${lines.join('\n')}`,
      'a.css': '.card.card-front { background: #ff0000 } .card.card.card-back { background: #0000ff }',
      'd.csv': SIX,
    });
    const { file, stderr } = await build(book, '--format=pdf', `--paper=${paper}`);
    expect(stderr).toBe('');
    for (const name of Object.keys(DECKS)) decks[name] = await readPdf(file(`handouts/${name}.pdf`));
  });

  /** The coloured card that carries some text, and which way up that text is. */
  async function cardWith(deck, text) {
    const number = decks[deck].pages.findIndex((page) => page.text.includes(text));
    const page = decks[deck].pages[number];
    const { str, transform } = (await page.page.getTextContent()).items.find((item) => item.str === text);
    const [, , upX, upY, x, y] = transform;
    const colour = str[0] === 'f' ? '#ff0000' : '#0000ff';
    const box = (await shapesOf(page)).find(
      (shape) =>
        shape.colour === colour && shape.left < x && x < shape.right && shape.bottom < y && y < shape.top,
    );
    const size = [box.right - box.left, box.top - box.bottom].sort((a, b) => a - b);
    const up = [upX, upY].map((part) => Math.round(part / Math.hypot(upX, upY)) + 0);
    return { number, page, size, up, x: (box.left + box.right) / 2, y: (box.bottom + box.top) / 2 };
  }

  test.each([
    ['long', 180, 252],
    ['tarot', 198 + 18, 342 + 18],
    ['index', 216, 360],
    ['metric', 63 * MM, 88 * MM],
  ])('the %s deck has cards of their true size', async (deck, short, long) => {
    const { size } = await cardWith(deck, 'f1');
    expect(Math.hypot(size[0] - short, size[1] - long)).toBeLessThan(0.4);
  });

  test('poker cards go nine to a sheet, a true width apart, with marks short of the edge', async () => {
    const [first, second, fourth] = await Promise.all(
      ['f1', 'f2', 'f4'].map((text) => cardWith('long', text)),
    );
    expect(second.x - first.x).toBeCloseTo(180, 1);
    expect(first.y - fourth.y).toBeCloseTo(252, 1);
    const [marks] = (await shapesOf(first.page)).filter(
      ({ filled, colour }) => !filled && colour === '#000000',
    );
    expect(marks.left).toBeLessThan(first.x - 90);
    const { width, height } = first.page;
    expect(Math.min(marks.left, marks.bottom, width - marks.right, height - marks.top)).toBeGreaterThan(7);
  });

  test.each(['long', 'short', 'turned', 'turned-short', 'tarot', 'index', 'metric'])(
    'in the %s deck, each back lies behind its own front, the same way up',
    async (deck) => {
      for (const number of [5, 6]) {
        const [front, back] = [await cardWith(deck, `f${number}`), await cardWith(deck, `b${number}`)];
        const { width, height } = front.page;
        const [x, y, up] = deck.includes('short')
          ? [front.x, height - front.y, [front.up[0], 0 - front.up[1]]]
          : [width - front.x, front.y, [0 - front.up[0], front.up[1]]];
        expect([front.number % 2, back.number - front.number]).toEqual([0, 1]);
        expect(Math.hypot(back.x - x, back.y - y)).toBeLessThan(0.4);
        expect(back.up).toEqual(up);
      }
    },
  );

  test('an offset moves the backs alone', async () => {
    const [plain, moved] = [await cardWith('long', 'b5'), await cardWith('drift', 'b5')];
    expect([moved.x - plain.x, moved.y - plain.y]).toEqual([
      expect.closeTo(2 * MM, 1),
      expect.closeTo(MM, 1),
    ]);
    expect((await cardWith('drift', 'f5')).x).toBe((await cardWith('long', 'f5')).x);
  });

  test('a fold-over card has its back at its side', async () => {
    const [front, back] = [await cardWith('fold', 'f6'), await cardWith('fold', 'b6')];
    expect([back.number, back.up]).toEqual([front.number, front.up]);
    expect(Math.hypot(back.x - front.x, back.y - front.y)).toBeCloseTo(180, 1);
  });
});

const deckOf = (yaml, keys = '') =>
  makeBook({ 'book.yaml': `handouts:\n  deck: { kind: cards, data: d.yaml, ${keys} }`, 'd.yaml': yaml });
const lines = (count) => JSON.stringify(Array.from({ length: count }, (_, n) => `line${n}x`).join('\n'));

test('text is printed as typed, as often as its count, and shrinks on the card that needs it', async () => {
  const book = deckOf(
    `- { title: '<b>Tom & "Jerry"</b>', text: small, count: 3 }\n- { title: Long, text: ${lines(20)} }`,
  );
  const { text, pages } = await readPdf((await build(book)).file('handouts/deck.pdf'));
  const size = (words) => pages[0].items.find(({ str }) => str === words).size;
  expect(text.split('<b>Tom & "Jerry"</b>')).toHaveLength(4);
  expect(size('small')).toBeCloseTo(10.5, 1);
  expect(size('line19x')).toBeGreaterThanOrEqual(6.99);
  expect(size('line19x')).toBeLessThan(9);
});

test('a card that cannot hold its text at a legible size is named', async () => {
  const book = deckOf(`- Fine\n- { title: Wordy, text: ${lines(30)} }`);
  const { code, stderr } = await inProcess(['build', book, '--out', scratch()]);
  expect(code).toBe(1);
  expect(stderr).toContain('d.yaml:2:1 error overflow: the card "Wordy" cannot hold its text, even at 7 pt');
  expect(stderr).not.toContain('lost-text');
});
