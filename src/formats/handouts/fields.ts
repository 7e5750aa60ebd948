import type { Element } from 'hast';
import { h } from 'hastscript';
import { basename } from 'pathe';
import { MARKDOWN } from '../../book/paths.js';
import { startOf } from '../../diagnostics/diagnostic.js';
import type { Report } from '../../diagnostics/report.js';
import { addClass, eachElement } from '../../html/elements.js';
import { humanize } from '../../locale/casing.js';
import type { BookContext } from '../../markdown/document.js';
import { placeAddress } from '../../pdf/form/form.js';
import type { FormField } from '../../pdf/form/widget.js';
import { asWritten, valueAt } from '../../rules/characters/paths.js';
import { type Slot, textFor } from '../../rules/characters/slots.js';
import { isTicked, type Tick } from '../../rules/characters/ticks.js';
import { formatData } from '../../rules/format.js';
import { type Group, pathOf } from '../../schema/data.js';
import { convertControls } from './html-forms.js';

/** Something to fill in on screen. Its place on the page is that of the link to `field:<its index>`. */
export interface Field extends FormField, Slot {
  file: string;
  /** For one with no name of its own, such as `box4`: its place among the fields, by which a character may call it. */
  byPlace?: string;
}

/**
 * Finds the fields of a handout's pages, and starts each with what `character` has for it.
 * A field's name is a path into the character. `written` is its file as typed.
 */
export function placeFields(
  pages: readonly Element[],
  character: Group,
  written: Group,
  { report, language }: Pick<BookContext, 'report' | 'language'>,
): Field[] {
  const fields: Field[] = [];
  /** The page that each name was first met on. */
  const names = new Map<string, Element>();
  const place = (node: Element, page: Element): void => {
    const { dataField, dataKind, dataLabel, dataIs, dataStep, dataLines, dataInitial } = node.properties;
    if (dataField === undefined) return;
    // In a PDF, a dot in a name makes a group of fields.
    const name = [dataField, dataIs, dataStep]
      .filter((part) => part !== undefined)
      .join('.')
      .replaceAll('.', '_');
    const twin = names.get(name);
    if (twin) reportTwins(name, twin, page, report);
    else names.set(name, page);
    const kind = dataKind === 'tick' || dataKind === 'lines' ? dataKind : 'text';
    const field: Field = {
      name,
      label: String(dataLabel || humanize(name)),
      kind,
      centred: node.properties.dataCentred !== undefined,
      path: pathOf(String(dataField)),
      tick: kind === 'tick' ? tickOf(node) : undefined,
      file: String(page.properties.dataFile),
      byPlace: node.properties.dataUnnamed ? `${kind === 'tick' ? 'box' : 'field'}${names.size}` : undefined,
    };
    const { path, tick, byPlace } = field;
    const value = valueAt(character, path) ?? (byPlace ? valueAt(character, [byPlace]) : undefined);
    const text = asWritten(value, valueAt(written, path)) ?? dataInitial?.toString() ?? '';
    if (tick && isTicked(value, tick)) {
      field.value = true;
      addClass(node, 'ticked');
    } else if (!tick && text !== '') {
      field.value = textFor(text, Number(dataLines), (one) => formatData(one, { language })).trim();
      Object.assign(node.properties, { dataFits: `the field "${dataField}"`, dataSmallest: 6 });
      node.children.unshift(h('span.field-value', field.value));
    }
    node.children.push(h('a.field-place', { href: placeAddress(fields.push(field) - 1) }));
  };
  convertControls(pages, report);
  for (const page of pages) eachElement(page, (node) => place(node, page));
  return fields;
}

function reportTwins(name: string, first: Element, second: Element, report: Report): void {
  const [earlier = '', file = ''] = [first, second].map(({ properties }) => String(properties.dataFile));
  const other = earlier === file ? 'on an earlier page' : `in ${basename(earlier)}`;
  const message = `two fields are called "${name}"${first === second ? '' : `: the other is ${other}`}`;
  const hint =
    first === second && !MARKDOWN.test(file)
      ? 'rename one; inside #each, write name=(join "trait" @index)'
      : 'rename one, since all the pages of a handout are one form';
  report.error(startOf(file), 'duplicate-name', message, { hint });
}

const tickOf = ({ properties: { dataIs, dataStep, dataTicked } }: Element): Tick => ({
  is: dataIs?.toString(),
  step: dataStep === undefined ? undefined : Number(dataStep),
  atFirst: Boolean(dataTicked),
});
