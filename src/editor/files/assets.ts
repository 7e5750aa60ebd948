import { existsSync, readFileSync } from 'node:fs';
import mime from 'mime';
import { assetType } from '../../book/assets/file-type.js';
import { UsageError } from '../../diagnostics/problem.js';
import { kindOf } from '../kinds.js';
import { type Disk, writeWhole } from './disk.js';
import { nameFor } from './new-files.js';

const FOR_PICTURES = /^(art|images?|img|pictures|assets)\//i;

/** Saves a picture or a font, and gives its path. The same one is saved only once, and another of that name gets a number. */
export function addAsset(disk: Disk, typed: string, bytes: Buffer): string {
  const type = assetType(typed, bytes, mime.getType(typed) ?? '');
  const ending = type === 'image/jpeg' ? '.jpg' : `.${mime.getExtension(type)}`;
  const isFont = type.startsWith('font/');
  if (!isFont && kindOf(ending) !== 'picture')
    throw new UsageError(`${typed} is not a kind of picture that a book can hold`, 'save it as PNG or JPEG');
  const other = disk
    .files()
    .files()
    .find((name) => kindOf(name) === 'picture' && FOR_PICTURES.test(name));
  const folder = isFont ? 'fonts' : (other?.split('/')[0] ?? 'art');
  const isSame = (path: string): boolean => readFileSync(disk.locate(path)).equals(bytes);
  const path = disk.freePath(
    `${folder}/${nameFor(typed.replace(/\.\w+$/, '')) || 'picture'}${ending}`,
    isSame,
  );
  if (!existsSync(disk.locate(path))) writeWhole(disk.vacant(path), bytes);
  return path;
}
