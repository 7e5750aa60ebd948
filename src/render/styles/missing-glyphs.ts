import { createRequire } from 'node:module';
import type { Font } from 'fontkit';
import type { Assets } from '../../book/assets/assets.js';
import type { Place } from '../../diagnostics/diagnostic.js';
import type { Report } from '../../diagnostics/report.js';
import { placeWithin, type TextRun } from '../text-runs.js';
import { type Face, fallbackFont } from './fonts.js';

/** The fallback font has every character below U+0250, and the common punctuation. */
const UNUSUAL = /[^\0-\u024f\u2010-\u2027\u2212\p{Default_Ignorable_Code_Point}\s]/gu;
const MAX_WARNINGS = 20;
const MAX_SHOWN = 8;

function openFont(bytes: Uint8Array): Font[] {
  // It is slow to load, and most books never need it.
  const { create } = createRequire(import.meta.url)('fontkit');
  try {
    return [create(bytes)];
  } catch {
    // A damaged font has no characters, for the browser too.
    return [];
  }
}

/** Warns of each character that none of the book's fonts has, where it first appears. */
export function reportMissingGlyphs(
  runs: readonly TextRun[],
  faces: readonly Face[],
  { assets, report }: { assets: Assets; report: Report },
): void {
  let fonts: Font[] | undefined;
  const isDrawn = (char: string): boolean => {
    fonts ??= [
      fallbackFont(),
      ...faces.flatMap(({ address }) => assets.files.get(address)?.bytes ?? []),
    ].flatMap(openFont);
    return fonts.some((font) => font.hasGlyphForCodePoint(char.codePointAt(0) as number));
  };
  const seen = new Set<string>();
  const found: { place: Place; chars: string[] }[] = [];
  for (const run of runs) {
    if (!run.place) continue;
    for (const [char] of run.text.matchAll(UNUSUAL)) {
      if (seen.has(char) || !seen.add(char) || isDrawn(char)) continue;
      const place = placeWithin(run, run.place, run.text.indexOf(char));
      const last = found.at(-1);
      if (last?.place.file === place.file && last.place.line === place.line) last.chars.push(char);
      else found.push({ place, chars: [char] });
    }
  }
  for (const [index, { place, chars }] of found.slice(0, MAX_WARNINGS).entries()) {
    const more = index === MAX_WARNINGS - 1 && found.length > MAX_WARNINGS;
    const named = chars.slice(0, MAX_SHOWN).map(nameOf).join(', ') + (chars.length > MAX_SHOWN ? ', …' : '');
    report.warn(
      place,
      'missing-glyph',
      `no font of this book has ${named}${more ? `; ${found.length - MAX_WARNINGS} later lines have others` : ''}`,
      'the PDF uses a font of this computer if one has it, and else prints a box; name a font file under fonts: in book.yaml',
    );
  }
}

const nameOf = (char: string): string =>
  `"${char}" (U+${char.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`;
