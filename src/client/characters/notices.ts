// What the player is told about a character, the gravest first.
import { humanize } from '../../locale/casing.js';
import { intlTag } from '../../locale/tags.js';
import { type Draft, NO_RULES } from '../../rules/characters/draft.js';
import type { FieldPath } from '../../rules/characters/paths.js';
import { namesSheet, sheetNamesIn } from '../../rules/characters/playbooks.js';
import type { Fault } from '../../rules/characters/review.js';
import type { Input } from '../../rules/inputs.js';
import { pageLanguage } from '../page.js';
import { type Box, boxesAt, labelAt, valueShown } from './boxes.js';
import type { Game } from './game.js';
import type { Leftovers } from './printout.js';

export interface Notice {
  tone: 'wrong' | 'note' | 'good';
  /** The name of the rule. */
  title?: string;
  text: string;
  /** A button that gives this field back to the rules. */
  restore?: { label: string; path: FieldPath };
}

const MOST_LISTED = 12;

function listed(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  const shown = [...new Set(items)];
  if (shown.length > MOST_LISTED) return `${shown.slice(0, MOST_LISTED).join(', ')} …`;
  return new Intl.ListFormat(intlTag(pageLanguage()), { type }).format(shown);
}

const takes = (input: Input, game: Game): string =>
  'range' in input
    ? game.say('takesRange', { range: game.rangeShown(input.range) })
    : game.say('takesChoice', { choices: listed(input.choices.map(valueShown), 'disjunction') });

function noticeOf(fault: Fault, boxes: readonly Box[], game: Game): Notice | undefined {
  const field = labelAt(fault.path, boxes);
  if (fault.kind === 'rule')
    return {
      tone: 'wrong',
      title: game.hasSaying(fault.rule) ? undefined : humanize(fault.rule),
      text: fault.message,
    };
  if (fault.kind === 'failed') return { tone: 'note', text: game.say('unchecked') };
  if (fault.kind === 'invalid') {
    const text = game.say('invalid', { field, value: valueShown(fault.value) });
    return { tone: 'wrong', text: fault.input ? `${text} ${takes(fault.input, game)}` : text };
  }
  // Ticks are there to be changed in play.
  if (fault.kind === 'missing' || boxesAt(fault.path, boxes).some(({ tick }) => tick)) return undefined;
  const values = { field, value: valueShown(fault.value), given: valueShown(fault.given) };
  const restore = { label: game.say('restore', values), path: fault.path };
  return { tone: 'note', text: game.say('changed', values), restore };
}

export function noticesFor(
  draft: Draft,
  { strays, tooLong }: Leftovers,
  boxes: readonly Box[],
  game: Game,
): Notice[] {
  const labels = (paths: readonly FieldPath[]): string[] => paths.map((path) => labelAt(path, boxes));
  const note = (...args: Parameters<Game['say']>): Notice => ({ tone: 'note', text: game.say(...args) });
  const missing = draft.faults.flatMap(({ kind, path }) => (kind === 'missing' ? [path] : []));
  const fits = draft.creation !== NO_RULES && draft.faults.every(({ kind }) => kind === 'changed');
  const unknownSheets = sheetNamesIn(draft.typed).filter(
    (name) => game.sheets.length > 1 && !game.sheets.some((sheet) => namesSheet(name, sheet)),
  );
  const notices: Notice[] = [
    ...draft.faults.flatMap((fault) => noticeOf(fault, boxes, game) ?? []),
    ...unknownSheets.map((name) => note('noSheet', { name })),
    ...(strays.length > 0 ? [note('strays', { fields: listed(labels(strays)) })] : []),
    ...labels(tooLong).map((field) => note('tooLong', { field })),
    ...(missing.length > 0 ? [note('missing', { fields: listed(labels(missing)) })] : []),
    ...(fits ? [{ ...note('fits'), tone: 'good' as const }] : []),
  ];
  const distinct = new Map(notices.map((notice) => [`${notice.title} ${notice.text}`, notice]));
  return [...distinct.values()].sort((a, b) => Number(b.tone === 'wrong') - Number(a.tone === 'wrong'));
}

export function noticeItem(
  { tone, title, text, restore }: Notice,
  clear: (path: FieldPath) => void,
): HTMLElement {
  const item = Object.assign(document.createElement('li'), { className: `rp-${tone}` });
  if (title) item.append(Object.assign(document.createElement('b'), { textContent: title }), ' ');
  item.append(
    title ? text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()).replace(/[\p{L}\d]$/u, '$&.') : text,
  );
  if (!restore) return item;
  const button = Object.assign(document.createElement('button'), {
    type: 'button',
    textContent: restore.label,
  });
  button.addEventListener('click', () => clear(restore.path));
  item.append(' ', button);
  return item;
}
