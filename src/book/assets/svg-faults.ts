// The usual reasons why an SVG file, which is strict XML, does not show. The browser finds the rarer ones.
import { Lines } from '../../diagnostics/lines.js';

const NOT_MARKUP =
  /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<\?.*?(?:\?>|$)|<!DOCTYPE[^[>]*(?:\[.*?(?:\]\s*>|$)|>|$)/gs;
/** A tag with its values in quotes, or else a lone `<`. */
const TAG = /<(?:(\/?)([^\s<>/]+)((?:\s+[^\s=<>]+\s*=\s*(?:"[^"<]*"|'[^'<]*'))*)\s*(\/?)>)?/g;
const BARE_AMPERSAND = /&(?!(amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)/;
const LINK =
  /<(?:\w+:)?(?:image|use|feImage)\s[^<>]*?\bhref\s*=\s*["']\s*([^"'<>]+)|(?:\burl\(\s*(?:["']|&quot;)?|@import\s+["'])([^"'()&]+)/g;

/** Comments and the like become spaces, so that each line keeps its number. */
const markupOf = (text: string): string => text.replace(NOT_MARKUP, (part) => part.replace(/[^\n]/g, ' '));

export function svgFault(text: string): { message: string; hint: string } | undefined {
  const markup = markupOf(text);
  const malformed = (offset: number, hint: string) => ({
    message: `is not valid XML, at its line ${new Lines(markup).pointAt(offset).line}`,
    hint: `${hint}, or export the drawing again`,
  });
  const root = /^\s*<(?:\w+:)?svg\b[^<]*/.exec(markup)?.[0];
  if (!root) return { message: 'is not an SVG drawing', hint: 'it must start with <svg; export it again' };
  const open: string[] = [];
  for (const { 1: closes, 2: tag, 4: isEmpty, index } of markup.matchAll(TAG)) {
    if (!tag) return malformed(index, 'finish this tag, with each value in quotes');
    if (closes && open.at(-1) !== tag)
      return malformed(index, `close <${open.at(-1) ?? tag}> once, in its place`);
    if (closes) open.pop();
    else if (!isEmpty) open.push(tag);
  }
  if (open.length > 0) return malformed(markup.trimEnd().length, `close <${open.at(-1)}>`);
  // A document type may define entities and attributes of its own.
  if (/<!(ENTITY|ATTLIST)/.test(text)) return undefined;
  const ampersand = /<!DOCTYPE/.test(text) ? -1 : markup.search(BARE_AMPERSAND);
  if (ampersand >= 0) return malformed(ampersand, 'write & as &amp;');
  if (/\sxmlns(:\w+)?\s*=\s*["']http:\/\/www\.w3\.org\/2000\/svg["']/.test(root)) return undefined;
  return {
    message: 'has no xmlns, without which a browser does not show an SVG file',
    hint: 'add xmlns="http://www.w3.org/2000/svg" to its <svg> tag',
  };
}

/** The other files that a drawing would load, each at its first line. */
export function outsideLinks(text: string): { link: string; line: number }[] {
  const markup = markupOf(text);
  const lines = new Lines(markup);
  const links = new Map<string, number>();
  for (const found of markup.matchAll(LINK)) {
    const link = (found[1] ?? found[2] ?? '').trim();
    if (!/^(#|data:|$)/i.test(link) && !links.has(link)) links.set(link, lines.pointAt(found.index).line);
  }
  return [...links].map(([link, line]) => ({ link, line }));
}
