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

  # Suggestions, not rules, for the cards and the screen: one for each move above, by element.
  moveIdeas:
    - Fire: Your sleeve starts to smoulder.
      Earth: The ledge cracks under you.
      Water: The current tugs at your legs.
      Air: A gust drags you toward the edge.
    - Fire: The flame blisters your hands.
      Earth: A boulder pins your leg.
      Water: You are swept far downstream.
      Air: You are thrown down, and hurt.
    - Fire: Flames race toward your friends.
      Earth: The roof groans over you all.
      Water: The tunnel starts to fill.
      Air: The fumes turn toward your camp.
    - Fire: Embers drift over dry forest.
      Earth: A crack heads for the spring.
      Water: The waste pond is at the brim.
      Air: A storm builds over the orchards.
    - Fire: The tanks burst, and burn you all.
      Earth: A cave-in splits the party.
      Water: A flood takes all that you carry.
      Air: A whirlwind scatters you.
    - Fire: The forest burns to the ground.
      Earth: The mountain buries the valley.
      Water: Poison runs the river’s length.
      Air: The topsoil blows away for good.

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
