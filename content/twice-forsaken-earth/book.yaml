title: The Twice-Forsaken Earth
subtitle: A role-playing game of life under the Demon Lords
authors: [J B Bell]
edition: An independent retelling of the June 2003 playtest draft
language: en-GB
paper: letter
columns: 2
theme: modern
colours: { text: "#211d1b", accent: "#9c3b17", tint: "#f1ece5" }
css: [style.css, handouts/style.css]
chapters:
  - world.md
  - characters.md
  - conflicts.md
  - odds.md
  - running.md
handouts:
  sheet: { kind: sheet, title: Character sheet, template: handouts/sheet.hbs }
  reference: { kind: page, title: Reference card, template: handouts/reference.hbs, copies: per-player }
  mat: { kind: page, title: Conflict mat, template: handouts/mat.hbs, landscape: true, copies: per-player }
  gm-mat: { kind: page, title: GM’s Conflict mat, template: handouts/gm-mat.hbs, landscape: true }
  screen:
    kind: screen
    title: GM screen
    panels: [handouts/screen-conflicts.hbs, handouts/screen-opposition.hbs, handouts/screen-trouble.hbs]
  chart:
    kind: cards
    title: Pocket Trait chart
    data: handouts/chart.yaml
    size: poker
    template: handouts/chart.hbs
press:
  spine: 0
  back: |
    We ruined the Earth ourselves. Then we built a door to leave it by, and something else came in.

    The Demon Lords rule what is left. What will you spend to stand up to them?
