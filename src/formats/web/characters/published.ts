// The characters and creation rules that go into the web edition, with no more than a player needs.
import { belongsElsewhere } from '../../../book/characters.js';
import type { Book } from '../../../book/load.js';
import { Problem } from '../../../diagnostics/problem.js';
import { wordsOf } from '../../../html/elements.js';
import type { RenderContext } from '../../../render/context.js';
import { undeclaredNames } from '../../../rules/characters/creation.js';
import { Draft } from '../../../rules/characters/draft.js';
import {
  isWithin,
  keyLike,
  leavesOf,
  specBelow,
  wholeOf,
  withValue,
} from '../../../rules/characters/paths.js';
import { PLAYBOOK_KEY } from '../../../rules/characters/playbooks.js';
import type { Creation } from '../../../rules/characters/review.js';
import { needsOf, readsHidden, rulesWith } from '../../../rules/collections/needed.js';
import type { CreationSpec } from '../../../rules/rules-schema.js';
import { type Data, type Group, pathOf } from '../../../schema/data.js';
import type { Handout } from '../../handouts/handout.js';
import { checkLanguages, translationFor } from '../offers.js';
import type { MakerData } from './maker-data.js';

/** As with a mechanic, a translation shows no words of the book's own language. */
function inOwnLanguage({ says, translations, ...rest }: CreationSpec, book: Book): CreationSpec {
  const [, translation] = translationFor(translations, book);
  return { ...rest, says: { ...(!book.edition?.isTranslation && says), ...translation?.says } };
}

/** `fields` are the names on the sheets. */
export function creationFor(
  book: Book,
  fields: readonly string[],
  { rules, report }: RenderContext,
): Pick<MakerData, 'creation'> & { isCoded: boolean } {
  if (!rules?.creation) return { isCoded: false };
  const { data, placeOf } = rules.source.yaml;
  checkLanguages(
    { data: data.characters ?? {}, placeOf: (path) => placeOf(['characters', ...path]) },
    book,
    report,
  );
  const had = [
    ...fields.map((name) => pathOf(name)[0] as string),
    ...Object.values(rules.characters).flatMap((character) => Object.keys(character)),
  ];
  const undeclared = (data.characters ? undeclaredNames(data.characters, data.values) : []).filter((name) =>
    keyLike(name, had),
  );
  const isStrict = !data.characters;
  // A book with no character file has not run these rules yet. This also notes the values that they read.
  const { faults } = rules.engine.run(
    'characters',
    () => new Draft({}, { ...rules.creation, undeclared, isStrict } as Creation),
  );
  for (const fault of book.characters.size === 0 ? faults : []) {
    if (fault.kind !== 'failed' || !(fault.error instanceof Problem)) continue;
    const { message, details } = fault.error;
    const place = details.place ?? placeOf(['characters']);
    report.warn(place, 'unclear-rule', `no character can be checked: ${message}`, details.hint ?? '');
  }
  const users = isStrict ? Object.keys(rules.characters).map((id) => `characters.${id}`) : [];
  const needs = needsOf(['characters', ...users], rules);
  if (readsHidden(needs, rules)) return { creation: { undeclared, isStrict }, isCoded: false };
  const needed = rulesWith(rules, needs, rules.values);
  // Code may read any value for a character that the book never tried.
  const values = needs.isCoded && !book.edition ? rules.values : needed.values;
  const characters = data.characters && inOwnLanguage(data.characters, book);
  return {
    creation: { rules: { ...needed, values, characters }, undeclared, isStrict },
    isCoded: needs.isCoded,
  };
}

/** Those filled into one of `sheets`. What neither a sheet shows nor the rules read, such as a GM's note, is left out. */
export function readyMadeFor(
  book: Book,
  sheets: readonly Handout[],
  handouts: readonly Handout[],
  fields: readonly string[],
  { rules }: RenderContext,
): Group[] {
  const declared = { group: rules?.creation?.fields ?? {} };
  const named = fields.map((name) => pathOf(name).slice(0, 1));
  return [...book.characters].flatMap(([id, file]): Group[] => {
    const filled = sheets.flatMap(({ name }) =>
      handouts.filter((one) => one.family === name && one.character === id),
    );
    if (filled.length === 0 || belongsElsewhere(id, file, sheets, book.allSheets)) return [];
    const printed = wordsOf({ type: 'root', children: filled.flatMap(({ nodes }) => nodes) });
    const whole = wholeOf(file.written());
    const isWanted = ([path, value]: ReturnType<typeof leavesOf>[number]): boolean =>
      path.reduce(specBelow, declared) !== undefined ||
      /^name$/i.test(path.join()) ||
      named.some((name) => isWithin(path, name)) ||
      (typeof value === 'string' && !PLAYBOOK_KEY.test(path[0] as string) && printed.includes(value));
    const kept = leavesOf(whole)
      .filter((leaf) => !isWanted(leaf))
      .reduce<Data>((rest, [path]) => withValue(rest, path, undefined) as Data, whole) as Group;
    return [sheets.length > 1 ? { ...kept, sheet: filled.map(({ family }) => family) } : kept];
  });
}
