import { approximate, percent } from '../dice/chance.js';
import { inLowestTerms } from '../dice/lowest-terms.js';
import { addWeight, each, type Weighted } from '../dice/weighted.js';
import { answerFrom, fieldsOf } from '../rules/answer.js';
import { formatFact } from '../rules/format.js';
import type { Mechanic } from '../rules/mechanic.js';
import type { Data } from '../schema/data.js';
import { dig, isGroup, pathOf } from '../schema/data.js';
import { find, findAll, part } from './page.js';
import type { Wording } from './wording.js';

const MAX_ROWS = 200;

const partOf = (result: Data, field: string): Data | undefined => dig(result, pathOf(field));

/** The fields to offer odds for, in order: the outcome, the total, then any others that depend on the dice. */
function fieldsToOffer(results: Weighted<Data>): string[] {
  const [first = ''] = results.outcomes;
  const varies = (field: string): boolean => {
    const once = JSON.stringify(partOf(first, field));
    return results.outcomes.some((result) => JSON.stringify(partOf(result, field)) !== once);
  };
  const fields = fieldsOf(results).sort((a, b) => Number(b === 'total') - Number(a === 'total'));
  const offered = [...(isGroup(first) && 'outcome' in first ? ['outcome'] : []), ...fields.filter(varies)];
  return offered.length > 0 ? offered : fields;
}

/** The exact odds of one mechanic, a field at a time. */
export class OddsTable {
  private readonly picker: HTMLSelectElement;
  private results?: Weighted<Data>;
  private chosen?: string;
  private rolled?: Data;

  constructor(
    private readonly holder: HTMLElement,
    private readonly mechanic: Mechanic,
    private readonly wording: Wording,
  ) {
    this.picker = find('select', holder);
    this.picker.onchange = () => {
      this.chosen = this.picker.value;
      this.draw();
    };
  }

  show(results: Weighted<Data>): void {
    this.results = results;
    this.rolled = undefined;
    const fields = fieldsToOffer(results);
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
  private rowsOf(results: Weighted<Data>, field: string): [text: string, weight: bigint][] {
    const listed = field === 'outcome' ? this.mechanic.outcomes : [];
    const weights = new Map<string, bigint>(listed.map((outcome) => [JSON.stringify(outcome), 0n]));
    each(results, (result, weight) =>
      addWeight(weights, JSON.stringify(partOf(result, field) ?? null), weight),
    );
    const rows = [...weights].map(([json, weight]) => ({ data: JSON.parse(json) ?? undefined, weight }));
    const likeliest = rows.length > MAX_ROWS ? rows.sort((a, b) => Number(b.weight - a.weight)) : rows;
    find('.rp-cut', this.holder).hidden = rows.length <= MAX_ROWS;
    const rank = (data: Data | undefined): number =>
      typeof data === 'number' || typeof data === 'boolean' ? Number(data) : -Number.MAX_VALUE;
    return likeliest
      .slice(0, MAX_ROWS)
      .sort((a, b) => rank(a.data) - rank(b.data))
      .map(({ data, weight }) => [this.wording.value(field, data), weight]);
  }

  private draw(): void {
    const { results, holder } = this;
    if (!results) return;
    const field = this.picker.value;
    const rows = this.rowsOf(results, field);
    const weights = rows.map(([, weight]) => weight);
    const fractions = inLowestTerms({ ...results, weights });
    const [most = 1n] = weights.toSorted((a, b) => Number(b - a));
    const drawn = rows.map(([text, n], index) => {
      const row = part('chance');
      find('th', row).textContent = text;
      find('.rp-percent', row).textContent = percent({ s: 1n, n, d: results.total });
      find('.rp-exact span', row).textContent = fractions[index] ?? '';
      row.style.setProperty('--share', `${approximate({ s: 1n, n, d: most })}`);
      return row;
    });
    find('tbody', holder).replaceChildren(...drawn);
    const isNumber = results.outcomes.every((result) => typeof partOf(result, field) === 'number');
    const mean = isNumber && answerFrom(this.mechanic, results, field);
    find('.rp-average', holder).hidden = !mean;
    find('.rp-average b', holder).textContent = mean
      ? formatFact({ ...mean, name: field, inputs: {}, uses: [] })
      : '';
    this.mark(this.rolled);
  }
}
