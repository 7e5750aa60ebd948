values:
  die: 6

  # In matching order: the first stat echoes the first element.
  stats: [Ferocious, Solid, Flowing, Fleeting]
  elements: [Fire, Earth, Water, Air]

  party:
    fewest: 2
    most: 4
    dicePerPlayer: 1

  # A character deals out these scores, one to each stat.
  pools:
    - { stat: -1, dice: 2, keep: the lowest }
    - { stat: 0, dice: 1, keep: that die }
    - { stat: 1, dice: 2, keep: the highest }
    - { stat: 2, dice: 3, keep: the highest }

  successFrom: 5

  instability:
    start: 1
    afterCascade: 1
    perPartial: 1
    exploitUnder: 6

  # By severity, mildest first. A larger cascade takes the last.
  gmMoves:
    - { kind: threat, target: that character }
    - { kind: consequence, target: that character }
    - { kind: threat, target: several characters }
    - { kind: threat, target: the surrounding environment }
    - { kind: consequence, target: several characters }
    - { kind: consequence, target: the surrounding environment }

  # Findings, not rules. The claim "tippingPoints" holds them to the forecast.
  outlook:
    rolls: 20
    # The first roll that misses more often than not, if the party never or always exploits.
    tipping:
      - { players: 2, never: 7, always: 5 }
      - { players: 3, never: 11, always: 8 }
      - { players: 4, never: 15, always: 12 }

  # Cascading cells per player in Abelian, which the last chapter compares with this game.
  abelianCells: 21
