import { diffArrays } from 'diff';

const BYTE_ORDER_MARK = '\ufeff';
/** With more changed lines than this, working out which are old would take too long. */
const MAX_CHANGES = 2_000;

export const plainText = (stored: string): string => stored.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');

/** `text` with the line ends and the byte order mark of `stored`. If its ends are mixed, each old line keeps its own. */
export function withEndsOf(stored: string, text: string): string {
  const mark = stored.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  const ends = stored.match(/\r\n?|\n/g) ?? [];
  const countOf = (end: string): number => ends.filter((one) => one === end).length;
  const [usual = '\n', ...others] = [...new Set(ends)].sort((a, b) => countOf(b) - countOf(a));
  const lines = text.split('\n');
  const changes =
    others.length > 0
      ? diffArrays(plainText(stored).split('\n'), lines, { maxEditLength: MAX_CHANGES })
      : undefined;
  if (!changes) return mark + lines.join(usual);

  let old = 0;
  const kept = changes.flatMap(({ added, removed, value }) => {
    const from = old;
    if (!added) old += value.length;
    return removed ? [] : value.map((_, index) => (added ? usual : (ends[from + index] ?? usual)));
  });
  // A lone \r before an empty line that ends in \n would read as one line end.
  const endOf = (index: number): string =>
    kept[index] === '\r' && lines[index + 1] === '' && index < lines.length - 2 && kept[index + 1] === '\n'
      ? '\r\n'
      : (kept[index] as string);
  return mark + lines.map((line, index) => (index < lines.length - 1 ? line + endOf(index) : line)).join('');
}
