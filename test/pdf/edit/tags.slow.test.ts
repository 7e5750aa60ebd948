import { getResolvedPDFJS } from 'unpdf';
import { describe, expect, test } from 'vitest';
import { makeBook } from '../../support/books.js';
import { build } from '../../support/cli.js';
import { readPdf } from '../../support/pdf.js';
import { png } from '../../support/png.js';

const TEXT = `# Kapitel

Erstens.

![Eine Karte](map.png)

![](map.png){.decorative}

::columnbreak

## Abschnitt

| Kopf |
|---|
| Zelle |

- Punkt

<p style="opacity:.5">Blass</p>
`;

describe('the tags of a book', async () => {
  const book = makeBook({
    'book.yaml': 'title: Buch\nlanguage: de\ntheme: grimoire',
    'a.md': TEXT,
    'map.png': png(8),
  });
  const { document, pages } = await readPdf((await build(book, '--format=pdf')).file('demo.pdf'));
  const { page } = pages.at(-1);

  /** Each piece of text and each drawing on the page, with the outermost mark around it. */
  async function drawn() {
    const { OPS } = await getResolvedPDFJS();
    const { fnArray, argsArray } = await page.getOperatorList();
    const marks = [];
    return fnArray.flatMap((operation, index) => {
      const [first] = argsArray[index] ?? [];
      if (operation === OPS.beginMarkedContent || operation === OPS.beginMarkedContentProps)
        marks.push(first.name ?? first);
      if (operation === OPS.endMarkedContent) marks.pop();
      if (operation === OPS.showText)
        return { mark: marks[0], text: first.map((glyph) => glyph.unicode).join('') };
      if (operation === OPS.paintImageXObject) return { mark: marks[0], picture: true };
      return operation === OPS.constructPath && first !== OPS.endPath ? { mark: marks[0], shape: true } : [];
    });
  }

  test('give its language, headings, table headers, lists and alternative text, in reading order', async () => {
    expect((await document.getMetadata()).info.Language).toBe('de');
    const roles = ({ role, alt, children = [] }) => [
      alt ? `${role}:${alt}` : role,
      ...children.flatMap(roles),
    ];
    const telling = roles(await page.getStructTree()).filter((role) =>
      /^(H\d|Figure|T[HD]$|LI|P$)/.test(role),
    );
    expect(telling.join(' ')).toMatch(/^H1 P (P )?Figure:Eine Karte H2 TH TD LI( P)?$/);
  });

  test('mark the page number, ornament and backgrounds as artifacts, and nothing else', async () => {
    const all = await drawn();
    const textIn = (wanted) =>
      all
        .filter(({ mark }) => (mark === 'Artifact') === wanted)
        .map(({ text }) => text)
        .join('');
    expect(all.filter(({ mark }) => mark === undefined)).toEqual([]);
    expect(textIn(true)).toBe('2');
    expect(textIn(false)).toMatch(/Kapitel.*Erstens.*Abschnitt.*Zelle.*Punkt.*Blass/);
    expect(new Set(all.filter(({ shape }) => shape).map(({ mark }) => mark))).toEqual(new Set(['Artifact']));
    expect(all.filter(({ picture }) => picture).map(({ mark }) => mark)).toEqual(['Figure', 'Artifact']);
  });
});
