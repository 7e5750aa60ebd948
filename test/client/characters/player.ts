// What a player does in the character maker. `>>>` reaches into the sheets' shadow trees.
import path from 'node:path';
import { makeBook, scratch, writeFiles } from '../../support/books.js';

export const RULES = `values:
  points: 6
  callings: [{ name: Scout, gift: Keen eyes }, { name: Sage, gift: Old lore }]
  secret: The vicar did it
characters:
  fields: { calling: "@callings", might: 1-5, wits: 1-5 }
  check:
    points: { of: "@might + @wits", is: "@points-" }
    learned: '@calling != "Sage" or @wits >= 3'
  derive:
    health: "@might * 2 + 1"
    gift: "@calling.gift"
    luck: "@wits"`;

const SHEET = `<h1>Sheetword</h1>
<div class="row">{{> field name="name"}} {{> field name="player" label="Played by"}}</div>
<p>{{> tick name="calling" is="Scout"}} {{> tick name="calling" is="Sage"}} {{> tick name="retired"}}</p>
<div class="row">{{> field name="might" label="Brawn"}} {{> field name="wits"}} {{> field name="health"}} {{> field name="gift"}}</div>
{{> track name="harm" boxes=4 numbered=true}} {{> track name="luck" boxes=5}} {{> clock name="doom" segments=6}}
{{#each (range 1 2)}}<div class="row">{{> field name=(join "gear." this) label=(join "Gear " this)}}</div>{{/each}}
{{> field name="notes" lines=3}}`;

/** A file given as undefined is left out. */
export const fen = (files = {}) =>
  makeBook(
    JSON.parse(
      JSON.stringify({
        'book.yaml':
          'title: Fen\npaper: a5\nhandouts:\n  sheet: { kind: sheet, template: handouts/sheet.hbs }',
        'rules.yaml': RULES,
        '1.md': '# Bookword\n\nText.',
        'handouts/sheet.hbs': SHEET,
        'handouts/characters/luk.yaml':
          'name: Łukasz\nCalling: scout\nmight: 4\nwits: 2\nharm: 2\nplot: A traitor',
        ...files,
      }),
    ),
  );

export const control = (name) => `.rp-pages >>> [name="${name}"]`;

export async function openMaker(page, { fresh = true } = {}) {
  if (fresh) await page.evaluate(() => localStorage.clear());
  await page.click('#rp-open-characters');
  return page;
}

export async function write(page, values) {
  for (const [name, text] of Object.entries(values)) {
    await page.$eval(control(name), (field) => {
      field.focus();
      field.select();
    });
    await page.keyboard.press('Backspace');
    await page.keyboard.type(text);
  }
  await page.$eval('#rp-character-title', (title) => title.focus());
}

export async function tap(page, label) {
  const box = await page.$(`.rp-pages >>> [aria-label="${label}"]`);
  await box.evaluate((node) => node.scrollIntoView({ block: 'center' }));
  await box.click();
}

/** What is written in each box that has something, and the label of each that is ticked. */
export const onSheet = (page, holder = '.rp-pages') =>
  page.$$eval(`${holder} >>> [data-field]`, (boxes) =>
    Object.fromEntries(
      boxes.flatMap((box) => {
        const value = box.querySelector('.field-value')?.textContent ?? box.matches('.ticked');
        return value ? [[box.dataset.label, value]] : [];
      }),
    ),
  );

export const textsOf = (page, selector) =>
  page.$$eval(selector, (nodes) => nodes.map(({ textContent }) => textContent.trim()));

export const notices = (page) => textsOf(page, '.rp-notices li');

export const storage = (page) => page.evaluate(() => ({ ...localStorage }));

/** The name and text of the file that Save offers. */
export const saved = (page) =>
  page.evaluate(async () => {
    const made = {};
    URL.createObjectURL = (blob) => {
      made.blob = blob;
      return '';
    };
    HTMLAnchorElement.prototype.click = function () {
      made.name = this.download;
    };
    document.querySelector('.rp-save').click();
    return { name: made.name, text: await made.blob.text() };
  });

export async function load(page, name, content) {
  const picker = await page.$('#rp-load');
  await picker.uploadFile(path.join(writeFiles(scratch(), { [name]: content }), name));
  await page.waitForFunction((input) => input.value === '', { polling: 20 }, picker);
}
