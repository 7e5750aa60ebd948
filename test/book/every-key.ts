// A small book that uses every kind of YAML file.
export const PIM = 'handouts/characters/pim.yaml';
export const BOOK = {
  'book.yaml': `title: T
authors: [A, B]
language: en
paper: a5
colours: { accent: navy }
fonts: { body: Cinzel }
words: { page: p }
press: { spine: 6mm }
chapters: [a.md]
handouts:
  sheet: { kind: sheet, template: s.hbs, characters: [pim] }
  deck: { data: d.yaml, back: B, offset: { right: 1mm } }`,
  'rules.yaml': `values: { points: 6, arms: [{ name: Axe, harm: 2 }] }
rolls:
  move:
    inputs: { stat: 0-2, lamp: { choices: [false, true], default: false } }
    dice: 2d6 + @stat
    outcomes: { miss: 6-, hit: 7+ }
    cases: [{ when: { lamp: true }, dice: 3d6 }]
characters:
  fields: { might: 1-5, luck: { range: 0-3, default: 1 }, arm: "@arms" }
  check: { points: { of: "@might + @luck", is: "@points-" } }
  derive: { harm: "@arm.harm" }`,
  [PIM]:
    'name: Pim\nmight: 2\nluck: 2\narm: Axe\nWits: 3\ncalling: Sage\ngear: [Rope, { name: Lamp, oil: 2 }]',
  'd.yaml': '- { title: Ambush, text: [Hide, { then: Strike }], count: 2, back: Move }\n- Parley',
  's.hbs': `{{> field name="name"}} {{> field name="Wits"}} {{> field name="gear"}} {{> field name="luck"}}
{{> tick name="calling" is="Sage"}} {{> track name="gear.2.oil" boxes=3}}`,
  'a.md': '# A\n\n:value{of=move.hit stat=1} :value{of=characters.pim.gear} :value{of=arms}',
};
