// The places on a sheet in which a value is written or ticked.

import { humanize } from '../../locale/casing.js';
import { inEnglishWords } from '../../locale/number-words.js';
import type { Draft } from '../../rules/characters/draft.js';
import { type FieldPath, keyOf } from '../../rules/characters/paths.js';
import { type Slot, textFor } from '../../rules/characters/slots.js';
import { isTicked } from '../../rules/characters/ticks.js';
import { answerFor } from '../../rules/fact.js';
import { formatAnswer } from '../../rules/format.js';
import { type Data, pathOf } from '../../schema/data.js';
import { findAll, pageLanguage } from '../page.js';

export interface Box extends Slot {
  element: HTMLElement;
  label: string;
  /** What the blank sheet has in it. */
  initial?: string;
}

const SMALLEST_POINTS = '6';

export function boxOf(element: HTMLElement): Box {
  const { field = '', path, kind, label, is, step, ticked, single, initial } = element.dataset;
  return {
    element,
    path: path ? JSON.parse(path) : pathOf(field),
    label: label || humanize(field),
    initial,
    tick:
      kind === 'tick'
        ? { is, step: step ? Number(step) : undefined, atFirst: Boolean(ticked), isSingle: Boolean(single) }
        : undefined,
  };
}

export const boxesIn = (root: ParentNode): Box[] => findAll('[data-field]', root).map(boxOf);

export const boxesAt = (path: FieldPath, boxes: readonly Box[]): Box[] =>
  boxes.filter((box) => keyOf(box.path) === keyOf(path));

/** What the sheet calls a field. The boxes of a choice or a track each have a label of their own. */
export function labelAt(path: FieldPath, boxes: readonly Box[]): string {
  const box = boxesAt(path, boxes).find(({ tick }) => tick?.is === undefined);
  if (!box) return humanize(path.join(' '));
  return box.tick?.step === undefined ? box.label : box.label.replace(/ \d+$/, '');
}

export const valueShown = (value: Data | undefined): string =>
  typeof value === 'string' || value === undefined
    ? (value ?? '')
    : formatAnswer(answerFor(value), { language: pageLanguage() }, inEnglishWords);

/** Writes a value as the PDF of a filled sheet has it. */
export function fillBox({ element, path, tick, initial }: Box, draft: Draft): void {
  const value = draft.shownAt(path) ?? initial;
  if (tick) return void element.classList.toggle('ticked', isTicked(value, tick));
  element.querySelector('.field-value')?.remove();
  element.style.removeProperty('font-size');
  if (value === undefined) return;
  element.dataset.smallest = SMALLEST_POINTS;
  element.prepend(
    Object.assign(document.createElement('span'), {
      className: 'field-value',
      textContent: textFor(value, Number(element.dataset.lines), valueShown),
    }),
  );
}
