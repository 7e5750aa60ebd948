import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { forShadow } from '../../../src/formats/web/characters/sheet-css.js';
import { fen, RULES } from '../../client/characters/player.js';
import { check } from '../../support/books.js';
import { build } from '../../support/cli.js';

const SHEET = 'handouts:\n  sheet: { kind: sheet, template: handouts/sheet.hbs';

async function pageOf(files, ...flags) {
  const { file, name } = await build(fen(files), '--format', 'html', ...flags);
  return readFileSync(file(`${name}.html`), 'utf8');
}

const dataIn = (html) => JSON.parse(/id="rp-maker"[^>]*>(.*?)<\/script>/s.exec(html)[1]);

test('the page holds what the sheet shows and the rules read, and no more', async () => {
  const html = await pageOf({});
  expect(dataIn(html).readyMade).toEqual([{ name: 'Łukasz', Calling: 'scout', might: 4, wits: 2, harm: 2 }]);
  expect(html).toContain('Old lore');
  expect(html).not.toMatch(/A traitor|The vicar did it/);
});

test('a sheet can be kept out, and the page then has none of the maker', async () => {
  expect(await pageOf({ 'book.yaml': `${SHEET}, web: false }` })).not.toMatch(/Łukasz|rp-maker|Sheetword/);
});

test('creation rules that read what an edition leaves out stay out of its page', async () => {
  const html = await pageOf({
    'book.yaml': `${SHEET}, characters: [] }\neditions: { player: { without: [callings.gift] } }`,
  });
  expect(dataIn(html)).toMatchObject({ readyMade: [], creation: { isStrict: false } });
  expect(html).not.toMatch(/Old lore|Keen eyes/);
});

test('a rule can say what a player is told, and a wrong name in that is an error', async () => {
  const faultsWith = async (says) =>
    (
      await check(
        fen({
          'rules.yaml': `${RULES}\n  says: { ${says} }`,
          'handouts/characters/luk.yaml': 'calling: Sage\nmight: 5\nwits: 3',
        }),
      )
    ).diagnostics.map(({ file, line, message }) => `${file}:${line} ${message}`);
  expect(await faultsWith('points: "A @calling has @points points, and @might go to Might."')).toEqual([
    'handouts/characters/luk.yaml:2 luk breaks the rule "points": A Sage has 6 points, and 5 go to Might.',
  ]);
  expect(await faultsWith('learned: "Spend @pionts."')).toEqual([
    'rules.yaml:14 @pionts is neither an input nor a value',
  ]);
  expect(await faultsWith('pionts: "Spend less."')).toEqual([
    'rules.yaml:14 there is no creation rule "pionts"',
  ]);
});

test("a translation's page says a rule in its own words, or in none of the book's", async () => {
  const files = {
    'book.yaml': `${SHEET} }\neditions: { en: {}, de: { language: de }, fr: { language: fr } }`,
    'rules.yaml': `${RULES}\n  says: { learned: Too dim. }\n  translations: { de: { says: { learned: Zu dumm. } } }`,
  };
  const says = async (edition) =>
    dataIn(await pageOf(files, '--edition', edition)).creation.rules.characters.says;
  expect([await says('en'), await says('de'), await says('fr')]).toEqual([
    { learned: 'Too dim.' },
    { learned: 'Zu dumm.' },
    {},
  ]);
  const { diagnostics } = await check(fen({ 'rules.yaml': files['rules.yaml'] }));
  expect(diagnostics).toMatchObject([{ line: 15, message: 'no edition is in the language "de"' }]);
});

test('creation rules that cannot run are reported though the book has no character yet', async () => {
  const { diagnostics } = await check(
    fen({
      'rules.yaml': RULES.replace('@might * 2', '@mihgt * 2'),
      'handouts/characters/luk.yaml': undefined,
    }),
  );
  expect(diagnostics).toMatchObject([{ code: 'unclear-rule', line: 11, hint: 'did you mean "might"?' }]);
});

test("a handout's styles keep their meaning in a shadow tree", () => {
  expect(
    forShadow(':root,html.print body>.body,tbody{margin:-.5rem 2REM;content:"1rem"}@font-face{src:x}'),
  ).toBe(
    '.rp-root,rp-html.print rp-body>.body,tbody{margin:calc(-.5 * var(--rp-rem, 1rem)) calc(2 * var(--rp-rem, 1rem));content:"1rem"}',
  );
});
