import { valuePhrases } from '../../locale/phrases/values.js';
import { filled } from '../../locale/tags.js';
import type { Fact } from '../fact.js';

/**
 * The words of a roll table's row that leads to another roll. The rules hold them in English, so that
 * they are one fact in every language, and they are translated as they are printed.
 */
export function leadText({ name, value }: Fact, language: string | undefined): string | undefined {
  if (typeof value !== 'string' || !/\.rows\.\d+\.result$/.test(name)) return undefined;
  const { rollAgain, rollOn } = valuePhrases(language);
  if (value === 'Roll again') return rollAgain;
  const table = /^Roll on (\p{Lu}.*)$/u.exec(value)?.[1];
  return table && filled(rollOn, { table });
}
