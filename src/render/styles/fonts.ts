import { readFileSync } from 'node:fs';
import type { Assets } from '../../book/assets/assets.js';
import { packagePath } from '../../book/built-in.js';
import { cssString, cssUrl } from './css.js';

export const BUNDLED_FAMILIES = [
  'Alegreya',
  'Alegreya Sans',
  'Archivo',
  'Archivo Black',
  'Cinzel',
  'Courier Prime',
  'Crimson Pro',
  'EB Garamond',
  'Grenze Gotisch',
  'Oswald',
  'Source Sans 3',
  'Source Serif 4',
];

/** Has the arrows, mathematical signs and dice that the text faces lack. */
const FALLBACK_FAMILY = 'DejaVu Sans';

export interface Face {
  family: string;
  bold: boolean;
  italic: boolean;
  address: string;
  /** The characters that this file is for, where a family is split into several. */
  range?: string;
}

const read = (specifier: string): Buffer => readFileSync(packagePath(specifier));

export const fallbackFont = (style = ''): Buffer => read(`dejavu-fonts-ttf/ttf/DejaVuSans${style}.ttf`);

export const formFont = (): Buffer => fallbackFont('Condensed');

function inUnicodeRange(range: string, char: string): boolean {
  const code = char.codePointAt(0) ?? 0;
  return range.split(',').some((part) => {
    const [first = '', last = first] = part.slice(2).split('-');
    return code >= Number.parseInt(first, 16) && code <= Number.parseInt(last, 16);
  });
}

/** The files of a bundled family that `characters` need. Static faces only: Chromium prints others as Type 3. */
export function bundledFaces(family: string, characters: readonly string[], assets: Assets): Face[] {
  const id = family.toLowerCase().replaceAll(' ', '-');
  const json = (name: string) => JSON.parse(read(`@fontsource/${id}/${name}.json`).toString());
  const { styles, weights }: { styles: string[]; weights: number[] } = json('metadata');
  return Object.entries<string>(json('unicode'))
    .filter(([subset, range]) => subset === 'latin' || characters.some((char) => inUnicodeRange(range, char)))
    .flatMap(([subset, range]) =>
      styles.flatMap((style) =>
        [400, 700].map((weight) => {
          // A family of one weight is its own bold, or the browser would smear it.
          const drawn = weights.includes(weight) ? weight : 400;
          const address = assets.add(
            read(`@fontsource/${id}/files/${id}-${subset}-${drawn}-${style}.woff2`),
            'font/woff2',
          );
          return { family, bold: weight === 700, italic: style === 'italic', address, range };
        }),
      ),
    );
}

export const fallbackFaces = (assets: Assets): Face[] =>
  ['', '-Bold'].map((style) => ({
    family: FALLBACK_FAMILY,
    bold: style !== '',
    italic: false,
    address: assets.add(fallbackFont(style), 'font/ttf'),
  }));

export const fontFaceRules = (faces: readonly Face[]): string =>
  faces
    .map(({ family, bold, italic, address, range }) => {
      const look = `font-weight:${bold ? 700 : 400};font-style:${italic ? 'italic' : 'normal'}`;
      return `@font-face{font-family:${cssString(family)};${look};src:${cssUrl(address)}${range ? `;unicode-range:${range}` : ''}}`;
    })
    .join('\n');
