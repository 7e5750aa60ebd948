import { diffArrays } from 'diff';

/** Part of a passage: words that are unchanged, or words that were replaced. */
export type Stretch = { kept: string } | { old: string; new: string };

/** A number such as the French "12 500" or "12,5 %" is one word, though it has spaces. */
const TOKEN = /[+−<>]?[\p{L}\p{N}]+(?:[.,/’'–-][\p{L}\p{N}]+|(?<=\b\d{1,3}) \d{3}\b)*(?: ?%)?|\s+|./gu;
const MAX_EDITS = 200;
/** Unchanged words shown on each side of a change. */
const CONTEXT = 7;

/** A word-by-word diff, with long unchanged parts shortened. Each part includes its own spaces. */
export function wordChanges(old: string, now: string): Stretch[] {
  const tokens = (text: string): string[] => text.match(TOKEN) ?? [];
  const runs = diffArrays(tokens(old), tokens(now), { maxEditLength: MAX_EDITS });
  if (!runs) return [{ old, new: now }];
  const stretches: Stretch[] = [];
  for (const [index, { added, removed, value }] of runs.entries()) {
    const text = value.join('');
    const isLast = index === runs.length - 1;
    const open = stretches.at(-1);
    // A lone space between two changes would chop a rewritten phrase into single words.
    const joins = text.trim() === '' && index > 0 && !isLast;
    if (!added && !removed && !joins) stretches.push({ kept: shortened(text, index > 0, !isLast) });
    else {
      const change = open && 'old' in open ? open : { old: '', new: '' };
      if (change !== open) stretches.push(change);
      if (!added) change.old += text;
      if (!removed) change.new += text;
    }
  }
  return stretches;
}

function shortened(text: string, keepStart: boolean, keepEnd: boolean): string {
  const words = text.split(' ');
  if (words.length <= CONTEXT * (Number(keepStart) + Number(keepEnd)) + 4) return text;
  const [start, end] = [words.slice(0, CONTEXT + 1), words.slice(-CONTEXT - 1)];
  return [...(keepStart ? start : []), '…', ...(keepEnd ? end : [])].join(' ');
}
