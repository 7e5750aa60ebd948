title: Lantern
subtitle: A book as format 1 wrote it
author: The Rulepress project
license: CC0
paper: a5
theme: grimoire
colors: { accent: "#254a6b" }
css: style.css
cover: art/lamp.svg
smart-punctuation: yes
chapters: [playing.md, odds]
handouts:
  sheet: { kind: sheet, template: handouts/sheet.hbs, copies: 2 }
  finds: { data: handouts/finds.csv, size: mini, back: Find }
  aid: handouts/aid.md
