import { inEnglishWords } from '../locale/number-words.js';
import { type Answer, answerFor } from '../rules/fact.js';
import { type Format, formatAnswer } from '../rules/format.js';
import { labelOf, type Mechanic } from '../rules/mechanic.js';
import type { Choice, Data } from '../schema/data.js';
import { dig, isGroup, leafNames, pathOf } from '../schema/data.js';
import { pageLanguage } from './page.js';

export const answerShown = (answer: Answer, { as }: Format = {}): string =>
  formatAnswer(answer, { as, language: pageLanguage() }, inEnglishWords);

/** A mechanic's names and values as the book would print them. `words` are those of the page's language. */
export class Wording {
  constructor(
    private readonly mechanic: Mechanic,
    private readonly words: DOMStringMap,
  ) {}

  /** Adds the name in brackets if several of `names` share one label, as columns of different tables may. */
  label(name: string, names: readonly string[] = []): string {
    if (name === '') return this.words.result ?? '';
    const language = pageLanguage();
    const label = labelOf(this.mechanic, name, language);
    const shared = names.some((other) => other !== name && labelOf(this.mechanic, other, language) === label);
    return shared ? `${label} (${labelOf(undefined, name, language)})` : label;
  }

  value(name: string, data: Data | undefined): string {
    if (data === undefined) return '—';
    if (name === 'outcome') return labelOf(this.mechanic, String(data));
    if (typeof data === 'boolean') return this.words[String(data)] ?? '';
    if (Array.isArray(data)) return data.map((item) => this.value(name, item)).join(', ') || '—';
    return answerShown(answerFor(data), { as: this.mechanic.formats[name] }) || '—';
  }

  choice(name: string, choice: Choice): string {
    return this.mechanic.labels[`${name}=${choice}`] ?? this.value(name, choice);
  }

  /** Each part of a result but its outcome, with its label. */
  parts(result: Data): [label: string, value: string][] {
    const names = leafNames(result).filter((name) => name !== 'outcome');
    return names.map((name) => [this.label(name, names), this.value(name, dig(result, pathOf(name)))]);
  }

  outcome(result: Data): string | undefined {
    return isGroup(result) && result.outcome !== undefined
      ? this.value('outcome', result.outcome)
      : undefined;
  }
}
