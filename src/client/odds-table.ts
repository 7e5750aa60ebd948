import Fraction from 'fraction.js';
import { isSteps } from '../dice/chains/steps.js';
import { approximate, percent } from '../dice/chance.js';
import { inLowestTerms } from '../dice/lowest-terms.js';
import { addWeight, each } from '../dice/weighted.js';
import { writeDigits } from '../locale/numbers.js';
import { answerFrom } from '../rules/answer.js';
import type { FieldOdds, Mechanic, Results } from '../rules/mechanic.js';
import type { Data } from '../schema/data.js';
import { dig, pathOf } from '../schema/data.js';
import { find, findAll, pageLanguage, part } from './page.js';
import { answerShown, type Wording } from './wording.js';

const MAX_ROWS = 200;

const partOf = (result: Data, field: string): Data | undefined => dig(result, pathOf(field));

/** The fields to offer odds for, in order: the outcome, the total, then any others that depend on the dice. */
function fieldsToOffer({ outcomes }: Mechanic, results: Results): string[] {
  const fields = results.fields.toSorted((a, b) => Number(b === 'total') - Number(a === 'total'));
  const hasOutcome = outcomes.length > 0 || results.oddsOf('outcome') !== undefined;
  const offered = [
    ...(hasOutcome ? ['outcome'] : []),
    ...fields.filter((field) => !results.isFixed?.(field)),
  ];
  return offered.length > 0 ? offered : fields;
}

/** The exact odds of one mechanic, a field at a time. */
export class OddsTable {
  private readonly picker: HTMLSelectElement;
  private results?: Results;
  private chosen?: string;
  private rolled?: Data;

  constructor(
    private readonly holder: HTMLElement,
    private readonly mechanic: Mechanic,
    private readonly wording: Wording,
    /** Runs work that may pass a limit, and shows why if it does. */
    attempt: (work: () => void) => void,
  ) {
    this.picker = find('select', holder);
    this.picker.onchange = () => {
      this.chosen = this.picker.value;
      attempt(() => this.draw());
    };
  }

  show(results: Results): void {
    this.results = results;
    this.rolled = undefined;
    const fields = fieldsToOffer(this.mechanic, results);
    this.picker.replaceChildren(
      ...fields.map(
        (field) => new Option(this.wording.label(field, fields), field, false, field === this.chosen),
      ),
    );
    this.draw();
    this.holder.hidden = false;
  }

  mark(rolled: Data | undefined): void {
    this.rolled = rolled;
    const field = this.picker.value;
    const text = rolled === undefined ? undefined : this.wording.value(field, partOf(rolled, field));
    for (const row of findAll('tbody tr', this.holder))
      row.classList.toggle('rp-chosen', find('th', row).textContent === text);
  }

  /** The weight of each value as it prints: outcomes in the book's order, and numbers in theirs. */
  private rowsOf(odds: FieldOdds, field: string): [text: string, weight: bigint][] {
    const listed = field === 'outcome' ? this.mechanic.outcomes : [];
    const weights = new Map<string, bigint>(listed.map((outcome) => [JSON.stringify(outcome), 0n]));
    each(odds, (value, weight) =>
      addWeight(
        weights,
        JSON.stringify(value instanceof Fraction ? value.valueOf() : (value ?? null)),
        weight,
      ),
    );
    const last = isSteps(odds) && odds.isOpen ? odds.outcomes.at(-1) : undefined;
    const rows = [...weights].map(([json, weight]) => ({ data: JSON.parse(json) ?? undefined, weight }));
    const likeliest = rows.length > MAX_ROWS ? rows.sort((a, b) => Number(b.weight - a.weight)) : rows;
    find('.rp-cut', this.holder).hidden = rows.length <= MAX_ROWS;
    const rank = (data: Data | undefined): number =>
      typeof data === 'number' || typeof data === 'boolean' ? Number(data) : -Number.MAX_VALUE;
    return likeliest
      .slice(0, MAX_ROWS)
      .sort((a, b) => rank(a.data) - rank(b.data))
      .map(({ data, weight }) => [
        `${this.wording.value(field, data)}${last !== undefined && data === last ? '+' : ''}`,
        weight,
      ]);
  }

  private draw(): void {
    const { results, holder } = this;
    if (!results) return;
    const field = this.picker.value;
    find('tbody', holder).replaceChildren();
    find('.rp-average', holder).hidden = true;
    const odds = results.oddsOf(field) as FieldOdds;
    const rows = this.rowsOf(odds, field);
    const weights = rows.map(([, weight]) => weight);
    const fractions = inLowestTerms({ ...odds, weights });
    const [most = 1n] = weights.toSorted((a, b) => Number(b - a));
    const drawn = rows.map(([text, n], index) => {
      const row = part('chance');
      find('th', row).textContent = text;
      find('.rp-percent', row).textContent = writeDigits(
        percent({ s: 1n, n, d: odds.total }),
        pageLanguage(),
      );
      find('.rp-exact span', row).textContent = fractions[index] ?? '';
      row.style.setProperty('--share', `${approximate({ s: 1n, n, d: most })}`);
      return row;
    });
    find('tbody', holder).replaceChildren(...drawn);
    const isNumber = odds.outcomes.every((value) => typeof value === 'number' || value instanceof Fraction);
    const mean = isNumber && answerFrom(this.mechanic, results, field);
    find('.rp-average', holder).hidden = !mean;
    find('.rp-average b', holder).textContent = mean ? answerShown(mean) : '';
    this.mark(this.rolled);
  }
}
