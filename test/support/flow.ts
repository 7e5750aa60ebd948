// Reads a PDF's words as if no line, column or page ever ended. For the shipped games, whose breaks
// move with each edit of their text and with each version of the browser.
import { expect } from 'vitest';

/** A hyphen in a word may be the author's or the line's, so neither counts. A line may also end at a dash or slash. */
const unbroken = (text) =>
  text
    .replace(/\s+/g, ' ')
    .replace(/(?<=\p{L}) ?[-\u2010\u00ad] ?(?=\p{L})/gu, '')
    .replace(/(?<=\S[-–—/]) /g, '')
    // Some fonts have a single glyph for both apostrophes.
    .replaceAll('ʼ', '’');

/** The text of what `readPdf` gave, without running heads, page numbers or other artifacts. */
export async function flowOf({ pages }) {
  let text = '';
  for (const { page } of pages) {
    const marks = [];
    for (const item of (await page.getTextContent({ includeMarkedContent: true })).items) {
      if (item.type === 'endMarkedContent') marks.pop();
      else if (item.type) marks.push(item.tag);
      else text += (marks.includes('Artifact') ? ' ' : item.str) + (item.hasEOL ? '\n' : '');
    }
    text += '\n';
  }
  return unbroken(text);
}

export const expectWords = (flow, words) => expect(flow).toContain(unbroken(words));

/** Enough characters for a table's header, which is printed again in each column. */
const HEADER = 200;

/** These rows follow each other, each whole, though the table may break between any two. */
export function expectRows(flow, rows) {
  for (const row of rows) expectWords(flow, row);
  const literal = (row) => unbroken(row).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  expect(flow).toMatch(new RegExp(rows.map(literal).join(`(?: .{1,${HEADER}}?)? `)));
}
