import { describe, expect, test } from 'vitest';
import { loadBook } from '../../../src/book/load.js';
import { reprintOf } from '../../../src/commands/diff/reprint.js';
import { prepare } from '../../../src/formats/prepare.js';
import { recordOf } from '../../../src/formats/record/record.js';
import { makeBook } from '../../support/books.js';

const fields = (...names) => names.map((name) => `{{> field name="${name}"}}`).join('');
const ADA = 'handouts/characters/ada.yaml';

async function made(files, options = {}) {
  const book = makeBook({
    'book.yaml': `handouts: { hero: { kind: sheet, template: ${'s.md' in files ? 's.md' : 's.hbs'} } }`,
    'a.md': '# Harm',
    's.hbs': fields('name', 'might'),
    ...files,
  });
  const prepared = prepare(await loadBook(book, options));
  const each = (read) => Object.fromEntries(prepared.handouts.map((one) => [one.name, read(one)]));
  return {
    prepared,
    copies: each(({ copies }) => copies),
    values: each((one) => Object.fromEntries(one.fields.map(({ name, value }) => [name, value ?? '']))),
    faults: prepared.diagnostics.map(
      ({ file, line, message, hint }) => `${file.split('/').at(-1)}:${line} ${message} (${hint})`,
    ),
  };
}

describe("a Markdown sheet's controls", () => {
  test('are named by their words', async () => {
    const { values, faults } = await made({
      's.md': `Familiar: <input type="text">

- [ ] Fog
- [x] Calm (you start with this)
- [ ] **Hunter's mark** lets you follow. See :page[Harm].
  - [ ] Twice
- [ ] Bolt, small
- [ ] Bolt, large
- [ ] Familiar
- [ ] Sheet

| Spell | Cost |
|---|---|
| Gale | <input type="text"> |`,
      [ADA]: "fog: true\nHunter's mark: yes\nFamiliar: Toad\nGale Cost: 2",
    });
    expect(faults).toEqual([]);
    expect(values['hero-ada']).toEqual({
      Familiar: 'Toad',
      Fog: true,
      Calm: true,
      "Hunter's mark": true,
      Twice: '',
      'Bolt, small': '',
      'Bolt, large': '',
      'Familiar 2': '',
      'Sheet 2': '',
      'Gale Cost': '2',
    });
  });

  test('can still be called by their place, with a warning', async () => {
    const { values, faults } = await made({ 's.md': '- [ ] Fog\n- [ ] Gale', [ADA]: 'box2: true' });
    expect(values['hero-ada']).toEqual({ Fog: '', Gale: true });
    expect(faults).toEqual([expect.stringMatching(/^ada.yaml:1 box2 goes by position.*"Gale"/)]);
  });

  test('are all fields, or are reported', async () => {
    const { values, faults } = await made({
      's.md': `<input name="hull" value="3"> <input type="submit" value="Go">

<textarea name="cargo" rows="4">Salt</textarea>

<select name="rig"><option value="">Pick<option selected>Sloop<option>Brig</select>

<input type="radio" name="flag" value="red" checked> Red <input type="radio" name="flag"> Black`,
      [ADA]: 'hull: 5\ncargo: [Tea, Rum]\nrig: Brig\nflag: black',
    });
    expect(values).toEqual({
      hero: { hull: '3', cargo: 'Salt', rig_Sloop: true, rig_Brig: '', flag_red: true, flag_Black: '' },
      'hero-ada': {
        hull: '5',
        cargo: 'Tea\nRum',
        rig_Sloop: '',
        rig_Brig: true,
        flag_red: '',
        flag_Black: true,
      },
    });
    expect(faults).toEqual([expect.stringContaining('<input type="submit"> cannot be a field')]);
  });
});

test('a list takes a line for each item while it can, and a number keeps its sign and zeros', async () => {
  const { values } = await made({
    'rules.yaml': 'characters: { fields: { luck: -1..2 }, derive: { sum: "@luck + @edge" } }',
    's.hbs': `{{> field name="few" lines=2}}{{> field name="many" lines=2}}${fields('one', 'luck', 'code', 'sum')}`,
    [ADA]: 'few: [A, B]\nmany: [A, B, C, D, E]\none: [A, B]\nluck: +1\ncode: 007\nedge: "+2"',
  });
  expect(values['hero-ada']).toEqual({
    few: 'A\nB',
    many: expect.stringMatching(/^A, B, C, D,? and E$/),
    one: 'A and B',
    luck: '+1',
    code: '007',
    sum: '3',
  });
});

