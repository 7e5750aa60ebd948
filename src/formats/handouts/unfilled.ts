// Warns of what a character has that its sheets were meant to show, and do not.
import type { Book } from '../../book/load.js';
import type { Yaml } from '../../book/yaml.js';
import { startOf } from '../../diagnostics/diagnostic.js';
import type { Report } from '../../diagnostics/report.js';
import { nearest, suggest } from '../../diagnostics/suggest.js';
import { hasClass, wordsOf } from '../../html/elements.js';
import type { RenderContext } from '../../render/context.js';
import { type FieldPath, isWithin, keyLike, locate, valueAt, wholeOf } from '../../rules/characters/paths.js';
import { PLAYBOOK_KEY } from '../../rules/characters/playbooks.js';
import { slotFinder, unplaced } from '../../rules/characters/slots.js';
import { type Data, type Group, pathInto } from '../../schema/data.js';
import { copyWith } from './copies.js';
import type { Field } from './fields.js';
import type { Handout } from './handout.js';

interface Subject {
  who: string;
  character: Group;
  file: Yaml;
  /** The fields of its own sheets. */
  fields: Field[];
}

const isNumber = (key: string): boolean => /^\d+$/.test(key);
const anyRow = (path: FieldPath): FieldPath => path.map((key) => (isNumber(key) ? '#' : key));

/** A list's item as a whole, or else the value itself. */
const itemOf = (path: FieldPath): FieldPath => path.slice(0, path.findIndex(isNumber) + 1 || undefined);

const wordsOutsideFields = (sheets: readonly Handout[]): string =>
  wordsOf({
    type: 'root',
    children: sheets.flatMap(({ nodes }) =>
      copyWith(nodes, (node) => (hasClass(node, 'field-value') ? [] : node)),
    ),
  });

/** `near` are the fields that the value may have been meant for. */
function warnOfValue(path: FieldPath, value: Data, near: Field[], subject: Subject, report: Report): void {
  const { who, character, file, fields } = subject;
  const own = near.filter((field) => fields.includes(field));
  const warn = (at: FieldPath, message: string, hint: string): void =>
    report.warn(file.placeOf(pathInto(character, at.join('.'))), 'unfilled-field', message, hint);
  const exact = own.filter(
    (field) =>
      isWithin(path, locate(character, field.path)) &&
      (field.tick?.is !== undefined || field.path.length === path.length),
  );
  const [first] = exact;
  if (first?.tick) {
    const choices = exact.flatMap(({ tick }) => tick?.is ?? []);
    const plain = first.tick.step ? `write a number from 0 to ${exact.length}` : 'write true or false';
    const message = `${who} has "${value}" for ${first.path.join('.')}, which no box offers`;
    warn(path, message, choices.length > 0 ? suggest(`${value}`, choices) : plain);
    return;
  }
  const deeper = own.find((field) => isWithin(field.path, path));
  const at = own.some((field) => isWithin(field.path, itemOf(path))) ? path : itemOf(path);
  const hint = deeper
    ? `its field is ${deeper.path.join('.')}, so write { ${deeper.path[path.length]}: ${value} }`
    : 'add a field for it to the sheet, or take it out';
  warn(at, `the sheet of ${who} has no place for ${at.join('.')}`, hint);
}

function warnOfNames({ who, character, file, fields }: Subject, all: Field[], report: Report): void {
  const known = all.map(({ path }) => path[0] ?? '');
  const spare = Object.keys(character).filter((key) => !PLAYBOOK_KEY.test(key) && !keyLike(key, known));
  for (const { path, byPlace, file: page } of fields) {
    const [first = ''] = path;
    if (byPlace && keyLike(byPlace, spare)) {
      const message = `${byPlace} goes by position, and will move when the sheet changes`;
      report.warn(file.placeOf([byPlace]), 'unfilled-field', message, `write "${first}" instead`);
    }
    if (valueAt(character, [first]) !== undefined || first.length < 4 || /\d/.test(first)) continue;
    const likely = nearest(first, spare);
    if (likely?.[0]?.toLowerCase() !== first[0]?.toLowerCase()) continue;
    const message = `${who} does not fill the field "${first}"`;
    report.warn(startOf(page), 'unfilled-field', message, `did you mean "${likely}"?`);
  }
}

export function checkFilled(
  book: Book,
  handouts: readonly Handout[],
  { rules, report }: RenderContext,
): void {
  const blanks = handouts.filter(({ kind, character }) => kind === 'sheet' && character === undefined);
  const all = blanks.flatMap(({ fields }) => fields);
  const declared = Object.keys(rules?.creation?.fields ?? {});
  for (const [id, file] of book.characters) {
    const sheets = handouts.filter((one) => one.character === id);
    if (sheets.length === 0) continue;
    const [character, fields] = [rules?.characters[id] as Group, sheets.flatMap((one) => one.fields)];
    const subject = {
      who: typeof character.name === 'string' ? character.name : id,
      character,
      file,
      fields,
    };
    warnOfNames(subject, all, report);
    const [slotsAt, typed] = [slotFinder(fields, character), wholeOf(file.data)];
    for (const [path, value] of unplaced(character, fields)) {
      // A field for text prints a whole group.
      if (path.some((_, end) => slotsAt(path.slice(0, end)).some(({ tick }) => !tick))) continue;
      // What the rules ask of everyone, or derive, need not be on every sheet.
      const isByChoice = valueAt(typed, path) !== undefined && !keyLike(path[0] as string, declared);
      const near = [...fields, ...(isByChoice ? all : [])].filter((field) => {
        const [own, other] = [anyRow(path), anyRow(locate(character, field.path))];
        return isWithin(own, other) || isWithin(other, own);
      });
      if (near.length === 0 || value === false) continue;
      // A template may print it in some other way.
      const blank = blanks.filter(({ name }) => sheets.some(({ family }) => family === name));
      const count = (among: Handout[]): number => wordsOutsideFields(among).split(`${value}`).length;
      if (count(sheets) <= count(blank)) warnOfValue(path, value, near, subject, report);
    }
  }
}
