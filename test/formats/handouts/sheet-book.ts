const SHEET = `<h1>Sheetword</h1>
<div class="row">{{> field name="name"}}{{> field name="player" label="Played by"}}</div>
<p>{{> tick name="calling" is="Scout"}} {{> tick name="calling" is="Sage"}}</p>
{{> track name="harm" boxes=3}}
{{> clock name="doom" segments=4}}
{{> field name="gear.2" lines=3}}`;

export const BOOK = {
  'book.yaml': `handouts:
  sheet: { kind: sheet, template: handouts/sheet.hbs }
  pregen: { kind: sheet, template: handouts/sheet.hbs, kit: filled, copies: 2 }
  long: { kind: sheet, template: [handouts/two.hbs, handouts/letter.md], copies: 0 }
  letter: handouts/letter.md
  screen: { kind: screen, panels: [handouts/a.md, handouts/b.hbs] }
  deck: { data: moves, back: Backword }`,
  'rules.yaml': 'values: { moves: [Cardword], size: 7 }',
  'handouts/sheet.hbs': SHEET,
  'handouts/characters/luk.yaml':
    'name: Łukasz <b>\ncalling: scout\nharm: 2\ngear: ["", "lamp\\nΩμέγα (Жук)"]\nmotto: Onward\nwho: Me',
  'handouts/letter.md': `# Letterword\n\nDear <input name="who">, it is :value{of=size}.\n\n- [ ] yes\n\n::pagebreak\n\nOverleaf`,
  'handouts/two.hbs': `{{> field name="name"}}{{> pagebreak}}
<div style="opacity: 0.8">{{> field name="motto"}}</div><p><b style="position: relative">Stays</b></p>`,
  'handouts/a.md': '# Panelword\n\nText.',
  'handouts/b.hbs': '<h1>Panelword {{size}}</h1>',
};
