// HTML's own controls, and Markdown's `- [ ]`, become the same fields that the partials make.

import type { Element, Properties } from 'hast';
import { toString as textOf } from 'hast-util-to-string';
import { h } from 'hastscript';
import { startOf } from '../../diagnostics/diagnostic.js';
import type { Report } from '../../diagnostics/report.js';
import { childElements, eachElement, wordsOf } from '../../html/elements.js';
import { humanize } from '../../locale/casing.js';
import { IN_PLAY } from '../../rules/characters/paths.js';
import { PLAYBOOK_KEY } from '../../rules/characters/playbooks.js';
import { pathOf } from '../../schema/data.js';
import { type Caption, captionOf, isControl } from './captions.js';

interface Control extends Caption {
  node: Element;
  /** The name that its author gave it. */
  name?: string;
}

const NOTHING_TO_FILL = /^(submit|reset|button|image|file|hidden)$/;

const typeOf = ({ properties }: Element): string => `${properties.type}`.toLowerCase();
const isBox = (node: Element): boolean => /^(checkbox|radio)$/.test(typeOf(node));

function controlsBelow(above: readonly Element[]): Control[] {
  return childElements(above[0] as Element).flatMap((node) => {
    if (!isControl(node)) return controlsBelow([node, ...above]);
    const name = node.properties.name ?? node.properties.dataName;
    return { node, name: name ? `${name}` : undefined, ...captionOf(node, above, isBox(node)) };
  });
}

/** Names by words, so that what a character has stays with its item when others come or go. */
function namesByWords(controls: readonly Control[], taken: Set<string>): Map<Control, string> {
  const isFree = (name: string): boolean => !taken.has(name.toLowerCase()) && !PLAYBOOK_KEY.test(name);
  const names = new Map<Control, string>();
  for (const control of controls) {
    const alike = controls.filter(({ short }) => short.toLowerCase() === control.short.toLowerCase());
    // A dot would make the name a path.
    const words = (alike.length > 1 ? control.whole : control.short).replace(/[\s.:]+/g, ' ').trim();
    const stem = words || (isBox(control.node) ? 'box' : 'field');
    let name = stem;
    for (let number = 2; !isFree(name); number++) name = `${stem} ${number}`;
    taken.add(name.toLowerCase());
    names.set(control, name);
  }
  return names;
}

const flag = (isOn: unknown): string | undefined => (isOn ? 'yes' : undefined);

/** A pencil cannot open a list, so each option gets a box. */
function fromSelect(select: Element, field: Properties): Element {
  const options: Element[] = [];
  eachElement(select, (node) => node.tagName === 'option' && options.push(node));
  const ticks = options.flatMap((option) => {
    const { value = wordsOf(option), selected, disabled } = option.properties;
    if (value === '' || disabled) return [];
    const dataLabel = wordsOf(option) || value;
    const box = { dataKind: 'tick', dataIs: value, dataLabel, dataTicked: flag(selected) };
    return h('span.tick', [
      h('span.tick-box', { ...field, ...box, dataSingle: flag(!select.properties.multiple) }),
      h('span.tick-label', `${dataLabel}`),
    ]);
  });
  return ticks.length > 0 ? h('span', ticks) : h('span.field-box.inline', field);
}

/** `isShared` says that other controls have its name. */
function fieldFor({ node, name, short, whole }: Control, dataField: string, isShared: boolean): Element {
  const { title, value, checked, style, dataTextarea } = node.properties;
  const isChoice = isBox(node) && isShared;
  const dataLabel = title ?? (((!name || isChoice) && short) || humanize(dataField.replaceAll('.', ' ')));
  const field: Properties = { style, dataField, dataLabel, dataUnnamed: flag(!name) };
  if (node.tagName === 'select') return fromSelect(node, field);
  if (isBox(node)) {
    const dataIs = isChoice ? (value ?? (short || whole || undefined)) : undefined;
    const dataSingle = flag(isChoice && typeOf(node) === 'radio');
    return h('span.tick-box', { ...field, dataKind: 'tick', dataIs, dataSingle, dataTicked: flag(checked) });
  }
  if (dataTextarea === undefined)
    return h('span.field-box.inline', { ...field, dataKind: 'text', dataInitial: value || undefined });
  const lines = Math.max(1, Number(dataTextarea) || 2);
  const rules = Array.from({ length: Math.min(lines, 60) }, () => h('span'));
  const box = {
    ...field,
    dataKind: 'lines',
    dataLines: lines,
    dataInitial: textOf(node).trim() || undefined,
  };
  return h(
    'span.field',
    { style: `--lines: ${lines}` },
    h('span.field-box.ruled', box, h('span.rules', rules)),
  );
}

export function convertControls(pages: readonly Element[], report: Report): void {
  const taken = new Set([IN_PLAY]);
  const take = (name: unknown): unknown => name && taken.add(`${pathOf(`${name}`)[0]}`.toLowerCase());
  const controls = pages.flatMap((page) => {
    eachElement(page, ({ properties }) => take(properties.dataField));
    return controlsBelow([page]).filter(({ node }) => {
      if (!NOTHING_TO_FILL.test(typeOf(node))) return true;
      const message = `<input type="${typeOf(node)}"> cannot be a field, and is left out`;
      report.warn(startOf(`${page.properties.dataFile}`), 'unfilled-field', message, 'remove it');
      Object.assign(node, h('span'));
      return false;
    });
  });
  for (const { name } of controls) take(name);
  const made = namesByWords(
    controls.filter(({ name }) => !name),
    taken,
  );
  for (const control of controls) {
    const { node, name } = control;
    const isShared = name !== undefined && controls.some((other) => other !== control && other.name === name);
    Object.assign(node, fieldFor(control, name ?? (made.get(control) as string), isShared));
  }
}
