# yaml-language-server: $schema=../node_modules/rulepress/schemas/rules.json
values: # Change one here, and the book follows or tells you what no longer fits.
  hours: 8
  letters: 3
  obstacles: 3
  oil: 4
  scores: [2, 1, 0]

  knacks:
    - { name: Legs, use: "Climb, swim, row and run." }
    - { name: Wits, use: "Find the way, spot the trap, fix the boat." }
    - { name: Charm, use: "Bargain, bluff and beg a favour." }

  # The hours that each outcome of a dash takes.
  cost: { lost: 2, delayed: 1 }

  troubles:
    - The tide has taken the bridge.
    - A toll keeper wants more than you have.
    - Fog, and every bell rings from the wrong side.
    - A rival courier is after your bag.
    - Something large is asleep in the canal.
    - The address has moved, house and all.

# A spreadsheet, saved as CSV. Add a row, and the book gains an entry.
data:
  rivals:
    from: data/rivals.csv
    derive: { usually: "round(average(@delay))" }

# Rulepress works out the exact odds of every roll.
rolls:
  dash:
    inputs:
      knack: 0-2
      lamp: { choices: [false, true], default: false }
    dice: 2d6 + @knack
    outcomes: { lost: 6-, delayed: 7-9, through: 10+ }
    cases:
      - { when: { lamp: true }, dice: 3d6kh2 + @knack }
    # The rest is for "Try the rules" in the web edition.
    title: Making a dash
    description: Roll when an obstacle bars the way.
    rule: making-a-dash
    says:
      lost: With a total of @total, you go the long way round.
      delayed: With a total of @total, you pass, but it takes time.
      through: With a total of @total, you pass in style.
    web: { labels: { knack: Your knack, lamp: By lamplight } }
