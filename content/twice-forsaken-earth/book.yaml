title: The Twice-Forsaken Earth
subtitle: A role-playing game of life under the Demon Lords
authors: [J B Bell]
language: en-GB
paper: letter
columns: 2
theme: modern
colours: { text: "#211d1b", accent: "#9c3b17", tint: "#f1ece5" }
css: [style.css]
chapters:
  - world.md
  - characters.md
  - conflicts.md
  - odds.md
  - running.md
handouts:
  sheet: { kind: sheet, title: Character sheet, template: handouts/sheet.hbs }
  reference: { kind: page, title: Reference card, template: handouts/reference.hbs }
