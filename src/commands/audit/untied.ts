import type { Element, ElementContent, Text } from 'hast';
import numberToWords from 'number-to-words';
import type { Place } from '../../diagnostics/diagnostic.js';
import { whereWritten } from '../../diagnostics/inserts.js';
import { type Block, blocksOf } from '../../formats/record/blocks.js';
import { childElements, wordsOf } from '../../html/elements.js';
import { humanize } from '../../locale/casing.js';
import { ENGLISH } from '../../locale/vocabularies/english.js';
import type { Document } from '../../markdown/document.js';
import { isKind } from '../../markdown/meaning.js';
import { readAmount } from '../../rules/checks/amount.js';
import { Tokens } from '../../rules/checks/tokens.js';
import type { Target } from './target.js';

/** A number in the prose that equals a rule's value, and would stay as it is if the rule changed. */
export interface Untied extends Place {
  text: string;
  context: string;
  /** The values that it equals, the likeliest first. */
  names: string[];
}

// "One" is far more often a pronoun than a number.
const WORDS = Array.from({ length: 98 }, (_, number) => numberToWords.toWords(99 - number));
const NUMBER = new RegExp(
  // Not part of a word, dice, a time, a fraction, a range, a percentage or a longer number.
  `(?<![\\p{L}\\d#/:.,–-])(?:[+−-]?\\d+(?:,\\d{3})*(?:\\.\\d+)?|${WORDS.join('|')})(?![\\p{L}\\d%]|[/:.,–-]\\d)`,
  'giu',
);
/** What comes before a number that labels something, or that is added to dice. */
const NOT_A_RULE =
  /(\b(pages?|pp?\.|chapter|step|part|figure|table|version)|\dd\d+\s*[+−*×-]?|\bd\d+\s*[+−-]?)\s*$/i;
const REACH = 30;

function proseOf(node: ElementContent): Text[] {
  if (node.type !== 'element') return node.type === 'text' ? [node] : [];
  if (/^(code|pre|kbd|svg|sup|style)$/.test(node.tagName)) return [];
  if (isKind(node, 'value', 'claim', 'table', 'list', 'dice', 'link')) return [];
  return (node.tagName === 'tr' ? withoutRowNumber(node) : node.children).flatMap(proseOf);
}

const withoutRowNumber = (row: Element): Element[] =>
  childElements(row).filter((cell, index) => index > 0 || /\p{L}/u.test(wordsOf(cell)));

const stemsOf = (text: string): string[] =>
  (text.toLowerCase().match(/\p{L}{3,}/gu) ?? []).map((word) => word.replace(/s$/, ''));

export function untiedNumbers(documents: readonly Document[], targets: readonly Target[]): Untied[] {
  const names = new Map<number, string[]>();
  for (const { name, value } of targets) {
    if (typeof value !== 'number') continue;
    if (!names.has(value)) names.set(value, []);
    names.get(value)?.push(name);
  }
  if (names.size === 0) return [];
  const isChecked = ({ kind, mentions }: Block): boolean => kind !== 'text' && mentions.length > 0;
  return documents.flatMap((document) =>
    blocksOf(document)
      .filter((block) => block.kind !== 'heading' && !isChecked(block))
      .flatMap(({ node, place }) => proseOf(node).flatMap((text) => numbersIn(text, place, names)))
      .map((found) => whereWritten(found, document.inserts)),
  );
}

function numbersIn({ value, position }: Text, above: Place, names: Map<number, string[]>): Untied[] {
  const start = position?.start ?? above;
  return [...value.matchAll(NUMBER)].flatMap(({ 0: text, index }) => {
    const equal = names.get(readAmount(new Tokens(text), ENGLISH)?.value.valueOf() ?? Number.NaN);
    if (!equal) return [];
    const before = value.slice(Math.max(0, index - REACH), index);
    const after = value.slice(index + text.length, index + text.length + REACH);
    const isMarker = /(^|\n|\()\s*$/.test(before) && /^(\)|\.\s)/.test(after);
    if (isMarker || NOT_A_RULE.test(before)) return [];

    const near = stemsOf(`${before} ${after}`);
    const likely = equal.filter((name) => stemsOf(humanize(name)).some((stem) => near.includes(stem)));
    // "Two" is so common that it counts only near a word of the value's name.
    if (/^two$/i.test(text) && likely.length === 0) return [];
    const lines = value.slice(0, index).split('\n');
    const lead = index > REACH ? before.replace(/^\S*\s/, '…') : before;
    const tail = after.length === REACH ? after.replace(/\s\S*$/, '…') : after;
    return {
      file: above.file,
      line: start.line + lines.length - 1,
      column: (lines.length > 1 ? 1 : start.column) + (lines.at(-1)?.length ?? 0),
      text,
      context: `${lead}${text}${tail}`.replace(/\s+/g, ' ').trim(),
      names: [...new Set([...likely, ...equal])],
    };
  });
}
