// What the page holds about the book's sheets and creation rules.

import type { Range } from '../../dice/range.js';
import type { MakerData, SheetData } from '../../formats/web/characters/maker-data.js';
import type { MakerPhrases } from '../../locale/phrases/characters.js';
import { filled } from '../../locale/tags.js';
import { creationRules, type Describe, withNames } from '../../rules/characters/creation.js';
import { NO_RULES } from '../../rules/characters/draft.js';
import { namesSheet, sheetNamesIn } from '../../rules/characters/playbooks.js';
import type { Creation } from '../../rules/characters/review.js';
import { isExempt } from '../../rules/characters/ruled.js';
import { dig, type Group, pathOf } from '../../schema/data.js';
import { bookRules } from '../book-rules.js';
import { find, findAll, pageLanguage } from '../page.js';
import { numberShown } from '../rolling.js';
import { type Box, boxesIn, labelAt } from './boxes.js';

export interface Sheet extends SheetData {
  pages: DocumentFragment;
  boxes: Box[];
}

const SIGNS: Record<string, string> = { '!=': '≠', '<=': '≤', '>=': '≥', '*': '×', '-': '−' };

export class Game {
  private readonly data: MakerData = JSON.parse(find('#rp-maker').textContent ?? '');
  readonly title = this.data.book;
  readonly readyMade = this.data.readyMade;
  readonly sheets: Sheet[] = findAll<HTMLTemplateElement>('template.rp-sheet').map(({ content }, index) => ({
    ...(this.data.sheets[index] as SheetData),
    pages: content,
    boxes: boxesIn(content),
  }));
  readonly boxes = this.sheets.flatMap(({ boxes }) => boxes);
  readonly creation = this.creationRules();

  say(phrase: keyof MakerPhrases, values: Record<string, unknown> = {}): string {
    return filled(this.data.phrases[phrase], values);
  }

  rangeShown({ min, max }: Range): string {
    const ends = { min: numberShown(min), max: numberShown(max) };
    if (min === max) return ends.min;
    return this.say(max === Infinity ? 'atLeast' : min === -Infinity ? 'atMost' : 'between', ends);
  }

  /** As in a build, a character that names none is on every sheet. */
  sheetsOf(character: Group): Sheet[] {
    const names = sheetNamesIn(character);
    const named = this.sheets.filter((sheet) => names.some((name) => namesSheet(name, sheet)));
    return named.length > 0 ? named : this.sheets;
  }

  /** A ship's sheet, or a crew's, has no creation rules. */
  creationOf(character: Group): Creation {
    const own = this.sheetsOf(character).flatMap(({ boxes }) => boxes);
    return isExempt(own, this.boxes, this.creation.fields) ? NO_RULES : this.creation;
  }

  /** Whether the author has put a rule in a sentence, which then needs no title. */
  hasSaying(rule: string): boolean {
    return Object.hasOwn(this.data.creation?.rules?.characters?.says ?? {}, rule);
  }

  /** The sheet's labels stand for the rules' names, and the game's values are filled in. */
  private describer(values: Group, own: object): Describe {
    return (breach, shown) => {
      const isValue = (name: string): boolean =>
        !Object.hasOwn(own, pathOf(name)[0] as string) && dig(values, pathOf(name)) !== undefined;
      const inWords = (typed: string): string =>
        typed.replace(/"[^"]*"|'[^']*'|@[\p{L}\d_.]+|[!<>]=|[*-]|\b(?:and|or|not)\b/gu, (token) => {
          if (/^["']/.test(token)) return token.slice(1, -1);
          if (token[0] !== '@') return SIGNS[token] ?? this.say(token as 'and');
          return withNames(token, (name) =>
            isValue(name) ? shown(name) : labelAt(pathOf(name), this.boxes),
          );
        });
      if ('condition' in breach) return this.say('condition', { condition: inWords(breach.condition) });
      const sum = numberShown(Number(Number(breach.sum).toFixed(2)));
      return this.say('sum', { what: inWords(breach.of), sum, range: this.rangeShown(breach.range) });
    };
  }

  private creationRules(): Creation {
    if (!this.data.creation) return NO_RULES;
    const { rules: file, ...kind } = this.data.creation;
    const [rules, typed] = [file && bookRules(file), file?.characters];
    const spec =
      rules && typed
        ? creationRules(
            typed,
            rules.settingFor('characters'),
            pageLanguage(),
            this.describer(rules.values, { ...typed.fields, ...typed.derive }),
          )
        : rules?.creation;
    const cannotRun = (): never => {
      throw new Error('the page does not have these rules');
    };
    return { ...((spec as Creation | undefined) ?? { fields: {}, check: cannotRun }), ...kind };
  }
}
