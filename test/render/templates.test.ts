import { expect, test } from 'vitest';
import { fault, html, words } from '../support/demo.js';

const sheet = (template) => ({
  'book.yaml': 'handouts:\n  sheet: { template: handouts/sheet.hbs }\n',
  'handouts/sheet.hbs': `<h1>Sheet</h1>\n${template}\n`,
});
const cover = (template) => ({ 'templates/cover.hbs': `<p>${template}</p>` });

test.each([
  ['{{rank.bonsu}}', 'rank.bonsu', 'rank.bonus'],
  ['{{book.titel}}', 'book.titel', 'book.title'],
  ['{{#each weapons}}{{damge}}{{/each}}', 'damge', 'damage'],
  ['{{#each weapons as |weapon|}}{{weapon.nmae}}{{/each}}', 'weapon.nmae', 'name'],
  ['{{#each weapons}}{{@indx}}{{/each}}', '@indx', '@index'],
  ['{{#each wepons}}x{{/each}}', 'wepons', 'weapons'],
  ['{{#each gmMoves}}{{wavelength}}{{/each}}', 'wavelength', 'use one of'],
  ['{{#if rank.bonsu}}x{{/if}}', 'rank.bonsu', 'rank.bonus'],
  ['{{#if rank.bonus}}{{titel}}{{/if}}', 'titel', 'title'],
  ['{{format rank.levles as="words"}}', 'rank.levles', 'rank.levels'],
  ['{{value "move.miss" stat=rank.bonsu}}', 'rank.bonsu', 'rank.bonus'],
  ['{{add 1 (add 2 rank.bonsu)}}', 'rank.bonsu', 'rank.bonus'],
  ['{{vaule "rank.bonus"}}', 'vaule', 'value'],
])('a misspelt name is found in %s', async (template, typed, meant) => {
  expect(await fault('', sheet(template))).toMatchObject({
    file: 'handouts/sheet.hbs',
    line: 2,
    column: template.indexOf(typed) + 1,
    code: 'unknown-name',
    hint: expect.stringContaining(meant),
  });
});

test.each([
  ['{{is "five" "rank.levels"}}', 'stale-value'],
  ['{{#each weapons}}x{{/if}}', 'bad-template'],
  ['{{rank.bonus}', 'bad-template'],
  ['{{> nothing}}', 'unknown-name'],
  ['{{add 1 "one"}}', 'not-a-number'],
])('%s is reported as %s', async (template, code) => {
  expect(await fault('', sheet(template))).toMatchObject({ file: 'handouts/sheet.hbs', line: 2, code });
});

test.each([
  ['{{value "move.miss" stat=1 as="fraction"}}', '5/18'],
  ['{{#each weapons}}{{add @index 1}}{{name}}{{rank.bonus}};{{/each}}', '1Knife3;2Axe3;'],
  ['{{#each (range 4 5)}}r{{fact "trait.rank" level=this}}{{/each}}', 'r1r2'],
  ['{{weapons.length}} arms', '2 arms'],
  ['{{#if (equal rank.bonus 3)}}same{{else}}other{{/if}}', 'same'],
])('%s prints %s', async (template, printed) => {
  expect(await words('', cover(template))).toContain(printed);
});

test('data stays text, even between three braces', async () => {
  const page = await html('', { ...cover('{{{motto}}}'), 'rules.yaml': 'values: { motto: "<b>bold</b>" }' });
  expect(page).toContain('b>bold');
  expect(page).not.toContain('<b>bold');
});
