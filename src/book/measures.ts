/** A size in points (72 to the inch). */
export interface Size {
  width: number;
  height: number;
}

const POINTS: Record<string, number> = { in: 72, mm: 72 / 25.4, cm: 72 / 2.54, pt: 1 };

export const PAPERS: Record<string, string> = {
  a4: '210 x 297 mm',
  letter: '8.5 x 11 in',
  a5: '148 x 210 mm',
  'half-letter': '5.5 x 8.5 in',
  '6x9': '6 x 9 in',
};

export const PAPER_HINT = `use ${Object.keys(PAPERS).join(', ')}, or a width and height such as "170 x 240 mm"`;

const tidy = (typed: string): string =>
  typed
    .toLowerCase()
    .replace(/inch(es)?|["”]/g, 'in')
    .replaceAll(',', '.')
    .replace(/\s/g, '');

/** "3 mm", "0.125in" or "0", in points. */
export function parseLength(typed: string): number | undefined {
  const [, amount, unit] = /^([+-]?\d*\.?\d+)(in|mm|cm|pt)?$/.exec(tidy(typed)) ?? [];
  if (Number(amount) === 0) return 0;
  return unit ? Number(amount) * (POINTS[unit] as number) : undefined;
}

/** A name from `named`, or a width and height whose sides are each from `least` to 50 inches. */
function parseSize(typed: string, named: Record<string, string>, least: number): Size | undefined {
  const known = Object.entries(named).find(
    ([name]) => tidy(name.replace('-', '')) === tidy(typed.replace(/^us|[-_]/gi, '')).replace('×', 'x'),
  );
  const [, across, acrossUnit, down, unit] =
    /^([\d.]+)(in|mm|cm|pt)?(?:[x×*]|by)?(?<![\d.])([\d.]+)(in|mm|cm|pt)$/.exec(tidy(known?.[1] ?? typed)) ??
    [];
  const [width = 0, height = 0] = [
    parseLength(`${across}${acrossUnit ?? unit}`),
    parseLength(`${down}${unit}`),
  ];
  return [width, height].every((side) => side >= least * 72 && side <= 50 * 72)
    ? { width, height }
    : undefined;
}

export const parsePaper = (typed: string): Size | undefined => parseSize(typed, PAPERS, 3);

const CARDS: Record<string, string> = {
  poker: '2.5 x 3.5 in',
  bridge: '2.25 x 3.5 in',
  mini: '1.75 x 2.5 in',
  square: '2.5 x 2.5 in',
  tarot: '2.75 x 4.75 in',
  index: '5 x 3 in',
};

export const CARD_HINT = `use ${Object.keys(CARDS).join(', ')}, or a width and height such as "63 x 88 mm"`;

export const parseCardSize = (typed: string): Size | undefined =>
  parseSize(typed.replace(/[ _-]*cards?$/i, ''), CARDS, 0.5);

const named = (name: string): Size => parsePaper(name) as Size;

type PaperAndLanguage = { paper: Size; language: string };

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH', 'CL', 'CO'];

/** Whether to use US paper. Metric sizes imply A4; for a trade size such as 6x9, the language decides. */
function isAmerican({ paper: { width, height }, language }: PaperAndLanguage): boolean {
  if (width % 9 !== 0 || height % 9 !== 0) return false;
  const cutFromLetter = [width, height].includes(named('letter').width);
  return cutFromLetter || LETTER_COUNTRIES.includes(new Intl.Locale(language).maximize().region ?? '');
}

/** The home printer's paper for this book: Letter or A4. */
export const homePaper = (book: PaperAndLanguage): Size => named(isAmerican(book) ? 'letter' : 'a4');

/** The booklet's page size, which is half of the home printer's paper. */
export const bookletPaper = (book: PaperAndLanguage): Size => named(isAmerican(book) ? 'half-letter' : 'a5');

export const turned = ({ width, height }: Size): Size => ({ width: height, height: width });
