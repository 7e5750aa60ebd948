title: Live Stock
subtitle: A game of driving wild pylons home for the winter
authors: [The Rulepress project]
language: en-GB
paper: a5
theme: zine
colours: { text: "#1c1a24", accent: "#c93a16", tint: "#fbc04a" }
smart-punctuation: true
cover: { art: art/cover.svg, title: false, back: art/back.svg }
press: { spine: 0 }
front: [credits.md]
chapters:
  - the-walk.md
  - { part: On the Hoof, art: art/part-hoof.svg, chapters: [drovers.md, the-draw.md, herd-and-kit.md] }
  - { part: On the Road, art: art/part-road.svg, chapters: [running.md, ullerby.md] }
handouts:
  sheet: { kind: sheet, title: Drover’s ticket, template: handouts/sheet.hbs }
  sky: { kind: cards, title: The sky, data: sky }
  foes: { kind: cards, title: Foes, data: foes, show: load draws wants picture tricks }
editions:
  gaffer: {}
  drover:
    subtitle: The drovers’ book
    without: [foes.wants, foes.tricks, sky, weather, tussle]
    chapters: [the-walk.md, drovers.md, the-draw.md, herd-and-kit.md]
    handouts:
      sheet: { kind: sheet, title: Drover’s ticket, template: handouts/sheet.hbs }
