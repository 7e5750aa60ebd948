import type { Offer } from '../../formats/web/offer.js';
import { inEnglishWords } from '../../locale/number-words.js';
import { builtInHeading } from '../../locale/phrases/headings.js';
import { type Answer, answerFor } from '../../rules/fact.js';
import { formatAnswer, type Style } from '../../rules/format.js';
import { labelOf, type Mechanic } from '../../rules/mechanic.js';
import type { Choice, Data } from '../../schema/data.js';

/** What wording needs of the page. A worker is sent it. */
export interface Language {
  tag: string;
  yes: string;
  no: string;
}

/** A mechanic's names and values as the book would print them. */
export class Wording {
  private readonly mechanic: Mechanic;

  constructor(
    mechanic: Mechanic,
    { labels }: Offer,
    private readonly language: Language,
  ) {
    this.mechanic = { ...mechanic, labels: { ...mechanic.labels, ...labels } };
  }

  /** Adds the name in brackets if several of `names` share one label, as columns of different tables may. */
  label(name: string, names: readonly string[] = []): string {
    const { tag } = this.language;
    const label = labelOf(this.mechanic, name || 'result', tag);
    const shared = names.some((other) => other !== name && labelOf(this.mechanic, other, tag) === label);
    // A table has two kinds of odds for each thing in it: whether it is met, and how many are.
    const kind = builtInHeading(name.startsWith('amount.') ? 'amount' : 'chance', tag);
    const detail = this.mechanic.isTable && !this.isInput(name) ? kind : labelOf(undefined, name, tag);
    return shared && detail !== label ? `${label} (${detail})` : label;
  }

  private isInput(name: string): boolean {
    return this.mechanic.inputs.some((input) => input.name === name);
  }

  answer(answer: Answer, as?: Style): string {
    return formatAnswer(answer, { as, language: this.language.tag }, inEnglishWords);
  }

  value(name: string, data: Data | undefined): string {
    if (data === undefined) return '—';
    if (name === 'outcome') return labelOf(this.mechanic, String(data));
    if (typeof data === 'boolean') return data ? this.language.yes : this.language.no;
    if (Array.isArray(data)) return data.map((item) => this.value(name, item)).join(', ') || '—';
    return this.answer(answerFor(data), this.mechanic.formats[name]) || '—';
  }

  choice(name: string, choice: Choice): string {
    return this.mechanic.labels[`${name}=${choice}`] ?? this.value(name, choice);
  }
}
