values:
  # Sides on a die. The original gives no size: this edition's ruling.
  die: 6

  # Each Rank spans this many Levels, and each Rank after the first adds this bonus.
  rank: { levels: 4, bonus: 3 }

  # The only Rank that has a name.
  professionalRank: 2

  # The designer's promise: a lead of this many Ranks always wins.
  championLead: 2

  creation:
    points: 60
    levelCost: 1
    # How many Traits may start at this Rank or above.
    top: { rank: 3, most: 1 }
    # How many more may start at this Rank, short of the top.
    middle: { rank: 2, most: 2 }
    leastTroubles: 1

  # Each further Trait, or helper, counts this many times less than the one before.
  furtherDivisor: 2

  # Starting dice for each player at the table. Untested suggestions: this edition's ruling.
  pools: { player: 20, gm: 10 }

  # What surroundings score on top of their Rank's bonus, when the GM does not roll for them.
  surroundingsBase: 3

  margins:
    - { margin: 0, name: Deadlock, meaning: Neither side gets its way. }
    - { margin: 1, name: Bare, meaning: The winner only just manages it. }
    - { margin: 2-4, name: Clear, meaning: Nobody doubts who won. }
    - { margin: 5, name: Decisive, meaning: The matter is settled. }
    - { margin: 6-10, name: Lesson, meaning: A master schools a novice. }
    - { margin: 11+, name: Humiliation, meaning: Any shame the winner likes. }

  demonKings: 72

formulas:
  startingPools:
    inputs: { players: 1+ }
    let: { each: "@pools.player", gm: "@players * @pools.gm" }
    labels: { each: Each player, gm: The GM }
    web: false
