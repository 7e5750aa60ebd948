import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { check, copyBook, scratch, writeFiles } from '../../support/books.js';
import { readPdf } from '../../support/pdf.js';
import { shippedPage } from '../../support/shipped.js';
import { open, violations, webEdition } from '../reader.js';
import {
  control,
  fen,
  load,
  notices,
  onSheet,
  openMaker,
  RULES,
  saved,
  storage,
  tap,
  textsOf,
  write,
} from './player.js';

let file = '';
beforeAll(async () => {
  file = await webEdition(fen());
});

const FITS = 'This character fits the creation rules.';

async function start(choice, from = file, options = {}) {
  const page = await openMaker(await open(from, options));
  await page.click(`.rp-${choice} button`);
  return page;
}

async function printed(page) {
  const out = path.join(scratch(), 'printed.pdf');
  await page.pdf({ path: out, preferCSSPageSize: true, timeout: 0 });
  return readPdf(out);
}

describe.each([
  ['desktop', {}],
  ['phone', { phone: true, scheme: 'dark' }],
])('on a %s', (_, options) => {
  test('the rules check a blank sheet as it is filled in, and derived fields fill themselves', async () => {
    const page = await openMaker(await open(file, options));
    expect(await violations(page)).toEqual([]);
    await page.click('.rp-blanks button');
    expect(await notices(page)).toEqual(['Still to fill in: Calling, Brawn and Wits.']);
    await write(page, { name: 'Ann', might: '5' });
    expect(await onSheet(page)).toEqual({ Name: 'Ann', Brawn: '5', Health: '11' });

    await tap(page, 'Scout');
    await tap(page, 'Sage');
    await write(page, { wits: '2' });
    expect(await onSheet(page)).toMatchObject({ Sage: true, Gift: 'Old lore', 'Luck 2': true });
    expect(await onSheet(page)).not.toHaveProperty('Scout');
    expect(await notices(page)).toEqual([
      'Points Brawn + Wits is 7, and must be 6 or less.',
      'Learned This must hold: Calling ≠ Sage or Wits ≥ 3.',
    ]);
    expect(await page.$eval(control('might'), (field) => field.ariaInvalid)).toBe('true');
    expect(await violations(page)).toEqual([]);

    await write(page, { might: 'lots', wits: '3' });
    expect(await notices(page)).toEqual(['Brawn cannot be “lots”. It takes a whole number: 1 to 5.']);
    expect(await onSheet(page)).not.toHaveProperty('Health');
    await write(page, { might: '3' });
    expect(await notices(page)).toEqual([FITS]);
    expect(await page.$eval('#rp-characters', (dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
    expect(await page.$eval('.rp-as-page', ({ checked }) => checked)).toBe(!options.phone);
  });

  test('tracks, ticks and clocks are tapped, and kept through a reload', async () => {
    const page = await start('ready', file, options);
    for (const label of ['Harm 4', 'Harm 4', 'Luck 1', 'Luck 1', 'Doom 2', 'Retired']) await tap(page, label);
    await page.reload();
    await openMaker(page, { fresh: false });
    expect(await textsOf(page, '.rp-yours b')).toEqual(['Łukasz']);
    await page.click('.rp-yours button');
    const ticked = Object.entries(await onSheet(page)).filter(([, value]) => value === true);
    expect(ticked.map(([label]) => label).join()).toBe('Scout,Retired,Harm 1,Harm 2,Harm 3,Doom 1,Doom 2');
    expect(await notices(page)).toEqual([FITS]);
  });

  test("it prints as the book's own sheet, and the book prints again once it is closed", async () => {
    const page = await start('ready', file, options);
    await write(page, { notes: 'Owes the ferryman' });
    const { pages } = await printed(page);
    expect(pages.map(({ width, height }) => [Math.round(width), Math.round(height)])).toEqual([[595, 842]]);
    for (const word of ['Sheetword', 'Łukasz', 'Keen eyes', 'Owes the ferryman'])
      expect(pages[0].text).toContain(word);
    expect(pages[0].text).not.toMatch(/Bookword|Save a file/);
    await page.click('#rp-characters .rp-close');
    await page.waitForSelector('#rp-printed:empty');
    expect((await printed(page)).text).toMatch(/^(?!.*Sheetword).*Bookword/i);
  });
});

test('a character can be made by keyboard alone', async () => {
  const page = await open(file);
  await page.evaluate(() => localStorage.clear());
  const focused = () =>
    page.evaluate(() => {
      const node = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
      return node.ariaLabel ?? node.textContent.trim();
    });
  const tabTo = async (label) => {
    for (let presses = 0; (await focused()) !== label; presses++) {
      expect(presses).toBeLessThan(30);
      await page.keyboard.press('Tab');
    }
  };
  for (const [label, keys] of [
    ['Characters', '\n'],
    ['Sheet Blank sheet', '\n'],
    ['Name', 'Bo/b'],
    ['Scout', ' '],
    ['Brawn', '2'],
    ['Wits', '4'],
    ['Harm 2', ' '],
  ]) {
    await tabTo(label);
    await page.keyboard.type(keys);
  }
  expect((await saved(page)).text).toBe('name: Bo/b\ncalling: Scout\nmight: 2\nwits: 4\nharm: 2\n');
  await page.keyboard.press('Escape');
  expect(await focused()).toBe('Characters');
});

test('a saved file is one that the book takes, with what has changed in play', async () => {
  const page = await start('ready');
  await write(page, { name: 'Zoë d’Arc', player: '007', health: '5', 'gear.2': 'no', notes: 'a: b #1\n- c' });
  await tap(page, 'Luck 5');
  expect(await notices(page)).toEqual(['Health is 5, where the rules give 9. Use 9', FITS]);

  const folder = scratch();
  const session = await page.createCDPSession();
  await session.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath: folder });
  await page.click('.rp-save');
  await vi.waitUntil(() => existsSync(path.join(folder, 'zoë-d-arc.yaml')), { timeout: 60_000 });
  const text = readFileSync(path.join(folder, 'zoë-d-arc.yaml'), 'utf8');
  const { diagnostics, fact } = await check(fen({ 'handouts/characters/zoe.yaml': text }));
  expect(diagnostics).toEqual([]);
  const names = ['player', 'health', 'luck', 'gear.2', 'notes', 'gift'];
  expect(names.map((name) => fact(`characters.zoe.${name}`).text)).toEqual([
    '007',
    '5',
    '5',
    'no',
    'a: b #1\n- c',
    'Keen eyes',
  ]);

  const before = await onSheet(page);
  await page.click('.rp-notices button');
  expect(await onSheet(page)).toEqual({ ...before, Health: '9' });
  await page.click('.rp-all');
  await load(page, 'zoe.yaml', `\ufeff${text.replaceAll('\n', '\r\n')}`);
  expect(await onSheet(page)).toEqual(before);
  expect(Object.keys(await storage(page))).toHaveLength(2);
});

test('a damaged file gets a plain message, and harms no kept character', async () => {
  const page = await start('ready');
  await tap(page, 'Retired');
  await page.click('.rp-all');
  const before = await storage(page);
  const messages = [];
  for (const content of [
    'name: Łukasz\nmight: [4\nwits: 2',
    '',
    '- a list',
    Buffer.from([0x89, 0x50, 0xff, 0]),
    `name: ${'long '.repeat(50_000)}`,
    `name: ${'['.repeat(50_000)}`,
    'name: Zed\nclass: Wizard',
  ]) {
    await load(page, 'x.yaml', content);
    messages.push(...(await textsOf(page, '.rp-alert p')));
  }
  const damaged = 'x.yaml cannot be read as a character. Nothing has been changed.';
  expect(messages).toEqual([
    `${damaged} The fault is at line 3.`,
    damaged,
    damaged,
    damaged,
    damaged,
    `${damaged} The fault is at line 1.`,
    'x.yaml has none of the fields of this game’s sheet. Nothing has been changed.',
  ]);
  expect(await storage(page)).toEqual(before);
});

test('a damaged record is left alone, a deletion can be undone, and a full storage is reported', async () => {
  const page = await start('ready');
  await tap(page, 'Retired');
  const [key] = Object.keys(await storage(page));
  await page.evaluate((other) => localStorage.setItem(other, '{"format":1,"char'), `${key}x`);
  const before = await storage(page);
  await page.click('.rp-remove');
  expect(Object.keys(await storage(page))).toEqual([`${key}x`]);
  await page.click('.rp-undo');
  expect(await storage(page)).toEqual(before);
  await page.click('.rp-all');
  expect(await textsOf(page, '.rp-alert p')).toEqual([expect.stringMatching(/cannot be read.*: 1$/)]);

  await page.click('.rp-yours button');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await write(page, { player: 'Sam' });
  expect(await textsOf(page, '.rp-alert p')).toEqual([expect.stringMatching(/^This browser cannot keep/)]);
  expect((await saved(page)).text).toContain('player: Sam');
});

test('two tabs keep the same character in step', async () => {
  const page = await start('ready');
  await tap(page, 'Retired');
  const other = await openMaker(await open(file), { fresh: false });
  await other.click('.rp-yours button');
  await write(other, { player: 'Sam' });
  await page.bringToFront();
  await expect.poll(() => onSheet(page), { timeout: 60_000 }).toMatchObject({ 'Played by': 'Sam' });
  await tap(page, 'Harm 3');
  expect((await saved(page)).text).toMatch(/harm: 3.*player: Sam/s);
});

test('a character kept under earlier rules opens whole, and shows what no longer fits', async () => {
  const page = await start('ready');
  await write(page, { 'gear.1': 'Rope', notes: 'Owes the ferryman' });
  await tap(page, 'Harm 4');
  const later = fen({
    'rules.yaml': RULES.replace('points: 6', 'points: 5').replace('Scout', 'Ranger').replace('* 2', '* 3'),
    'handouts/sheet.hbs': `{{> field name="name"}} {{> field name="calling"}} {{> field name="might"}}
      {{> field name="health"}} {{> track name="harm" boxes=3}} {{> field name="gear.1"}}`,
    'handouts/characters/luk.yaml': 'calling: Ranger\nmight: 1\nwits: 1',
  });
  const next = await openMaker(await open(await webEdition(later)), { fresh: false });
  await next.click('.rp-yours button');
  expect(await notices(next)).toEqual([
    'Calling cannot be “scout”. It takes Ranger or Sage.',
    'Points Might + Wits is 6, and must be 5 or less.',
    'The sheet has no place for: Harm and Notes.',
  ]);
  expect(await onSheet(next)).toMatchObject({
    Calling: 'scout',
    Health: '13',
    Wits: '2',
    Harm: '4',
    Notes: 'Owes the ferryman',
  });
  expect((await printed(next)).pages[1].text).toMatch(/Not on the sheet.*4.*Owes the ferryman/i);
  await next.select(control('calling'), 'Ranger');
  await write(next, { wits: '1', notes: '' });
  await tap(next, 'Harm 3');
  expect(await notices(next)).toEqual([FITS]);
});

// Never change this record: it is how players' browsers hold their characters.
test('a character kept in format 1 opens', async () => {
  const page = await open(file);
  await page.evaluate(() => {
    localStorage.clear();
    localStorage.setItem(
      'rulepress-character "Fen" mjr0k2a1-77',
      '{"format":1,"character":{"name":"Ann","calling":"Sage","might":2,"wits":3,"health":4,"gear":["","Lamp"]}}',
    );
  });
  await openMaker(page, { fresh: false });
  await page.click('.rp-yours button');
  expect(await onSheet(page)).toMatchObject({ Name: 'Ann', Sage: true, Health: '4', 'Gear 2': 'Lamp' });
});

test('what a player types stays text', async () => {
  const page = await openMaker(await open(file));
  const markup = '<img src=x onerror=alert(1)></style>{{name}}';
  await load(page, 'x.yaml', `name: "${markup}"\nmight: "${markup}"\n"${markup}": 1\n__proto__: { wits: 3 }`);
  expect(await onSheet(page)).toMatchObject({ Name: markup, Brawn: markup });
  expect(await notices(page)).toContain('Still to fill in: Calling and Wits.');
  await page.click('.rp-all');
  expect(await textsOf(page, '.rp-yours b')).toEqual([markup]);
  await page.click('.rp-yours button');
  expect(await page.$$('body >>> img')).toEqual([]);
  expect((await saved(page)).text).toContain('__proto__:\n  wits: 3');
});

test('a longer list gets more rows, and a text too long for its box prints on an extra page', async () => {
  const page = await openMaker(await open(file));
  await load(page, 'x.yaml', `gear: [Rope, Lamp, Salt]\nplayer: ${'word '.repeat(200)}End`);
  expect(await onSheet(page, '#rp-printed')).toMatchObject({ 'Gear 3': 'Salt' });
  expect(await notices(page)).toContain('Played by is too long for its place, and prints on an extra page.');
  expect((await printed(page)).pages[1].text).toMatch(/(word ){200}End/);
});

test('with playbooks, a character is on the sheets that it names', async () => {
  const book = fen({
    'book.yaml': `title: Playbooks\nlanguage: de\nhandouts:
  scout: { kind: sheet, title: Späher, template: handouts/sheet.hbs }
  spells: { kind: sheet, title: Zauber, template: handouts/spells.md, landscape: true }
  hidden: { kind: sheet, template: handouts/spells.md, web: false }`,
    'handouts/spells.md': '# Spellword\n\nMeister: <input name="master">\n\n- [ ] Licht\n- [x] Funke',
  });
  const page = await start('blanks', await webEdition(book));
  expect(await textsOf(page, '.rp-sheets label')).toEqual(['Späher', 'Zauber']);
  expect(await notices(page)).toEqual(['Noch auszufüllen: Calling, Brawn und Wits.']);
  expect(await page.$(control('master'))).toBeNull();
  await page.click('.rp-sheets label:last-child input');
  await write(page, { master: 'Odo' });
  await tap(page, 'Licht');
  await tap(page, 'Funke');
  expect((await saved(page)).text).toBe(
    'sheet:\n  - scout\n  - spells\nmaster: Odo\nLicht: true\nFunke: false\n',
  );
  const { pages } = await printed(page);
  expect(pages.map(({ width, height }) => width > height)).toEqual([false, true]);
  expect(await violations(page)).toEqual([]);
});

describe('a book with a ship', () => {
  let ships = '';
  beforeAll(async () => {
    const book = fen({
      'book.yaml': `handouts:
  ship: { kind: sheet, template: handouts/ship.md }
  hero: { kind: sheet, title: The Hero, template: handouts/sheet.hbs }`,
      'rules.yaml': `${RULES}\n  says: { learned: A Sage needs more Wits. }`,
      'handouts/characters/luk.yaml':
        'name: Luk\nsheet: hero\nplayer: Sam\ncalling: Scout\nmight: +4\nwits: 2\nnotes: [A, B]',
      'handouts/ship.md': `Hull: <input name="hull" value="3">

<textarea name="cargo"></textarea>

<select name="rig"><option selected>Sloop<option>Brig</select>

- [ ] Cannons

| Crew | Pay |
|---|---|
| <input name="crew.1.name"> | <input name="crew.1.pay"> |`,
    });
    ships = await webEdition(book);
  });

  test('its form is saved, fits a phone, and meets the creation rules only with a hero', async () => {
    const page = await start('blanks', ships, { phone: true });
    expect(await onSheet(page)).toEqual({ Hull: '3', Sloop: true });
    await write(page, { cargo: 'Tea\nRum' });
    for (const label of ['Brig', 'Cannons']) await tap(page, label);
    expect((await saved(page)).text).toBe('sheet: ship\ncargo: |-\n  Tea\n  Rum\nrig: Brig\nCannons: true\n');
    expect(await notices(page)).toEqual([]);
    expect(await page.$eval('.rp-pages >>> .rp-scroll', (box) => box.scrollWidth - box.clientWidth)).toBe(0);
    expect(await page.$eval('.rp-pages >>> li', (item) => getComputedStyle(item).listStyleType)).toBe('none');
    await page.click('.rp-sheets label:last-child input');
    expect(await notices(page)).toEqual(['Still to fill in: Calling, Brawn and Wits.']);
  });

  test("a hero is listed by playbook, keeps a sign, and is told a rule in the author's words", async () => {
    const page = await openMaker(await open(ships));
    expect(await textsOf(page, '.rp-ready span')).toEqual(['The Hero · Scout']);
    await page.click('.rp-ready button');
    await write(page, { wits: '+1' });
    await tap(page, 'Sage');
    expect(await notices(page)).toEqual(['A Sage needs more Wits.']);
    const { text } = await saved(page);
    await page.click('.rp-all');
    await load(page, 'luk.yaml', text);
    expect(await onSheet(page, '#rp-printed')).toMatchObject({
      Brawn: '+4',
      Wits: '+1',
      Health: '9',
      Notes: 'A\nB',
    });
  });
});

describe('the shipped games', () => {
  test('rules.ts checks a list whose rows are skipped, and the file goes back into the book', async () => {
    const page = await start('blanks', await shippedPage('twice-forsaken-earth'));
    expect(await notices(page)).toContain('Points It spends 0 points, and must spend 60.');
    await write(page, { 'traits.3.name': 'Spy', 'traits.3.level': '11', 'traits.5.level': '9' });
    expect(await onSheet(page)).toMatchObject({
      'Trait 3, dice, Rank and bonus': '3r3 (+6)',
      'Trait 5, dice, Rank and bonus': '1r3 (+6)',
      'Points, of 60': '20',
    });
    await write(page, { 'traits.5.name': 'Cook' });
    expect(await notices(page)).toContain('Top Rank Cook is over the limit of 1 at Rank 3.');
    expect(await page.$eval(control('traits.5.level'), (field) => field.ariaInvalid)).toBe('true');

    await page.click('.rp-all');
    await page.click('.rp-ready button');
    await write(page, {
      player: 'Sam',
      'traits.1.level': '9',
      'traits.14.name': 'Cook',
      'traits.14.level': '1',
    });
    expect(await notices(page)).toEqual([FITS]);
    const book = copyBook('twice-forsaken-earth');
    writeFiles(book, { 'handouts/characters/new.yaml': (await saved(page)).text });
    const { diagnostics, fact } = await check(book);
    expect(diagnostics).toEqual([]);
    expect(['player', 'traits.11.name'].map((name) => fact(`characters.new.${name}`).text)).toEqual([
      'Sam',
      'Cook',
    ]);
  });

  test.each(['elementary', 'twice-forsaken-earth'])(
    '%s passes axe, as a page and on a phone',
    async (name) => {
      for (const phone of [false, true]) {
        const page = await start('ready', await shippedPage(name), { phone });
        expect(await notices(page)).toEqual([FITS]);
        expect(await violations(page)).toEqual([]);
        expect(await page.$eval('#rp-characters', (dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(
          0,
        );
      }
    },
  );
});
