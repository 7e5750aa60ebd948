const notation = (name, icepool, hash) => ({ name, icepool, hash, play: ({ dice }) => dice.total(name) });

const DECK = Array.from({ length: 13 }, (_, index) => ({ rank: index + 1, count: 4 }));
const attack = {
  inputs: { ac: '10-20' },
  let: { die: 'd20' },
  dice: 'if(@die = 20, 2d8+3, if(@die > 1 and @die + 5 >= @ac, d8+3, 0))',
};

/** One result of the mechanic `it` in a rules.yaml. Its time includes parsing the expressions. */
const fromRules = (name, rules, field, icepool, hash) => ({
  name,
  rules,
  icepool,
  hash,
  play: ({ load }) => load(field),
});

const cards = (name, dice, icepool, hash) =>
  fromRules(
    name,
    { values: { deck: DECK }, rolls: { it: { let: { hand: dice.hand }, dice: dice.read } } },
    'total',
    `Deck(range(1, 14), times=4).${icepool}`,
    hash,
  );

const duel = (points, hash) =>
  fromRules(
    `a duel at ${points} points each`,
    {
      rolls: { attack },
      processes: {
        it: {
          start: { me: points, foe: points },
          step: { me: '@me - attack(ac=15)', foe: '@foe - attack(ac=15)' },
          until: '@me <= 0 or @foe <= 0',
        },
      },
    },
    'me',
    `duel(${points})`,
    hash,
  );

export const ICEPOOL_FUNCTIONS = `
def push(pool):
    def pushed(counts):
        hits, ones = counts
        return hits if hits else (pool - ones) @ (d(6) == 6).if_else(1, 0)
    return (pool @ d(6).map(lambda face: Vector((int(face == 6), int(face == 1))))).map(pushed, star=False)

def duel(points):
    attack = d(20).map(lambda die: 2 @ d(8) + 3 if die == 20 else d(8) + 3 if die > 1 and die + 5 >= 15 else 0)
    def step(me, foe):
        return (me, foe) if me <= 0 or foe <= 0 else tupleize(me - attack, foe - attack)
    return Die([(points, points)]).map(step, star=True, repeat='inf').marginals[0]
`;

/** A hash is the start of SHA-256 over `value:numerator/denominator` lines, values ascending. */
export const WORKLOADS = [
  notation('20d6kh10', 'd(6).highest(20, 10)', '2d20a935bac2b907'),
  notation('100d6', '100 @ d(6)', '7ef30fdd6ffb8dac'),
  notation('1000d6', '1000 @ d(6)', '90b52061030d8105'),
  notation('50d10kh25', 'd(10).highest(50, 25)', '147f3d7170b61864'),
  notation('100d20kh10', 'd(20).highest(100, 10)', '33df7dd6176776c3'),
  notation('100d10>=8', '100 @ (d(10) >= 8).if_else(1, 0)', '9056d3ecf8f62657'),
  notation('10d6!{10}', '10 @ d(6).explode(depth=10)', 'e8ed7f4787f702ef'),
  notation('10d10!!{4}kh5', 'd(10).explode(depth=4).highest(10, 5)', '739270e71b83f103'),
  {
    name: 'largest set in 100d10',
    icepool: 'd(10).pool(100).largest_count()',
    hash: 'd7e79df53fa2b157',
    play: ({ dice }) => dice.largestSet(100, 10),
  },
  fromRules(
    'a pushed pool of 20 d6',
    {
      rolls: {
        it: {
          let: { first: '20d6', hits: 'count(@first = 6)', spare: '20 - count(@first = 1)' },
          dice: 'if(@hits > 0, @hits, (@spare)d6 = 6)',
        },
      },
    },
    'total',
    'push(20)',
    '4106537226cd2415',
  ),
  cards(
    'largest set in 7 cards of 52',
    { hand: 'draw(7, @deck)', read: 'matching(@hand.rank)' },
    'deal(7).largest_count()',
    '338cffc62b1b2a7c',
  ),
  cards(
    'longest run in 13 cards',
    { hand: 'draw(13, @deck)', read: 'run(@hand.rank)' },
    'deal(13).largest_straight()',
    '489813cc4a2b38a3',
  ),
  duel(20, '9e1a6d2f2e3e071e'),
  // Icepool takes minutes over this, so it is left out unless ICEPOOL_ALL is set.
  { ...duel(40, '64c6de0028ab6aa1'), slow: true },
];
