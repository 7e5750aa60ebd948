/**
 * A chart is drawn once, with positions as shares of its size, so its type stays the same size on any
 * page. chart.css sorts panels into these widths, in ems, and shows only the labels that fit each.
 */
export const WIDTHS = { narrow: 24, medium: 35, broad: 52 };

function emsOf(char: string): number {
  if (char > '\u2e7f') return 1;
  if (char === '\u00a0') return 0.25;
  return /[%\p{Lu}]/u.test(char) ? 0.72 : 0.5;
}

/** About how many ems a label takes. Capitals and figures are wider than small letters, and ideographs more so. */
export const widthOf = (text: string): number => [...text].reduce((sum, char) => sum + emsOf(char), 0);

export const widest = (texts: string[]): number => Math.max(0, ...texts.map(widthOf));

const LONGEST_NAME = 12;

export const shortened = (text: string): string =>
  widthOf(text) <= LONGEST_NAME
    ? text
    : shortened(
        `${[...text.replace(/…$/, '')]
          .slice(0, 2 * LONGEST_NAME)
          .slice(0, -1)
          .join('')}…`,
      );

/** The classes of a label that may not fit at every width. None means that it fits at none. */
export function shownWhere(fits: (width: number) => boolean): string[] | undefined {
  const names = Object.entries(WIDTHS).flatMap(([name, width]) => (fits(width) ? `if-${name}` : []));
  return names.length > 0 ? names : undefined;
}

/** A share of the plot, from 0 to 1, as a length. */
export const share = (part: number): string => `${Number((part * 100).toFixed(2))}%`;
