import type { Element } from 'hast';
import { h } from 'hastscript';
import { basename } from 'pathe';
import { startOf } from '../../diagnostics/diagnostic.js';
import type { Report } from '../../diagnostics/report.js';
import { nearest, suggest } from '../../diagnostics/suggest.js';
import { addClass, eachElement } from '../../html/elements.js';
import { humanize } from '../../locale/casing.js';
import type { BookContext } from '../../markdown/document.js';
import { placeAddress } from '../../pdf/form/form.js';
import type { FormField } from '../../pdf/form/widget.js';
import { valueAt } from '../../rules/characters/paths.js';
import { isChoice, isTicked, type Tick } from '../../rules/characters/ticks.js';
import { formatData } from '../../rules/format.js';
import { type Group, pathOf } from '../../schema/data.js';

/** Something to fill in on screen. Its place on the page is that of the link to `field:<its index>`. */
export type Field = FormField;

/**
 * Finds the fields of a handout's pages, and starts each with what `character` has for it.
 * A field's name is a path into the character.
 */
export function placeFields(
  pages: readonly Element[],
  character: Group,
  { report, language }: Pick<BookContext, 'report' | 'language'>,
): Field[] {
  const fields: Field[] = [];
  /** The page that each name was first met on. */
  const names = new Map<string, Element>();
  const offered = new Map<string, { file: string; choices: string[] }>();
  const place = (node: Element, page: Element): void => {
    if (node.tagName === 'input') fromInput(node, names.size + 1);
    const { dataField, dataKind, dataLabel, dataIs, dataStep, dataCentred } = node.properties;
    if (dataField === undefined) return;
    const [path, file] = [String(dataField), String(page.properties.dataFile)];
    // In a PDF, a dot in a name makes a group of fields.
    const name = [path, dataIs, dataStep]
      .filter((part) => part !== undefined)
      .join('.')
      .replaceAll('.', '_');
    const twin = names.get(name);
    if (twin) reportTwins(name, twin, page, report);
    else names.set(name, page);
    const value = valueAt(character, pathOf(path));
    if (dataIs !== undefined)
      offered.set(path, { file, choices: [...(offered.get(path)?.choices ?? []), String(dataIs)] });
    if (value === undefined) warnIfMisspelt(path, character, file, report);
    const kind = dataKind === 'tick' || dataKind === 'lines' ? dataKind : 'text';
    const field: Field = {
      name,
      label: String(dataLabel || humanize(name)),
      kind,
      centred: dataCentred !== undefined,
    };
    if (kind === 'tick' && isTicked(value, tickOf(node))) {
      field.value = true;
      addClass(node, 'ticked');
    } else if (kind !== 'tick' && value !== undefined && value !== '') {
      field.value = formatData(value, { language }).trim();
      Object.assign(node.properties, { dataFits: `the field "${path}"`, dataSmallest: 6 });
      node.children.unshift(h('span.field-value', field.value));
    }
    node.children.push(h('a.field-place', { href: placeAddress(fields.push(field) - 1) }));
  };
  for (const page of pages) eachElement(page, (node) => place(node, page));
  for (const [path, { file, choices }] of offered) warnIfUnticked(path, choices, character, file, report);
  return fields;
}

function reportTwins(name: string, first: Element, second: Element, report: Report): void {
  const [earlier, file] = [first, second].map(({ properties }) => String(properties.dataFile));
  const other = earlier === file ? 'on an earlier page' : `in ${basename(earlier as string)}`;
  const message = `two fields are called "${name}"${first === second ? '' : `: the other is ${other}`}`;
  const hint =
    first === second
      ? 'rename one; inside #each, write name=(join "trait" @index)'
      : 'rename one, since all the pages of a handout are one form';
  report.error(startOf(file as string), 'duplicate-name', message, { hint });
}

const whoIs = ({ name }: Group): string => (typeof name === 'string' ? name : 'a character');

function warnIfUnticked(
  path: string,
  choices: string[],
  character: Group,
  file: string,
  report: Report,
): void {
  for (const chosen of [valueAt(character, pathOf(path)) ?? []]
    .flat()
    .map((one) => (typeof one === 'object' ? formatData(one) : `${one}`))) {
    if (chosen === '' || choices.some((choice) => isChoice(chosen, choice))) continue;
    const message = `${whoIs(character)} has "${chosen}" for ${path}, which no box offers`;
    report.warn(startOf(file), 'unfilled-field', message, suggest(chosen, choices));
  }
}

/** HTML's own inputs, and Markdown's `- [ ]`, are fields too. */
function fromInput(node: Element, number: number): void {
  const { type, name, title, checked, style } = node.properties;
  const tick = type === 'checkbox' || type === 'radio';
  node.tagName = 'span';
  node.properties = {
    className: tick ? ['tick-box'] : ['field-box', 'inline'],
    style,
    dataField: name ?? `${tick ? 'box' : 'field'}${number}`,
    dataKind: tick ? 'tick' : 'text',
    dataLabel: title,
    dataTicked: checked ? 'yes' : undefined,
  };
}

const tickOf = ({ properties: { dataIs, dataStep, dataTicked } }: Element): Tick => ({
  is: dataIs?.toString(),
  step: dataStep === undefined ? undefined : Number(dataStep),
  atFirst: Boolean(dataTicked),
});

function warnIfMisspelt(path: string, character: Group, file: string, report: Report): void {
  const [first = ''] = pathOf(path);
  const likely =
    valueAt(character, [first]) !== undefined || first.length < 4
      ? undefined
      : nearest(first, Object.keys(character));
  if (likely && likely[0]?.toLowerCase() === first[0]?.toLowerCase() && !/\d/.test(first))
    report.warn(
      startOf(file),
      'unfilled-field',
      `${whoIs(character)} does not fill the field "${first}"`,
      `did you mean "${likely}"?`,
    );
}
