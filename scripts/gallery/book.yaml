title: The Salt Marches
subtitle: A game of lost roads and drowned kings
authors: [The Lantern Company]
language: en-GB
paper: a5
smart-punctuation: true
chapters:
  - { part: The Journey, chapters: [marches.md] }
