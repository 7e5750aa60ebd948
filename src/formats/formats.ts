import { UsageError } from '../diagnostics/problem.js';
import { suggest } from '../diagnostics/suggest.js';

export const FORMATS = ['html', 'pdf', 'spreads', 'booklet', 'press', 'epub', 'card-images'] as const;
export type Format = (typeof FORMATS)[number];

export const DEFAULT_FORMATS: Format[] = ['html', 'pdf'];
export const RELEASE_FORMATS: Format[] = ['html', 'pdf', 'epub'];
export const DEFAULT_OUT = 'dist/books';

export const needsBrowser = (formats: readonly Format[]): boolean =>
  formats.some((format) => format !== 'html');

export function readFormats(typed: readonly string[]): Format[] {
  const formats = typed.map((name) => {
    const format = FORMATS.find((known) => known === name.trim().toLowerCase());
    if (!format) throw new UsageError(`there is no format "${name}"`, suggest(name, FORMATS));
    return format;
  });
  return [...new Set(formats)];
}
