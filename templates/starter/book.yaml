# yaml-language-server: $schema=../node_modules/rulepress/schemas/book.json
title: Night Post
subtitle: A game of couriers in a drowned city
# authors: [Your Name]
language: en-GB
paper: a5 # a5, a4, letter, half-letter, 6x9
theme: classic # classic, modern, grimoire, parchment, zine
colours: { accent: "#27456b", tint: "#edf1f6" }
contents: 2 # how many levels of heading to list; 0 for no contents page
chapter-start: page # or flow, to run each chapter on from the last
smart-punctuation: true # curls "quotes", and turns -- into a dash
chapters:
  - playing.md
  - running.md
handouts:
  sheet: { kind: sheet, title: Courier’s docket, template: handouts/sheet.hbs }
  letters: { kind: cards, data: handouts/letters.csv }
