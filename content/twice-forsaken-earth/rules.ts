import { type Dice, defineClaim, defineGame, defineMechanic } from 'rulepress';

interface Limit {
  rank: number;
  most: number;
}

interface Values {
  die: number;
  rank: { levels: number; bonus: number };
  championLead: number;
  creation: { points: number; levelCost: number; top: Limit; middle: Limit; leastTroubles: number };
  furtherDivisor: number;
  surroundingsBase: number;
  margins: { margin: number | string; name: string }[];
}

type Trait = { name: string; level: number };

interface Character {
  traits: Trait[];
  troubles: (Trait & { history: string })[];
}

const LEVEL = '0+';
const OPTIONAL = { range: LEVEL, default: 0 };
const OUTCOMES = ['win', 'tie', 'lose'];
const LABELS = { mine: 'Your Level', theirs: 'Their Level', tie: 'Deadlock' };

/** How the web edition shows any Conflict. */
const ON_THE_WEB = {
  dice: ['Your dice', 'Their dice'],
  odds: ['outcome', 'margin'],
  labels: { mine: 'Dice you commit', theirs: 'Dice they commit' },
};
const KEPT =
  'You keep @myHighest and add a Rank bonus of @myBonus. They keep @theirHighest and add @theirBonus.';
const SAYS = {
  win: `${KEPT} You win, @myTotal to @theirTotal, by a margin of @margin: @effect.`,
  tie: `${KEPT} Both sides total @myTotal, and neither gets its way.`,
  lose: `${KEPT} You lose, @myTotal to @theirTotal, by a margin of @margin: @effect.`,
};
const SPILL = 'With their Rank’s bonus, the surroundings score @score, so the damage is @damage.';

/** The sentences of a Conflict, each followed by what else comes of it. */
const saysAlso = (win: string, tie: string, lose: string) => ({
  win: `${SAYS.win} ${win}`,
  tie: `${SAYS.tie} ${tie}`,
  lose: `${SAYS.lose} ${lose}`,
});

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const levelsOf = (traits: Trait[]) => sum(traits.map(({ level }) => level));
const outcomeOf = (lead: number) => (lead > 0 ? 'win' : lead < 0 ? 'lose' : 'tie');