test.each([
  ['gear: [{ name: A }, { name: B, worn: yes }]', /^ada.yaml:2 the sheet of Ada has no place for gear.2 /],
  ['gear: [Rope]', /no place for gear.1 .*\{ name: Rope \}/],
  ['doom: 9', /^ada.yaml:2 Ada has "9" for doom, which no box offers .*0 to 8/],
  ['doom: two', /"two" for doom/],
  ['doom: [1]', /no place for doom.1/],
  ['doom: { toString: 1 }', /no place for doom.toString/],
  ['retired: maybe', /"maybe" for retired.*true or false/],
  ['doom: 8\nretired: no\nplot: Secret\ngear: [{ name: A, curse: Secret }]', undefined],
  ['luck: 1\nsheet: hero', undefined],
  ['sheet: { toString: 1 }', undefined],
  ['loook: Grim', /does not fill the field "look" .*"loook"/],
])('what a sheet cannot show is pointed out: %s', async (text, fault) => {
  const { faults } = await made({
    's.hbs': `${fields('name', 'look', 'luck', 'short', 'gear.1.name')}
      {{> clock name="doom" segments=8}}{{> tick name="retired"}}{{> tick name="gear.1.worn"}}`,
    [ADA]: `name: Ada\n${text}`,
  });
  expect(faults).toEqual(fault ? [expect.stringMatching(fault)] : []);
});

describe("a ship's sheet", () => {
  const book = (text) => ({
    'book.yaml':
      'handouts:\n  hero: { kind: sheet, template: s.hbs }\n  ship: { kind: sheet, template: ship.hbs }',
    'rules.yaml': 'characters: { fields: { might: 1-5, wits: 1-5 } }',
    'ship.hbs': fields('name', 'hull'),
    [ADA]: text,
  });

  test.each(['', '\nwits: 9'])('is not held to the creation rules: %#', async (more) => {
    const { values, faults } = await made(book(`sheet: ship\nname: Gull${more}`));
    expect([values['ship-ada'], faults]).toEqual([{ name: 'Gull', hull: '' }, []]);
  });

  test.each(['sheet: hero', 'sheets: [hero, ship]', 'name: Ada'])(
    'excuses no character: %s',
    async (text) => {
      expect((await made(book(text))).faults.join()).toMatch(/might.*wits/);
    },
  );
});

describe('a character on a sheet that an edition lacks', () => {
  const book = (list, own) => ({
    'book.yaml': `handouts:
  hero: &hero { kind: sheet, template: s.hbs }
  npc: { kind: sheet, template: s.hbs, web: false${list} }
editions: { gm: {}, player: { handouts: { hero: *hero } } }`,
    [ADA]: 'name: Ada\nsheets: [hero, npc]',
    'handouts/characters/vicar.yaml': `name: Murderer\n${own}`,
  });

  test.each([
    [', characters: [ada, vicar]', ''],
    ['', 'sheet: npc'],
  ])('is in none of its files: %#', async (list, own) => {
    const { prepared, values, faults } = await made(book(list, own), { edition: 'player' });
    expect([Object.keys(values), faults]).toEqual([['hero', 'hero-ada'], []]);
    expect(JSON.stringify([prepared.maker, recordOf(prepared, new Map())])).not.toMatch(/Murderer|vicar/);
    const gm = await made(book(list, own), { edition: 'gm' });
    expect(gm.values['npc-vicar'].name).toBe('Murderer');
    expect(gm.prepared.maker.data.readyMade).toEqual([{ name: 'Ada' }]);
  });

  test('cannot be quoted in it', async () => {
    const files = { ...book('', 'sheet: npc'), 'a.md': ':value{of=characters.vicar.name}' };
    expect((await made(files, { edition: 'player' })).faults).toEqual([
      expect.stringContaining('this edition leaves out characters.vicar'),
    ]);
  });
});

test.each([
  ['', { pilot: 2, 'pilot-ada': 0, witch: 2, 'witch-bo': 0, 'witch-cy': 0 }],
  [', kit: filled', { pilot: 1, 'pilot-ada': 1, witch: 1, 'witch-bo': 1, 'witch-cy': 1 }],
  [', copies: per-player', { pilot: 4, 'pilot-ada': 0, witch: 4, 'witch-bo': 0, 'witch-cy': 0 }],
])('four players share the playbooks, and each gets a page that all need: %s', async (more, expected) => {
  const { copies } = await made({
    'book.yaml': `handouts:
  pilot: { kind: sheet, template: s.hbs${more} }
  witch: { kind: sheet, template: witch.hbs${more} }
  notes: { kind: sheet, template: notes.hbs }`,
    's.hbs': fields('name', 'might', 'wits', 'boat'),
    'witch.hbs': fields('name', 'might', 'wits', 'spell'),
    'notes.hbs': fields('name', 'notes'),
    [ADA]: 'sheet: pilot',
    'handouts/characters/bo.yaml': 'sheet: witch',
    'handouts/characters/cy.yaml': 'sheet: witch',
  });
  expect(copies).toEqual({ ...expected, notes: 4 });
});

test("a filled sheet is to be reprinted when only a field's value changes", async () => {
  const recordWith = async (text) => recordOf((await made({ [ADA]: text })).prepared, new Map());
  const { handouts } = reprintOf(await recordWith('might: 2'), await recordWith('might: 3'), []);
  expect(handouts).toMatchObject([{ name: 'hero-ada', change: 'changed' }]);
});
