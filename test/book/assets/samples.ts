import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../support/books.js';

const XMLNS = 'xmlns="http://www.w3.org/2000/svg"';
export const svg = (inside) => `<svg ${XMLNS} viewBox="0 0 9 9">\n${inside}\n</svg>`;
export const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');
const inPackages = (name) => readFileSync(path.join(ROOT, 'node_modules', name));
export const WOFF2 = inPackages('@fontsource/cinzel/files/cinzel-latin-400-normal.woff2');
export const TTF = inPackages('dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf');
/** A thumbnail with its own end mark, then the start of a picture. */
export const JPEG_START = 'ffd8 ffe1 0006 ffd8ffd9 ffda 0002 1234';
