// Turns a comparison into what the errata template shows. Every string is made safe as Markdown.
import { humanize, isGroup, isList } from '../../rules/data.js';
import { formatData } from '../../rules/format.js';
import type { Data } from '../../rules/game.js';
import type { RecordedPassage } from '../record/format.js';
import type { Comparison } from './diff.js';
import { spellPages } from './reprint.js';
import type { PassageChange } from './text-changes.js';
import { wordChanges } from './word-changes.js';

/** A larger table is described, not printed again. */
const MOST_CELLS = 80;
const MOST_RULES = 30;
/** Of a passage that is gone, enough to find it by. */
const OPENING_WORDS = 12;

const safe = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>#|~&!{}=$%^]|:(?=\S)|^[-+]|(?<=^\d+)[.)]/g, '\\$&');

function inWords(data: Data | undefined): string {
  if (data === undefined) return '';
  if (isGroup(data) || isList(data)) return Object.values(data).map(inWords).join(', ');
  return safe(formatData(data).replace(/@(?=\p{L})/gu, ''));
}

/** Marks cannot stand against a space, so spaces go outside them. */
function stretchesOf(old: string, now: string): object[] {
  return wordChanges(old, now).flatMap((stretch) => {
    if ('kept' in stretch) return { kept: safe(stretch.kept) };
    const space = (edge: RegExp): object[] => (edge.test(stretch.new || stretch.old) ? [{ kept: ' ' }] : []);
    return [
      ...space(/^\s/),
      { old: safe(stretch.old.trim()), new: safe(stretch.new.trim()) },
      ...space(/\s$/),
    ];
  });
}

function gridOf(old: RecordedPassage | undefined, { rows = [] }: RecordedPassage): object | undefined {
  if (rows.flat().length > MOST_CELLS) return undefined;
  const earlier = old?.rows ?? [];
  const width = Math.max(...rows.map((row) => row.length));
  const [head, ...body] = rows.map((row, index) => {
    const was = earlier.length === rows.length ? earlier[index] : earlier.find(([key]) => key === row[0]);
    return Array.from({ length: width }, (_, column) => {
      const text = row[column] ?? '';
      return { text: safe(text), changed: old !== undefined && text !== '' && text !== was?.[column] };
    });
  });
  return head && { head, body };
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

export function errataContent({ compiled, rules, passages, reprint }: Comparison): object {
  const { title } = compiled.manuscript.about;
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
    rules: rules.slice(0, MOST_RULES).map((rule) => ({
      name: safe(humanize(rule.name)),
      old: inWords(rule.old),
      new: inWords(rule.new),
    })),
    moreRules: Math.max(0, rules.length - MOST_RULES),
    sections,
    pages: reprint.exact ? spellPages(reprint.pages) : '',
    onePage: reprint.pages.length === 1,
    handouts,
  };
}
