import { startOf } from '../diagnostics/diagnostic.js';
import { Report } from '../diagnostics/report.js';
import * as gameApi from '../rules/game.js';
import { Rules } from '../rules/rules.js';
import type { RulesFile } from '../rules/rules-schema.js';
import type { RulesCode } from '../rules/source.js';
import { dataIn, pageLanguage } from './page.js';

declare global {
  /** rules.ts, as src/formats/web/scripts.ts wraps it. */
  var rulepressCode: ((module: object, require: () => unknown) => void) | undefined;
}

// The web edition has no source files, so every position is a placeholder.
const placeOf = () => startOf('');

function bookCode(): RulesCode | undefined {
  const module = { exports: {} as { default?: RulesCode['define'] } };
  try {
    globalThis.rulepressCode?.(module, () => gameApi);
  } catch {
    // rules.ts imports a Node module. The rolls of rules.yaml still work without it.
    return undefined;
  }
  const define = module.exports.default;
  return define && { define, placeOf, script: '' };
}

/** The same resolver that checked the book, over the same definitions. The build has tried them already. */
export const rulesFrom = (data: RulesFile, language: string): Rules =>
  new Rules({ yaml: { data, placeOf }, code: bookCode() }, new Report(), language, false);

export const bookRules = (data: RulesFile = dataIn('rp-rules')): Rules => rulesFrom(data, pageLanguage());
