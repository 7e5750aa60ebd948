// Which files are brews, and for which renderer.
import { propertiesOf, textIn } from '../../../book/front-matter.js';
import type { Settings } from '../../../book/settings.js';
import type { DialectContext } from '../dialect.js';
import { fencesIn, withoutCode } from './text/code.js';
import { TAG_PART } from './text/tags.js';

const OPENING_LINE = new RegExp(
  String.raw`^ {0,3}\{\{(?=[\p{L}#-])${TAG_PART.replace('{}', '\\{\\}')}+[ \t]*$`,
  'mu',
);
const CLOSING_LINE = /^[ \t]*\}\}[ \t]*$/m;

const V3_CLASSES = 'note|descriptive|monster|classTable|pageNumber|footnote|(?:front|inside|part|back)Cover';
const LEGACY_SIGN = new RegExp(
  [
    String.raw`^___[ \t]*\n> ?#{1,6} `,
    String.raw`^\\pagebreakNum\b`,
    String.raw`<div\s+class=["'][^"'<>]{0,40}\b(?:pageNumber|classTable|spellList|partpage)\b`,
    String.raw`(?<![\w.])\.phb\b[^\n{]{0,99}\{`,
  ].join('|'),
  'm',
);
const V3_SPAN = new RegExp(String.raw`\{\{(?:(?:${V3_CLASSES})[ ,][^{}\n]{1,500}|\w{4,6}Cover)\}\}`);
/** These are signs only in a file that breaks its pages by hand. */
const WITH_PAGES =
  /(?<=\S) +:: +\S|<div\s+class=["'](?:footnote|descriptive|wide)\b|^___[ \t]*\n(?:>|- \*\*)/m;
const V3_SIGN = /\{\{|\S +:: |\^\||\$\[/;

const namedDialect = (text: string, inBook: Settings['dialect']): string | undefined =>
  textIn(propertiesOf(text), 'dialect')
    ?.toLowerCase()
    .match(/^(homebrewery|markdown)$/)?.[0] ?? inBook;

export function isBrew(text: string, inBook: Settings['dialect']): boolean {
  const named = namedDialect(text, inBook);
  if (named || !/\{\{|metadata/.test(text)) return named === 'homebrewery';
  if (fencesIn(text).some(({ info }) => info === 'metadata')) return true;
  const prose = withoutCode(text);
  const opening = prose.search(OPENING_LINE);
  return opening >= 0 && CLOSING_LINE.test(prose.slice(opening));
}

/** With no word from the metadata and no sign of either, a brew may use the ways of both. */
export function rendererOf(text: string): 'v3' | 'legacy' | undefined {
  const named = textIn(propertiesOf(text), 'renderer')?.toLowerCase();
  if (named === 'v3' || named === 'legacy') return named;
  const prose = withoutCode(text);
  const [isV3, isLegacy] = [V3_SIGN.test(prose), LEGACY_SIGN.test(prose)];
  return isV3 === isLegacy ? undefined : isV3 ? 'v3' : 'legacy';
}

/** Warns of a file that is read as ordinary Markdown, though nobody said so and it is plainly a brew. */
export function warnOfLikelyBrew(
  inBook: Settings['dialect'],
  { lines, notUnderstood }: DialectContext,
): void {
  if (!/\\page|___|\{\{|<div|\.phb/.test(lines.text) || namedDialect(lines.text, inBook)) return;
  const prose = withoutCode(lines.text);
  const sign =
    LEGACY_SIGN.exec(prose) ?? V3_SPAN.exec(prose) ?? (/^\\page\s*$/m.test(prose) && WITH_PAGES.exec(prose));
  if (!sign) return;
  const start = lines.pointAt(sign.index);
  notUnderstood(
    { position: { start, end: lines.pointAt(lines.endOf(start.line)) } },
    'brew',
    'this looks like a brew from The Homebrewery or GM Binder, but the file is read as ordinary Markdown',
    'write "dialect: homebrewery" in book.yaml or in its front matter; "dialect: markdown" keeps it as it is',
  );
}
