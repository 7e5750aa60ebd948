import type { Place } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import type { Report } from '../../diagnostics/report.js';
import { vocabularyOf } from '../../locale/languages.js';
import type { Vocabulary } from '../../locale/vocabulary.js';
import { isList } from '../../schema/data.js';
import type { Fact } from '../fact.js';
import { countOf } from '../format.js';
import type { Mention } from '../mention.js';
import type { Rules } from '../rules.js';
import { correctedLabel } from './corrected.js';
import { compareLabel, type LabelOptions, type Verdict } from './label.js';

/** An author's own words for a fact. */
export interface Typed {
  text: string;
  place: Place;
  /** The hint to give if the words are out of date. */
  hint: string;
  percent?: boolean;
  /** The text just outside it. */
  before?: string;
  after?: string;
}

// A dash after a word or number is a range or a subtraction, and no part of the number.
const JOINED_BEFORE = /(?:(?<![\p{L}\d)\]}%-])[-−–]|\d[\d,]*\.?)$/u;
const JOINED_AFTER = /^(?:(?:[.,]?\d+)+%?|%|[kKM](?![\p{L}\d])|[⁰¹²³⁴-⁹¼-¾⅐-⅞]+)/u;

/** A reader sees one number in `-:is[3]` or `:is[5]k`. */
function asRead({ text, before = '', after = '' }: Typed, fact: Fact, { cardinals }: Vocabulary): string {
  if (fact.kind === 'data') return text;
  const word = `${/\p{L}+-$/u.exec(before.slice(-20))?.[0] ?? ''}${text}${/^\p{L}*/u.exec(after)?.[0]}`;
  if (cardinals.get(word.toLowerCase().replace('-', ' ')) !== undefined) return word;
  const lead = /^[\d+−–-]/.test(text) ? JOINED_BEFORE.exec(before.slice(-20))?.[0] : '';
  const tail = /\d$/.test(text) ? JOINED_AFTER.exec(after.slice(0, 20))?.[0] : '';
  return `${lead ?? ''}${text}${tail ?? ''}`;
}

function verdictOn(label: string, fact: Fact, options: LabelOptions): Verdict | Problem {
  try {
    return compareLabel(label, fact, options);
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

const isTrue = (verdict: Verdict | Problem): boolean =>
  !(verdict instanceof Problem) && verdict.correction === undefined;

/** Reports words that no longer say what the rules do, or that cannot be checked. */
export function checkTyped(typed: Typed, fact: Fact, rules: Rules, report: Report): Mention {
  const { text, place, percent } = typed;
  const options = { words: vocabularyOf(rules.language), percent };
  const label = asRead(typed, fact, options.words);
  const verdict = verdictOn(label, fact, options);
  let corrected: string | undefined;
  if (verdict instanceof Problem) report.error(place, verdict.code, verdict.message, verdict.details);
  else if (verdict.correction !== undefined) {
    const counts = isList(fact.value) && isTrue(verdictOn(label, countOf(fact), options));
    const advice = counts ? 'to check how many there are, add as=count' : verdict.hint;
    report.error(place, 'stale-value', `the text says "${label}", the rules give ${verdict.correction}`, {
      hint: advice && label === text ? `${advice}; or else ${typed.hint}` : typed.hint,
      ...rules.engine.origins(fact.uses),
    });
    corrected = correctedLabel(text, verdict.correction, fact, options.words, (other) =>
      isTrue(verdictOn(asRead({ ...typed, text: other }, fact, options.words), fact, options)),
    );
  } else if (verdict.warning) {
    const { code, message, hint } = verdict.warning;
    report.warn(place, code, message, hint);
  }
  const textFor = (other: Fact): string => (verdictOn(label, other, options) as Verdict).correction ?? text;
  return { fact, text, typed: true, place, textFor, corrected };
}
