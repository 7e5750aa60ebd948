// What a picture or font really is, going by its bytes, and whether all of it is there.
import { createRequire } from 'node:module';
import { crc32 } from 'node:zlib';
import { Problem } from '../../diagnostics/problem.js';
import { checkPixels } from './pixel-limit.js';
import { svgFault } from './svg-faults.js';

export const SVG = 'image/svg+xml';

const SAVE_AGAIN = 'open it in a picture editor, and save it as PNG or JPEG';
const GET_AGAIN = 'copy, download or export it again';

/** Each matches the start of a file in hexadecimal. */
const FORMATS: { start: RegExp; type: string; isWhole?(bytes: Buffer): boolean }[] = [
  { start: /^89504e47/, type: 'image/png', isWhole: isWholePng },
  { start: /^ffd8ff/, type: 'image/jpeg', isWhole: isWholeJpeg },
  { start: /^47494638/, type: 'image/gif', isWhole: (bytes) => bytes.includes('\0;', -1024) },
  {
    start: /^52494646.{8}57454250/,
    type: 'image/webp',
    isWhole: (bytes) => bytes.readUInt32LE(4) + 7 <= bytes.length,
  },
  { start: /^.{8}66747970(.{8})*617669(66|73)/, type: 'image/avif' },
  { start: /^424d.{8}0{8}/, type: 'image/bmp' },
  { start: /^00000100/, type: 'image/vnd.microsoft.icon' },
  { start: /^(00010000|74727565|74746366)/, type: 'font/ttf', isWhole: isWholeFont },
  { start: /^4f54544f/, type: 'font/otf', isWhole: isWholeFont },
  { start: /^774f4646/, type: 'font/woff', isWhole: isWholeFont },
  { start: /^774f4632/, type: 'font/woff2', isWhole: isWholeFont },
];

const LFS_POINTER = /^version https:\/\/git-lfs\./;

/** What often goes under a picture's or font's name. Each matches the start of a file as text. */
const IMPOSTORS: [start: RegExp, what: string, hint: string][] = [
  [/^\s*$/, 'an empty file', GET_AGAIN],
  [LFS_POINTER, 'a Git LFS pointer, not the file itself', 'install Git LFS, and run "git lfs pull"'],
  [/^.{4}ftyp(he[iv]|m[is]f1)/s, 'a HEIC photograph, which browsers cannot show', SAVE_AGAIN],
  [/^8BPS/, 'a Photoshop file, which browsers cannot show', SAVE_AGAIN],
  [/^(II\*\0|MM\0\*)/, 'a TIFF picture, which browsers cannot show', SAVE_AGAIN],
  [/^%PDF/, 'a PDF', SAVE_AGAIN],
  [/^PK/, 'a ZIP archive', 'unpack it, and use the file inside'],
  [
    /^(?:(?!<svg).)*?<(!doctype html|html|head|body)\b/is,
    'a web page',
    'download the file itself, not the page that shows it',
  ],
];

const headOf = (bytes: Buffer): string => bytes.toString('latin1', 0, 1024);

export const isLfsPointer = (bytes: Buffer): boolean => LFS_POINTER.test(headOf(bytes));

/** Browsers show as much of a PNG or JPEG as they can, and say nothing of the rest. */
function isWholePng(bytes: Buffer): boolean {
  for (let at = 8; at + 8 <= bytes.length; ) {
    const [chunk, end] = [bytes.toString('latin1', at + 4, at + 8), at + 8 + bytes.readUInt32BE(at)];
    if (chunk === 'IEND') return true;
    if (end + 4 > bytes.length) return false;
    // A browser skips a damaged chunk whose name starts in lower case.
    if (/^[A-Z]/.test(chunk) && crc32(bytes.subarray(at + 4, end)) !== bytes.readUInt32BE(end)) return false;
    at = end + 4;
  }
  return false;
}

function isWholeJpeg(bytes: Buffer): boolean {
  // The segments before the picture may hold a thumbnail, with an end mark of its own.
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at] === 0xff && bytes[at + 1] !== 0xda)
    at += bytes[at + 1] === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
  return bytes.includes('ffd9', at, 'hex');
}

function isWholeFont(bytes: Buffer): boolean {
  // It is slow to load, and most books never need it.
  const { create } = createRequire(import.meta.url)('fontkit');
  try {
    const opened = create(bytes);
    const font = opened.fonts?.[0] ?? opened;
    const ends = headOf(bytes).startsWith('wOF')
      ? [bytes.readUInt32BE(8)]
      : Object.values<{ offset: number; length: number }>(font.directory.tables).map(
          ({ offset, length }) => offset + length,
        );
    return Math.max(...ends) <= bytes.length && font.numGlyphs > 0;
  } catch {
    return false;
  }
}

/** The media type of a picture or font whose name says `claimed`. Throws if no browser could show it. */
export function assetType(name: string, bytes: Buffer, claimed: string): string {
  const refuse = (fault: string, hint: string): never => {
    throw new Problem('missing-image', `${name} ${fault}`, { hint });
  };
  const format = FORMATS.find(({ start }) => start.test(bytes.toString('hex', 0, 64)));
  if (format?.type.startsWith('image/')) checkPixels(name, bytes);
  if (format)
    return format.isWhole?.(bytes) === false ? refuse('is cut short or damaged', GET_AGAIN) : format.type;
  const head = headOf(bytes);
  const [, what, hint = ''] = IMPOSTORS.find(([start]) => start.test(head)) ?? [];
  if (what) refuse(`is ${what}`, hint);
  if (claimed !== SVG && !/<svg\b/.test(head))
    refuse('is not a picture or font, whatever its name says', GET_AGAIN);
  // Only the browser reads an SVG that is not plain text to us, such as one in UTF-16.
  const fault = head.includes('\0') ? undefined : svgFault(bytes.toString());
  return fault ? refuse(fault.message, fault.hint) : SVG;
}
