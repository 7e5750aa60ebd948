values:
  fuses: { low: 11, middle: 13, high: 15 }
  loads: { light: 4, heavy: 7, dire: 10 }
  mostDice: 5
  # What the right tool takes off a load, and what a friend adds to a fuse.
  tool: 2
  earth: 2
  wire: 2
  burns: 3
  carry: 3
  hum: { bolt: 6, afterBolt: 2, rest: 2, strayHours: 1 }
  day: { hours: 8, leg: 1, dim: 1 }
  herd: { head: 7, needed: 5 }

  circuits:
    - { name: Graft, use: "Climb, haul, run, wade, hang on" }
    - { name: Nous, use: "Notice, mend, track, read the sky" }
    - { name: Patter, use: "Soothe, haggle, lie, sing to steel" }

  pasts:
    - { name: Liner, knack: Working at a height, keepsake: Your mother’s harness }
    - { name: Shepherd, knack: Turning a moving beast, keepsake: A dog with opinions }
    - { name: Chorister, knack: Being heard and believed, keepsake: A tuning fork }
    - { name: Copper thief, knack: Going unseen, keepsake: A price on your head }
    - { name: Meter reader, knack: Getting let in, keepsake: A peaked cap }
    - { name: Struck child, knack: Knowing the weather, keepsake: A scar like a fern }

  kit:
    - { name: Climbing irons, use: Going up a leg while it walks }
    - { name: Gauntlets, use: Handling anything live }
    - { name: Storm lamp, use: "Searching, signalling, fog" }
    - { name: Squeezebox, use: Calming a herd or a taproom }
    - { name: Grease pot, use: "Seized knees, stuck gates" }
    - { name: Bolt croppers, use: "Fences, chains, snarled wire" }
    - { name: Hemp rope, use: "Hauling, hobbling, rescue" }
    - { name: Box kite, use: Leading lightning elsewhere }
    - { name: Old grid map, use: Guessing where a stray has gone }
    - { name: Fruit cake, use: Bribery }

  # The same list prints as the deck of cards, and gives that deck's odds.
  sky:
    - { title: Fair, count: 4, hum: 0, image: art/drover.svg,
        text: "High cloud, and larks. Nothing happens, beautifully." }
    - { title: Drizzle, count: 2, hum: -1, image: art/boots.svg,
        text: "It fizzes on the wires, and they lean into it. Lower the Hum." }
    - { title: Wind, count: 3, hum: 1, image: art/turbine.svg,
        text: "Every wire sings a different note. Raise the Hum." }
    - { title: Magpies, count: 2, hum: 1, image: art/crow.svg,
        text: "Two of them, on a gate, saying nothing. Raise the Hum." }
    - { title: Thunder, count: 1, hum: 2, image: art/cathead.svg,
        text: "It comes from behind, where home is. Raise the Hum twice." }
  legs: 4

# One spreadsheet gives the bestiary, its table, the deck of foes and the odds of a tussle.
data:
  foes:
    from: data/foes.csv
    derive: { dice: "ceil(@load / average(d6))" }
    labels: { dice: Dice to bring }

rolls:
  draw:
    inputs:
      pool: { range: 1-5, default: 3 }
      load: { range: 2-10, default: 7 }
      fuse: { range: 11-17, default: 13 }
    dice: (@pool)d6
    outcomes: { dim: "(@load - 1)-", lit: "@load-@fuse", blown: "(@fuse + 1)+" }
    labels: { pool: Dice, load: Load, fuse: Fuse }
    title: The draw
    description: Choose how many dice to roll. You want to reach the load without going over your fuse.
    rule: dim-lit-or-blown
    says:
      dim: You draw @total, under the load of @load. You fail, and it costs daylight.
      lit: You draw @total, which carries the load of @load and spares your fuse. You do it.
      blown: You draw @total, over your fuse of @fuse. You do it, far too hard. Mark that fuse as blown, and raise the Hum by one.
    web: { dice: Your dice }

  weather:
    let:
      dealt: draw(@legs, @sky)
      thunder: count(@dealt.title = "Thunder") >= 1
    dice: "@dealt.hum"
    labels: { total: Change in the Hum }
    web: false # At the table, the sky is drawn from its deck.

processes:
  tussle:
    inputs: { foe: "@foes", pool: 2-5 }
    start: { left: "@foe.draws", blown: 0 }
    let: { result: "draw(pool=@pool, load=@foe.load, fuse=@fuses.middle).outcome" }
    step:
      left: '@left - (@result != "dim")'
      blown: '@blown + (@result = "blown")'
    until: "@left = 0"
    labels: { steps: Draws, blown: Fuses blown, pool: Dice }
    web: false

characters:
  fields:
    past: "@pasts"
    graft: [11, 13, 15]
    nous: [11, 13, 15]
    patter: [11, 13, 15]
  check:
    fuses: { of: "@graft + @nous + @patter", is: "(@fuses.low + @fuses.middle + @fuses.high)" }
    best: { of: "max(@graft, max(@nous, @patter))", is: "@fuses.high" }
  says:
    fuses: Give @fuses.low, @fuses.middle and @fuses.high to Graft, Nous and Patter, one each.
    best: Your best fuse is rated @fuses.high.
  derive:
    knack: "@past.knack"
    keepsake: "@past.keepsake"
