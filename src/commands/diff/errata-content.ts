// Turns a comparison into what the errata template shows. Every string is made safe as Markdown.

import type { RecordedPassage } from '../../formats/record/format.js';
import { humanize } from '../../locale/casing.js';
import { builtInHeading, type HeadingKey } from '../../locale/phrases/headings.js';
import { baseOf } from '../../locale/tags.js';
import { formatData } from '../../rules/format.js';
import type { Data } from '../../schema/data.js';
import { isGroup, isList } from '../../schema/data.js';
import type { Comparison } from './diff.js';
import { spellPages } from './reprint.js';
import type { PassageChange } from './text-changes.js';
import { wordChanges } from './word-changes.js';

/** A larger table is described, not printed again. */
const MAX_CELLS = 80;
/** A table with at most this many rows is reprinted whole, however few of them changed. */
const SHORT_TABLE = 4;
const MAX_RULES = 30;
/** How many words of a removed passage are quoted to identify it. */
const OPENING_WORDS = 12;

/** A record keeps no kinds of space, so those in numbers and guillemets are made no-break again. */
const UNBREAKABLE = /(?<=\d) (?=\d{3}\b|%)|(?<=«) | (?=»)/g;

const safe = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(UNBREAKABLE, '\u00a0')
    .replace(/[\\`*_[\]<>#|~&!{}=$%^]|:(?=\S)|^[-+](?= |$)|(?<=^\d+)[.)](?= |$)/g, '\\$&');

/** The keys of rules.yaml are English. In other languages, those that only group the author's names are left out. */
const GROUPING =
  /^(outcomes|rows|is|of|let|inputs|start|step|cases|characters|fields|check|derive|labels|range|choices)$/;
const HEADINGS = new Map<string, HeadingKey>([
  ['name', 'name'],
  ['dice', 'roll'],
  ['result', 'result'],
  ['amount', 'amount'],
]);

export function ruleName(name: string, language: string): string {
  if (baseOf(language) === 'en') return humanize(name);
  const keys = name.split('.').flatMap((key) => {
    const heading = HEADINGS.get(key);
    return heading ? builtInHeading(heading, language) : GROUPING.test(key) ? [] : key;
  });
  return humanize(keys.join('.') || name);
}

function inWords(data: Data | undefined, language: string): string {
  if (data === undefined) return '';
  if (isGroup(data) || isList(data))
    return Object.values(data)
      .map((part) => inWords(part, language))
      .join(', ');
  return safe(formatData(data, { language }).replace(/@(?=\p{L})/gu, ''));
}

/** Markdown's marks cannot have a space inside them, nor stand between a letter and punctuation. */
function stretchesOf(old: string, now: string): object[] {
  const stretches = wordChanges(old, now);
  const keptAt = (index: number): string => Object(stretches[index]).kept ?? '';
  return stretches.flatMap((stretch, index) => {
    if ('kept' in stretch) return { kept: safe(stretch.kept) };
    const words = stretch.new || stretch.old;
    const space = (needed: boolean): object[] => (needed ? [{ kept: ' ' }] : []);
    return [
      ...space(/^\s/.test(words) || /[\p{L}\p{N}]$/u.test(keptAt(index - 1))),
      { old: safe(stretch.old.trim()), new: safe(stretch.new.trim()) },
      ...space(/\s$/.test(words) || /^[\p{L}\p{N}]/u.test(keptAt(index + 1))),
    ];
  });
}

/** The new table, or only its changed rows where they are few. Gives nothing if that is still too much. */
function gridOf(old: RecordedPassage | undefined, { rows = [] }: RecordedPassage): object | undefined {
  const earlier = old?.rows ?? [];
  const byKey = new Map(earlier.map((row) => [row[0], row]));
  const sameLength = earlier.length === rows.length;
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const [head, ...all] = rows.map((row, index) => {
    const was = sameLength ? earlier[index] : byKey.get(row[0]);
    return Array.from({ length: width }, (_, column) => {
      const text = row[column] ?? '';
      return { text: safe(text), changed: old !== undefined && text !== (was?.[column] ?? '') };
    });
  });
  const changed = all.filter((row) => row.some((cell) => cell.changed));
  const partial = sameLength && all.length > SHORT_TABLE && changed.length <= all.length / 2;
  const body = partial ? changed : all;
  return head && (body.length + 1) * width <= MAX_CELLS ? { head, body, partial } : undefined;
}

function correctionOf({ old, now, moved }: PassageChange): object {
  const { kind, title = '', text, figures = [] } = (now ?? old) as RecordedPassage;
  const about = { title: safe(title), page: old?.page, newPage: now?.page, added: !old, removed: !now };
  if (kind === 'table' || kind === 'chart') {
    const grid = kind === 'table' && now ? gridOf(old, now) : undefined;
    return { ...about, figure: { isChart: kind === 'chart', grid, moved: moved.length, of: figures.length } };
  }
  if (old && now) return { ...about, stretches: stretchesOf(old.text, now.text) };
  const words = text.split(' ');
  const isCut = !now && words.length > OPENING_WORDS;
  return { ...about, text: safe(isCut ? `${words.slice(0, OPENING_WORDS).join(' ')} …` : text) };
}

export function errataContent({ prepared, rules, passages, reprint }: Comparison): object {
  const { title, language } = prepared.manuscript.metadata;
  const sections: { title: string; page?: number; corrections: object[] }[] = [];
  for (const change of passages) {
    const { kind, section } = (change.now ?? change.old) as RecordedPassage;
    if (kind === 'template') continue;
    if (sections.at(-1)?.title !== safe(section))
      sections.push({ title: safe(section), page: change.old?.page, corrections: [] });
    sections.at(-1)?.corrections.push(correctionOf(change));
  }
  const handouts = reprint.handouts.map((handout) => ({
    title: safe(handout.title.replace(`${title}: `, '')),
    [handout.change]: true,
  }));
  return {
    title: safe(title),
    unchanged: rules.length + sections.length + handouts.length === 0,
    rules: rules.slice(0, MAX_RULES).map((rule) => ({
      name: safe(ruleName(rule.name, language)),
      old: inWords(rule.old, language),
      new: inWords(rule.new, language),
    })),
    moreRules: Math.max(0, rules.length - MAX_RULES),
    sections,
    pages: reprint.exact ? spellPages(reprint.pages) : '',
    lastPage: reprint.pageCount.old === reprint.pageCount.new ? undefined : reprint.pageCount.new,
    onePage: reprint.pages.length === 1,
    handouts,
  };
}
