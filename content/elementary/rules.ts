import { type Dice, defineClaim, defineGame, defineMechanic, defineProcess } from 'rulepress';

interface Values {
  die: number;
  stats: string[];
  elements: string[];
  party: { fewest: number; most: number };
  pools: { stat: number; dice: number; keep: string }[];
  successFrom: number;
  instability: { start: number; afterCascade: number; perPartial: number; exploitUnder: number };
  gmMoves: { kind: string; target: string }[];
  outlook: { rolls: number; tipping: { players: number; never: number; always: number }[] };
}

/** Everyone's Instability, in seating order from the character who rolls. */
type Party = readonly number[];

/** Names `count` of the allies, by their seats. */
type ChooseAllies = (seats: number[], count: number) => number[];

type Character = { name: string; element: string } & Record<string, string | number>;

const OUTCOMES = ['miss', 'partial', 'success'] as const;

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

const rotate = <T>(items: readonly T[], by: number): T[] => [...items.slice(by), ...items.slice(0, by)];

function subsets(items: number[], size: number): number[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) =>
    subsets(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

export default defineGame((values: Values) => {
  const scores = values.pools.map((pool) => pool.stat);
  const statFields = values.stats.map((name) => name.toLowerCase());
  const seats = values.elements.map((name) => name.toLowerCase());

  const stat = `${Math.min(...scores)}..${Math.max(...scores)}`;
  const instability = `${Math.min(values.instability.start, values.instability.afterCascade)}+`;
  const players = `${values.party.fewest}-${values.party.most}`;
  const exploit = { choices: [false, true], default: false } as const;

  /** `wantsToExploit` is ignored where the rules forbid it. */
  function roll(score: number, current: number, wantsToExploit: boolean, dice: Dice) {
    const pool = values.pools.find((candidate) => candidate.stat === score);
    if (!pool) throw new Error(`no pool is listed for a stat of ${score}`);
    const kept = dice[pool.keep.endsWith('lowest') ? 'lowest' : 'highest'](pool.dice, values.die);
    const exploited = wantsToExploit && current < values.instability.exploitUnder;
    const bonus = exploited ? current : 0;
    const result = kept + bonus;
    const outcome = result <= current ? 'miss' : result >= values.successFrom ? 'success' : 'partial';
    return { outcome, dice: pool.dice, kept, bonus, result, cascades: exploited || outcome === 'miss' };
  }

  /** What follows a roll, in the order of the book: first any cascade, then a partial success's point. */
  function priceOf({ outcome, cascades }: ReturnType<typeof roll>): string {
    const soft = `Instability goes up by ${values.instability.perPartial}, and the GM makes a soft move.`;
    if (!cascades) return outcome === 'partial' ? `Your ${soft}` : 'There is nothing to pay.';
    const first = `${outcome === 'miss' ? 'Your' : 'Since you exploited it, your'} Instability cascades, and the GM makes a move.`;
    return outcome === 'partial' ? `${first} Then your ${soft}` : first;
  }

  function cascade(points: number, partySize: number) {
    // With fewer points than allies, only that many allies receive.
    const recipients = Math.min(points, partySize - 1);
    const gives = Math.floor(points / recipients);
    const remainder = points % recipients;
    const keeps = values.instability.afterCascade + remainder;
    return { recipients, gives, remainder, keeps, severity: Math.min(points, values.gmMoves.length) };
  }

  function moveOf(severity: number) {
    const move = values.gmMoves[severity - 1];
    if (!move) throw new Error(`no GM move has severity ${severity}`);
    return move;
  }

  /** The party after a roll: first the cascade, if there is one, then a partial success's point. */
  function settle(party: Party, rolled: ReturnType<typeof roll>, choose: ChooseAllies): Party {
    const [current = 0] = party;
    const rise = rolled.outcome === 'partial' ? values.instability.perPartial : 0;
    if (!rolled.cascades) return [current + rise, ...party.slice(1)];
    const { recipients, gives, keeps } = cascade(current, party.length);
    const chosen = choose([...party.keys()].slice(1), recipients);
    return party.map((score, seat) =>
      seat === 0 ? keeps + rise : score + (chosen.includes(seat) ? gives : 0),
    );
  }

  function poolInWords(score: number): string {
    const pool = values.pools.find((candidate) => candidate.stat === score);
    if (!pool) return '';
    return pool.dice === 1 ? '1 die' : `${pool.dice} dice, keep ${pool.keep}`;
  }

  const partyLabels = Object.fromEntries(
    [...Array(values.party.most + 1).keys()].map((size) => [`players=${size}`, `Party of ${size}`]),
  );
  const seatInput = { range: instability, default: values.instability.start };

  return {
    mechanics: {
      roll: defineMechanic({
        inputs: { stat, instability, exploit },
        outcomes: OUTCOMES,
        labels: { 'exploit=false': 'Plain', 'exploit=true': 'Exploited' },
        formats: { stat: 'number' },
        title: 'Making a roll',
        description: `Roll when you try something risky, difficult or in doubt. You may exploit your Instability only while it is under ${values.instability.exploitUnder}.`,
        rule: 'making-a-roll',
        says: {
          miss: 'Your result of @result does not beat your Instability of @instability. @price',
          partial: 'Your result is @result. You do it, at a cost. @price',
          success: 'Your result is @result. You do what you set out to do. @price',
        },
        web: {
          show: ['kept', 'bonus'],
          odds: ['outcome', 'result'],
          dice: ['Your dice'],
          labels: {
            exploit: 'Kind of roll',
            partial: 'Partial success',
            kept: 'Die kept',
            bonus: 'Added by exploiting',
          },
        },
        play(inputs, dice) {
          const rolled = roll(inputs.stat, inputs.instability, inputs.exploit, dice);
          return { ...rolled, price: priceOf(rolled) };
        },
      }),

      cascade: defineMechanic({
        inputs: { instability, players },
        labels: {
          keeps: 'You end at',
          gives: 'Each gains',
          recipients: 'Allies',
          target: 'Falls on',
          ...partyLabels,
        },
        title: 'A cascade',
        description: 'Share out your Instability after a miss, or after you exploit it.',
        rule: 'cascades',
        says: 'Give @gives each to @recipients of your allies, and end at @keeps. The GM’s move has severity @severity: a @kind for @target.',
        web: { labels: { instability: 'Your Instability', players: 'Your party' } },
        play(inputs) {
          const shared = cascade(inputs.instability, inputs.players);
          const growth = shared.keeps + shared.gives * shared.recipients - inputs.instability;
          // What plain division would leave, which the book sets beside its ruling.
          const keepsIfDivided =
            values.instability.afterCascade + (inputs.instability % (inputs.players - 1));
          return { ...shared, ...moveOf(shared.severity), growth, keepsIfDivided };
        },
      }),

      /**
       * A roll and all that follows from it, in a full party. Each element's input is that character's
       * Instability. Where allies must be picked, the points go round the table starting at `first`.
       */
      turn: defineMechanic({
        inputs: {
          who: seats,
          stat,
          exploit,
          first: { choices: seats, default: seats[0] },
          fire: seatInput,
          earth: seatInput,
          water: seatInput,
          air: seatInput,
        },
        outcomes: OUTCOMES,
        labels: Object.fromEntries(seats.map((seat) => [seat, 'Instability'])),
        formats: { stat: 'number' },
        web: false,
        play(inputs, dice) {
          const order = rotate(seats, seats.indexOf(inputs.who));
          const party = order.map((seat) => Number(inputs[seat as keyof typeof inputs]));
          const [before = 0] = party;
          const rolled = roll(inputs.stat, before, inputs.exploit, dice);
          const after = settle(party, rolled, (allies, count) =>
            rotate(allies, Math.max(allies.indexOf(order.indexOf(inputs.first)), 0)).slice(0, count),
          );
          const shared = cascade(before, party.length);
          return {
            ...rolled,
            ...(rolled.cascades && { ...shared, ...moveOf(shared.severity) }),
            before,
            after: Object.fromEntries(order.map((seat, index) => [seat, after[index] ?? 0])),
            partyTotal: sum(after),
            growth: sum(after) - sum(party),
          };
        },
      }),

      forecast: defineProcess({
        inputs: { players, exploit, roll: '1+' },
        over: 'roll',
        web: false,
        labels: {
          'exploit=false': 'Never exploiting',
          'exploit=true': 'Always exploiting',
          instability: 'Total',
          ...partyLabels,
        },
        start: (inputs) => ({
          party: Array<number>(inputs.players).fill(values.instability.start),
          miss: false,
        }),
        step({ party }, inputs, dice) {
          const rolled = roll(dice.pick(scores), party[0] ?? 0, inputs.exploit, dice);
          const after = settle(party, rolled, (allies, count) => dice.pick(subsets(allies, count)));
          // The next player moves to the front, so that equal parties are equal states.
          return { party: rotate(after, 1), miss: rolled.outcome === 'miss' };
        },
        result: ({ party, miss }) => ({ miss, instability: sum(party) }),
      }),

      /** Numbers that follow from the values, for the text to print. */
      derived: defineMechanic({
        play: () => ({
          scores: values.pools.map((pool) => pool.stat),
          mostDice: Math.max(...values.pools.map((pool) => pool.dice)),
          partialUpTo: values.successFrom - 1,
          exploitUpTo: values.instability.exploitUnder - 1,
          worstSeverity: values.gmMoves.length,
        }),
      }),
    },

    claims: {
      missesNeverFall: defineClaim({
        inputs: { players, exploit: [false, true], roll: `2-${values.outlook.rolls}` },
        holds: (inputs, fact) =>
          fact('forecast.miss', inputs).gte(fact('forecast.miss', { ...inputs, roll: inputs.roll - 1 })),
      }),

      tippingPoints: defineClaim({
        inputs: { players, exploit: [false, true], roll: `1-${values.outlook.rolls}` },
        holds(inputs, fact) {
          const point = values.outlook.tipping.find((row) => row.players === inputs.players);
          if (!point) return false;
          const likely = fact('forecast.miss', inputs).gt('1/2');
          return likely === inputs.roll >= (inputs.exploit ? point.always : point.never);
        },
      }),

      exploitingTipsSooner: defineClaim({
        holds: () => values.outlook.tipping.every(({ never, always }) => always < never),
      }),

      /** Misses and partial successes account for all of a plain roll's growth. */
      plainRollsAddUp: defineClaim({
        inputs: { stat, instability: `${values.instability.start}-${values.die}` },
        holds: (inputs, fact) =>
          fact('turn.growth', { who: 'fire', stat: inputs.stat, fire: inputs.instability }).equals(
            fact('roll.miss', inputs).add(fact('roll.partial', inputs)),
          ),
      }),

      betterStatsMissLess: defineClaim({
        inputs: { stat: scores.slice(1), instability: `${values.instability.start}-${values.die - 1}` },
        holds: (inputs, fact) =>
          fact('roll.miss', inputs).lt(fact('roll.miss', { ...inputs, stat: inputs.stat - 1 })),
      }),
    },

    characters: {
      fields: {
        name: 'text',
        about: { text: true },
        element: values.elements,
        ...Object.fromEntries(statFields.map((field) => [field, stat])),
      },
      check(character: Character, refuse, earlier: readonly Character[]) {
        const left = values.pools.map((pool) => pool.stat);
        for (const field of statFields) {
          const index = left.indexOf(Number(character[field]));
          if (index >= 0) left.splice(index, 1);
          else refuse('stat spread', `deal out ${scores.join(', ')}, each to one stat`, [field]);
        }
        const rival = earlier.find(({ element }) => element === character.element);
        if (rival) refuse('one element each', `${rival.name} already commands ${rival.element}`, ['element']);
      },
      derive: (character: Character) => ({
        instability: values.instability.start,
        rolls: Object.fromEntries(statFields.map((field) => [field, poolInWords(Number(character[field]))])),
      }),
    },
  };
});
