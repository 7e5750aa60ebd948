import { expect, test } from 'vitest';
import { open, shown, webEdition } from '../../client/reader.js';
import { makeBook } from '../../support/books.js';

test("a book's words stay words in its values, labels and code", async () => {
  const WORDS = '<!--<script></ScRiPt><i id=made>$& \u2028`';
  const typed = JSON.stringify(WORDS);
  const book = makeBook({
    'a.md': '# A',
    'book.yaml': `title: ${typed}\nsubtitle: ${typed}`,
    'rules.yaml': `values: { words: ${typed} }`,
    'rules.ts': `/*! </script><!--<script> */
export default (values) => ({ mechanics: { echo: {
  inputs: { pick: [${typed}] },
  labels: { value: ${typed} },
  play: () => ({ value: values.words, raw: String.raw\`<!--<script></script>\`, found: /<!--<script>/u.test(values.words) }),
} } });`,
  });
  const page = await open(await webEdition(book));
  await page.click('#rp-open-mechanics');
  const seen = await page.$$eval('dialog .rp-result > *, .rp-inputs option', (nodes) =>
    nodes.map((node) => node.textContent),
  );
  expect(seen).toEqual([WORDS, WORDS, WORDS, 'Raw', '<!--<script></script>', 'Found', 'yes']);
  expect(await page.$('#made')).toBeNull();
});

test('the metadata and the controls follow book.yaml', async () => {
  const settings =
    'title: Moor\nsubtitle: Ein Spiel\nauthors: [A & B, C]\nedition: "2"\nlicence: CC BY 4.0\nlanguage: de-AT';
  const page = await open(await webEdition(makeBook({ 'a.md': '# A', 'book.yaml': settings })));
  expect(
    await page.$$eval('meta[name]', (all) => all.map(({ name, content }) => `${name}: ${content}`)),
  ).toEqual(
    expect.arrayContaining([
      'description: Ein Spiel',
      'author: A & B',
      'author: C',
      'edition: 2',
      'dcterms.license: CC BY 4.0',
    ]),
  );
  expect(await shown(page, 'header button')).toEqual(['Suche', 'Dunkle Farben']);
});
