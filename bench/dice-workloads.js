const notation = (name, icepool, hash) => ({ name, icepool, hash, play: (dice) => dice.total(name) });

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
    play: (dice) => dice.largestSet(100, 10),
  },
];
