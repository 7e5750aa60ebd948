// Sets the fields of any game's creature by their shape, since the plugin's layouts are not in the notes.
import type { Element, Image, PhrasingContent, RootContent } from 'mdast';
import type { Lines } from '../../../../diagnostics/lines.js';
import { capitalize } from '../../../../locale/casing.js';
import { labelFor } from '../../../../rules/collections/fields.js';
import { roleOf } from '../../../entries/layout.js';
import {
  type Stat,
  sectionTitle,
  statLine,
  statRow,
  statRows,
  typedEntry,
  withClass,
} from '../../../entries/stat-block.js';
import { plain } from '../../../nodes.js';
import { type Excerpt, placeIn } from '../../text/offsets.js';
import { joined, wordsFor } from '../../text/properties.js';
import type { Read } from '../../text/read.js';
import { type Field, isText, textIn, type Value } from '../../text/yaml.js';

/** These tell the plugin how to draw. A key that ends in a minus takes abilities from a creature of its bestiary. */
const SETTING =
  /^(layout|columns?(width|height)?|forcecolumns|dice|render|export|bestiary|statblock.*|.+ordinal|.+-)$/i;
const NAME = /^name$/i;
const TEXT = /^(desc|description|text)$/i;
const KIND = /^(size|type|subtype|alignment)$/i;
const PICTURE =
  /^!?\[\[([^|\]]+\.(?:png|jpe?g|gif|webp|avif|svg))(?:\|.*)?\]\]$|^([^\n[]+\.(?:png|jpe?g|gif|webp|avif|svg))$/i;
/** What the plugin's own layout calls the six numbers of `stats`, and its other short keys. */
const SCORES = ['Str', 'Dex', 'Con', 'Int', 'Wis', 'Cha'];
const LABELS = { skillsaves: 'Skills' };

const labelOf = (key: string): string =>
  labelFor(key.replace(/\+$/, '').replace(/(?<=^\p{Lu}.*\p{Ll})(?=\p{Lu})|(?<=^\p{Lu}.*)_/gu, ' '), LABELS);

const partsOf = (value: Value): Value[] =>
  isText(value)
    ? [value]
    : 'items' in value
      ? value.items
      : value.fields.map((field) => ({ fields: [field] }));

/** A word or two, or a pair such as `dex: 3`. */
function isBrief(value: Value): boolean {
  if (isText(value)) return value.text.length <= 30 && !/[.:]/.test(value.text);
  const [[key, part] = [], more] = 'fields' in value ? value.fields : [];
  return !more && !NAME.test(key ?? '') && isText(part) && part.text.length <= 6;
}

/** A list, or words under a long label, read better as a line. */
const fitsRow = (key: string, text: string): boolean =>
  !text.includes(', ') && (/\d/.test(text) || key.length <= 5);

export function statBlockOf(all: Field[], read: Read, lines: Lines): Element {
  const words = (value: Value): PhrasingContent[] => wordsFor(value, read);
  const blocks = (text: Excerpt): RootContent[] =>
    read(text, text.text.includes('\n') ? 'blocks' : 'phrases');

  /** Words that run into the first paragraph of some blocks. */
  const led = (lead: PhrasingContent[], body: RootContent[]): RootContent[] =>
    body[0]?.type === 'paragraph'
      ? body.with(0, { ...body[0], children: [...lead, plain(' '), ...body[0].children] })
      : [{ type: 'paragraph', children: lead }, ...body];

  function named(name: PhrasingContent[], typed: string, body: RootContent[]): RootContent[] {
    const stop = /[.!?:][*_]*$/.test(typed) || body.length === 0 ? [] : [plain('.')];
    return led([withClass('strong', 'ability-name', [...name, ...stop])], body);
  }

  /** Text, `Bite: d6`, `[Bite, d6]`, or a `name` and `desc` with any other fields and abilities of its own. */
  function ability(value: Value): RootContent[] {
    if (isText(value)) return blocks(value);
    if ('items' in value) {
      const [name, ...rest] = value.items;
      return isText(name)
        ? named(words(name), name.text, rest.flatMap(ability))
        : value.items.flatMap(ability);
    }
    const name = textIn(value.fields, NAME);
    const [only, more] = value.fields;
    if (only && !more && !name && !TEXT.test(only[0]))
      return named([plain(capitalize(only[0]))], only[0], partsOf(only[1]).flatMap(ability));
    const rest = value.fields.filter(([, part]) => part !== name);
    const isDetail = ([key, part]: Field): boolean =>
      !TEXT.test(key) && (isText(part) || partsOf(part).every(isBrief));
    const details = rest.filter(isDetail).map(([key, part]) => [plain(`${labelOf(key)} `), ...words(part)]);
    const body = rest
      .filter((field) => !isDetail(field))
      .flatMap(([, part]) =>
        isText(part) ? blocks(part) : withClass('div', 'sub-abilities', partsOf(part).flatMap(ability)),
      );
    const whole = details.length > 0 ? led([...joined(details, ', '), plain('.')], body) : body;
    return name ? named(words(name), name.text, whole) : whole;
  }

  /** `dex: 3` among saves or skills is a bonus. */
  function brief(key: string, value: Value): PhrasingContent[] {
    const [name, part] = ('fields' in value && value.fields[0]) || [];
    if (name === undefined || !isText(part)) return words(value);
    const sign = /saves$/i.test(key) && !hasLayout && /^\d+$/.test(part.text) ? '+' : '';
    return [plain(`${capitalize(name)} ${sign}`), ...words(part)];
  }

  const name = textIn(all, NAME);
  const hasLayout = !/5e|^basic$|^$/i.test(textIn(all, /^layout$/i)?.text ?? '');
  const kinds: PhrasingContent[][] = [];
  const stats: Stat[] = [];
  const scores: RootContent[] = [];
  const pictures: RootContent[] = [];
  const short: RootContent[] = [];
  const prose: RootContent[] = [];
  const sections: RootContent[] = [];
  for (const [key, value] of all) {
    const isSetting =
      SETTING.test(key) && (!/^dice$/i.test(key) || /^(true|false)$/.test(isText(value) ? value.text : ''));
    if (isSetting || value === name) continue;
    const [label, parts] = [[plain(labelOf(key))], partsOf(value)];
    if (isText(value)) {
      const [, linked, file = linked] = PICTURE.exec(value.text) ?? [];
      const role = TEXT.test(key) ? 'description' : roleOf('field', [value.text], false);
      if (file) {
        const picture: Image = { type: 'image', url: file, alt: name?.text ?? '', ...placeIn(value, lines) };
        pictures.push({ ...picture, data: { hProperties: { className: ['entry-picture'] } } });
      } else if (KIND.test(key) && role !== 'prose' && !/^\d+$/.test(value.text)) kinds.push(words(value));
      else if (role === 'stat' && fitsRow(key, value.text)) stats.push([label, words(value)]);
      else if (role === 'stat' || role === 'line') short.push(statLine([label, words(value)]));
      else if (role === 'description') prose.push(...blocks(value));
      else prose.push(...led([withClass('strong', 'entry-label', label)], blocks(value)));
    } else if (key === 'stats' && !hasLayout && parts.length === SCORES.length && parts.every(isText)) {
      scores.push(statRow(parts.map((part, index) => [[plain(SCORES[index] as string)], words(part)])));
    } else if (!parts.every(isBrief)) {
      const isFirst = /^traits$/i.test(key) && sections.length === 0;
      const abilities = 'fields' in value && textIn(value.fields, NAME) ? [value] : parts;
      sections.push(...(isFirst ? [] : [sectionTitle(label)]), ...abilities.flatMap(ability));
    } else if ('fields' in value && !/saves$/i.test(key)) {
      scores.push(...statRows(value.fields.map(([part, score]) => [[plain(labelOf(part))], words(score)])));
    } else
      short.push(
        statLine([
          label,
          joined(
            parts.map((part) => brief(key, part)),
            ', ',
          ),
        ]),
      );
  }
  const kind = kinds.length > 0 ? [withClass('p', 'entry-kind', joined(kinds, ' · '))] : [];
  const parts = [...kind, ...statRows(stats), ...scores, ...pictures, ...short, ...prose, ...sections];
  return typedEntry(name ? words(name) : [], parts);
}
