values:
  oil: 3
  die: 8
  target: 5
  chance: 20
  gear:
    - { name: Hook, damage: d4 }
    - { name: Pike, damage: d8+1 }
  omens: [Fog, Bells, Gulls]
rolls:
  move:
    inputs: { stat: -1..2 }
    dice: 2d6 + @stat
    outcomes: { miss: 6-, partial: 7-9, success: 10+ }
    labels: { partial: Partial success }
  pool:
    inputs: { size: 0..4 }
    dice: (@size)d6kh1
    outcomes: { bad: 1-3, mixed: 4-5, good: 6, critical: { face: 6, count: 2+ } }
    cases:
      - { when: { size: 0 }, dice: 2d6kl1, outcomes: { bad: 1-3, mixed: 4-5, good: 6 } }
  duel:
    inputs: { mine: 1-3, theirs: 1-3 }
    dice: (@mine)d6kh1
    against: (@theirs)d6kh1
    outcomes: { win: 1+, tie: 0, lose: -1- }
  harm:
    inputs: { weapon: "@gear" }
    dice: "@weapon.damage"
characters:
  fields: { wits: 0-3, grit: 0-3 }
  check: { points: { of: "@wits + @grit", is: 3 } }
  derive: { health: "4 + @grit" }
