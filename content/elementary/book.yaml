title: Elementary
subtitle: A role-playing game of Nature’s avengers and the power they cannot hold
authors: [Karaktakus]
edition: An independent retelling of the 2016 game
language: en-GB
paper: letter
theme: classic
colours: { text: "#1f2621", accent: "#24503b", tint: "#edf2e8" }
css: [style.css, handouts/style.css]
contents: 3
chapters:
  - the-order.md
  - the-rules.md
  - running-the-game.md
  - the-sandpile.md
  - glossary.md
handouts:
  sheet: { kind: sheet, title: Character sheet, template: handouts/sheet.hbs }
  reference: { kind: page, title: Rules reference, template: handouts/reference.hbs, copies: per-player }
  tracker: { kind: page, title: Instability tracker, template: handouts/tracker.hbs, landscape: true }
  screen:
    kind: screen
    title: GM screen
    panels: [handouts/screen-rolls.hbs, handouts/screen-moves.hbs, handouts/screen-cascades.hbs]
  moves:
    kind: cards
    title: GM moves
    data: gmMoves
    size: poker
    template: handouts/move.hbs
    back: handouts/move-back.hbs
press:
  spine: 0
  back: |
    Somewhere a mountain is being carried away by the lorryload. Nature files no complaint: She has you.

    Fire, Earth, Water and Air are yours to command, and each time you reach for them you come nearer to losing hold.
