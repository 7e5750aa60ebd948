title: Elementary
subtitle: A role-playing game of Nature’s avengers and the power they cannot hold
authors: [Karaktakus]
language: en-GB
paper: letter
theme: classic
colours: { text: "#1f2621", accent: "#24503b", tint: "#edf2e8" }
css: style.css
contents: 3
chapters:
  - the-order.md
  - the-rules.md
  - running-the-game.md
  - the-sandpile.md
  - glossary.md
handouts:
  sheet: { kind: sheet, template: handouts/sheet.hbs }
  reference: { kind: page, template: handouts/reference.hbs }