export default defineGame((values: Values) => {
  const rankOf = (level: number) => Math.ceil(level / values.rank.levels);
  const bonusOf = (rank: number) => Math.max(0, rank - 1) * values.rank.bonus;
  const levelsBelow = (rank: number) => Math.max(0, rank - 1) * values.rank.levels;
  const scoreOf = (rank: number) => bonusOf(rank) + values.surroundingsBase;

  function chart(level: number) {
    const rank = rankOf(level);
    const [dice, bonus] = [level - levelsBelow(rank), bonusOf(rank)];
    return { dice, rank, bonus, notation: `${dice}r${rank} (+${bonus})` };
  }

  function roll(level: number, dice: Dice) {
    const { dice: count, bonus } = chart(level);
    const highest = dice.highest(count, values.die);
    return { dice: count, highest, bonus, total: highest + bonus };
  }

  /** The lowest margin of a band, which rules.yaml writes as a number or a range. */
  const floorOf = ({ margin }: Values['margins'][number]) => Number.parseInt(String(margin), 10);
  const effectOf = (margin: number) =>
    values.margins.filter((band) => floorOf(band) <= margin).at(-1)?.name ?? '';

  function conflict(mine: number, theirs: number, dice: Dice) {
    const my = roll(mine, dice);
    const their = roll(theirs, dice);
    const margin = Math.abs(my.total - their.total);
    return {
      outcome: outcomeOf(my.total - their.total),
      myDice: my.dice,
      myHighest: my.highest,
      myBonus: my.bonus,
      myTotal: my.total,
      theirDice: their.dice,
      theirHighest: their.highest,
      theirBonus: their.bonus,
      theirTotal: their.total,
      margin,
      effect: effectOf(margin),
    };
  }

  /** `before` is the number of Traits that have been counted already. */
  const divisorAfter = (before: number) => values.furtherDivisor ** before;
  const worth = (level: number, before: number) => Math.floor(level / divisorAfter(before));
  const bestFirst = (levels: number[]) => [...levels].sort((a, b) => b - a);

  function capOf(inOrder: number[]) {
    const adds = inOrder.map(worth);
    return { adds, cap: sum(adds) };
  }

  const spentBy = ({ traits, troubles }: Character) =>
    levelsOf([...traits, ...troubles]) * values.creation.levelCost;

  return {
    mechanics: {
      conflict: defineMechanic({
        inputs: { mine: LEVEL, theirs: LEVEL },
        outcomes: OUTCOMES,
        labels: LABELS,
        title: 'A Conflict',
        description: 'Each side commits dice from its pool, up to its cap. The higher total wins.',
        rule: 'step-by-step',
        says: SAYS,
        web: ON_THE_WEB,
        play: ({ mine, theirs }, dice) => conflict(mine, theirs, dice),
      }),

      trait: defineMechanic({
        inputs: { level: LEVEL },
        labels: { notation: 'Written' },
        formats: { bonus: 'signed' },
        title: 'The Trait chart',
        description: 'Look up what to roll for a Level.',
        rule: 'ranks-dice-and-bonus',
        says: 'Level @level is Rank @rank, and is written @notation.',
        web: { show: ['dice', 'bonus'], labels: { dice: 'Dice to roll' } },
        play: ({ level }) => chart(level),
      }),

      ofRank: defineMechanic({
        inputs: { rank: '1+' },
        labels: { score: 'Surroundings score' },
        formats: { bonus: 'signed' },
        web: false,
        play({ rank }) {
          const [first, last] = [levelsBelow(rank) + 1, levelsBelow(rank + 1)];
          return { first, last, levels: `${first}-${last}`, bonus: bonusOf(rank), score: scoreOf(rank) };
        },
      }),

      roll: defineMechanic({
        inputs: { level: LEVEL },
        formats: { bonus: 'signed' },
        title: 'One side’s roll',
        description: 'Roll for your side alone, when someone else rolls for the other.',
        rule: 'step-by-step',
        says: 'You keep @highest, and your bonus is @bonus, for a total of @total.',
        web: { dice: ['Your dice'], odds: ['total'], labels: { level: 'Dice you commit' } },
        play: ({ level }, dice) => roll(level, dice),
      }),

      /** A Conflict's result by the name of its margin, with every defeat counted as one. */
      effect: defineMechanic({
        inputs: { mine: LEVEL, theirs: LEVEL },
        outcomes: ['Loss', ...values.margins.map(({ name }) => name)],
        labels: LABELS,
        web: false,
        play({ mine, theirs }, dice) {
          const { outcome, effect } = conflict(mine, theirs, dice);
          return outcome === 'lose' ? 'Loss' : effect;
        },
      }),

      /** What one Trait adds to the cap, by its place among those that fit. */
      further: defineMechanic({
        inputs: { level: { range: LEVEL, default: 1 }, place: '1+' },
        formats: { place: 'ordinal', share: 'fraction' },
        web: false,
        play: ({ level, place }) => ({ adds: worth(level, place - 1), share: 1 / divisorAfter(place - 1) }),
      }),

      combine: defineMechanic({
        inputs: { first: LEVEL, second: OPTIONAL, third: OPTIONAL, fourth: OPTIONAL },
        title: 'Your cap, with further Traits',
        description: 'Give the Level of each Trait that fits, in any order.',
        rule: 'further-traits',
        says: 'You may commit up to @cap. If you commit them all, you roll @notation.',
        web: {
          labels: {
            first: 'First Trait',
            second: 'Second Trait',
            third: 'Third Trait',
            fourth: 'Fourth Trait',
          },
        },
        play({ first, second, third, fourth }) {
          const { adds, cap } = capOf(bestFirst([first, second, third, fourth]));
          return { adds, cap, notation: chart(cap).notation };
        },
      }),

      trouble: defineMechanic({
        inputs: { mine: LEVEL, theirs: LEVEL, added: LEVEL },
        outcomes: OUTCOMES,
        labels: { ...LABELS, added: 'Dice added', paid: 'Average pay' },
        title: 'A Conflict with Trouble',
        description:
          'Add dice to the other side, up to your Trouble’s Level. If you lose, your pool gains the margin.',
        rule: 'conflicts.md#trouble',
        says: saysAlso(
          'Tell how you overcame the Trouble.',
          'The Trouble pays nothing.',
          'Your pool gains @paid, and so does the GM’s.',
        ),
        web: {
          ...ON_THE_WEB,
          odds: ['outcome', 'paid'],
          labels: { ...ON_THE_WEB.labels, added: 'Trouble dice', paid: 'Dice you gain' },
        },
        play({ mine, theirs, added }, dice) {
          const against = theirs + added;
          const result = conflict(mine, against, dice);
          const paid = added > 0 && result.outcome === 'lose' ? result.margin : 0;
          return { ...result, against, paid, gmPaid: paid, variantPaid: added };
        },
      }),

      collateral: defineMechanic({
        // With no `rolling` dice, the surroundings take their fixed score.
        inputs: { mine: LEVEL, theirs: LEVEL, rank: '1+', rolling: OPTIONAL },
        outcomes: OUTCOMES,
        labels: { ...LABELS, rank: 'Rank of the surroundings' },
        title: 'A Conflict with collateral damage',
        description: 'The surroundings take their fixed score, unless the GM gives them dice to roll.',
        rule: 'collateral-damage',
        says: saysAlso(SPILL, SPILL, SPILL),
        web: {
          dice: [...ON_THE_WEB.dice, 'The surroundings’ dice'],
          odds: ['outcome', 'damage'],
          labels: { ...ON_THE_WEB.labels, rolling: 'Dice for the surroundings' },
        },
        play({ mine, theirs, rank, rolling }, dice) {
          const result = conflict(mine, theirs, dice);
          const highest = Math.max(result.myTotal, result.theirTotal);
          const score = rolling > 0 ? dice.highest(rolling, values.die) + bonusOf(rank) : scoreOf(rank);
          return { ...result, highest, score, damage: Math.max(0, highest - score) };
        },
      }),

      /** `banked` dice come from an earlier win; `banks` is what this one could put by. */
      pump: defineMechanic({
        inputs: { mine: LEVEL, theirs: LEVEL, banked: OPTIONAL },
        outcomes: OUTCOMES,
        labels: LABELS,
        title: 'Pumping it',
        description: 'Add any dice that you banked from an earlier win. Your Traits put no cap on them.',
        rule: 'pumping-it',
        says: { ...SAYS, win: `${SAYS.win} You may give up that effect, and bank @banks instead.` },
        web: { ...ON_THE_WEB, labels: { ...ON_THE_WEB.labels, banked: 'Banked dice' } },
        play({ mine, theirs, banked }, dice) {
          const level = mine + banked;
          const result = conflict(level, theirs, dice);
          return { ...result, level, banks: result.outcome === 'win' ? result.margin : 0 };
        },
      }),

      /** Two separate sides against one, who rolls only once. */
      gang: defineMechanic({
        inputs: { first: LEVEL, second: LEVEL, lone: LEVEL },
        title: 'Ganging up',
        description:
          'Two sides against you. Each side rolls once, and you compare the totals a pair at a time.',
        rule: 'ganging-up',
        says: 'With a Rank bonus of @bonuses.lone, you total @totals.lone. The first side adds @bonuses.first and totals @totals.first: @againstFirst.verdict. The second adds @bonuses.second and totals @totals.second: @againstSecond.verdict.',
        web: {
          dice: ['First side’s dice', 'Second side’s dice', 'Your dice'],
          odds: ['againstFirst.outcome', 'againstSecond.outcome'],
          labels: {
            first: 'First side commits',
            second: 'Second side commits',
            lone: 'Dice you commit',
            'againstFirst.outcome': 'Against the first side',
            'againstSecond.outcome': 'Against the second side',
          },
        },
        play({ first, second, lone }, dice) {
          const totals = {
            first: roll(first, dice).total,
            second: roll(second, dice).total,
            lone: roll(lone, dice).total,
          };
          const against = (total: number) => {
            const [held, fell, margin] = [
              totals.lone > total,
              totals.lone < total,
              Math.abs(totals.lone - total),
            ];
            const outcome = held ? 'You win' : fell ? 'You lose' : effectOf(0);
            const verdict =
              margin > 0
                ? `${outcome.toLowerCase()} by a margin of ${margin} (${effectOf(margin)})`
                : outcome;
            return { held, fell, margin, outcome, verdict };
          };
          const bonuses = { first: chart(first).bonus, second: chart(second).bonus, lone: chart(lone).bonus };
          return {
            totals,
            bonuses,
            againstFirst: against(totals.first),
            againstSecond: against(totals.second),
          };
        },
      }),

      /** A side with a leader, whose Trait counts in full however good the helpers are. */
      led: defineMechanic({
        inputs: { leader: LEVEL, helper: LEVEL, other: OPTIONAL, theirs: LEVEL },
        outcomes: OUTCOMES,
        labels: LABELS,
        title: 'Following a leader',
        description:
          'The leader rolls for the whole side, and each helper’s Trait counts as a further Trait.',
        rule: 'following-a-leader',
        says: SAYS,
        web: {
          ...ON_THE_WEB,
          show: ['cap'],
          labels: {
            leader: 'Leader’s Level',
            helper: 'Helper’s Level',
            other: 'Second helper’s Level',
            theirs: ON_THE_WEB.labels.theirs,
            cap: 'Dice you commit',
          },
        },
        play({ leader, helper, other, theirs }, dice) {
          const { adds, cap } = capOf([leader, ...bestFirst([helper, other])]);
          return { ...conflict(cap, theirs, dice), adds, cap };
        },
      }),
    },

    claims: {
      championBeatsPeasant: defineClaim({
        inputs: { champion: '1+', peasant: '1+' },
        holds: ({ champion, peasant }, fact) =>
          rankOf(champion) - rankOf(peasant) < values.championLead ||
          fact('conflict.win', { mine: champion, theirs: peasant }).equals(1),
      }),

      higherIsNeverWorse: defineClaim({
        inputs: { level: '1+' },
        holds({ level }, fact) {
          const totals = Array.from({ length: chart(level).bonus + values.die }, (_, n) => `${n + 1}+`);
          return totals.every((total) =>
            fact('roll.total', { level, total }).gte(fact('roll.total', { level: level - 1, total })),
          );
        },
      }),

      equalsAreAtMostDecisive: defineClaim({
        inputs: { mine: '1+', theirs: '1+' },
        holds({ mine, theirs }, fact) {
          if (rankOf(mine) !== rankOf(theirs)) return true;
          const decisive = values.margins.find(({ name }) => name === 'Decisive');
          return fact('conflict.margin', { mine, theirs, total: `${decisive?.margin}-` }).equals(1);
        },
      }),

      onlyTheGapMatters: defineClaim({
        inputs: { mine: '1+', theirs: '1+' },
        holds({ mine, theirs }, fact) {
          const { levels } = values.rank;
          const aRankUp = fact('conflict.win', { mine: mine + levels, theirs: theirs + levels });
          return aRankUp.equals(fact('conflict.win', { mine, theirs }));
        },
      }),
    },

    characters: {
      fields: {
        name: 'text',
        kind: 'text',
        traits: { list: { group: { name: 'text', level: '1+' } } },
        troubles: { list: { group: { name: 'text', level: '1+', history: { text: true } } } },
      },

      check(character: Character, refuse) {
        const { points, top, middle, leastTroubles } = values.creation;
        const spent = spentBy(character);
        if (spent !== points)
          refuse('points', `it spends ${spent} points, and must spend ${points}`, ['traits']);

        const all = (['traits', 'troubles'] as const).flatMap((list) =>
          character[list].map(({ name, level }, index) => ({
            name,
            rank: rankOf(level),
            path: [list, index],
          })),
        );
        const limit = (rule: string, { rank, most }: Limit, below: number) => {
          for (const { name, path } of all.filter((one) => one.rank >= rank && one.rank < below).slice(most))
            refuse(rule, `${name} is over the limit of ${most} at Rank ${rank}`, path);
        };
        limit('top Rank', top, Infinity);
        limit('middle Rank', middle, top.rank);

        const { troubles } = character;
        if (troubles.length < leastTroubles)
          refuse('Troubles', `it has ${troubles.length}, and needs at least ${leastTroubles}`, ['troubles']);
        for (const [index, { name, history }] of troubles.entries())
          if (history.trim() === '') refuse('history', `${name} has no history`, ['troubles', index]);
      },

      derive(character: Character) {
        const written = (trait: Trait) => ({ ...trait, notation: chart(trait.level).notation });
        return {
          traits: character.traits.map(written),
          troubles: character.troubles.map(written),
          spent: spentBy(character),
          spentOnTroubles: spentBy({ ...character, traits: [] }),
          troubleDice: levelsOf(character.troubles),
        };
      },
    },
  };
});
