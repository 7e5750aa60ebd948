import type { Book } from '../book/load.js';
import type { Report } from '../diagnostics/report.js';
import { checkCode, type Silence } from '../diagnostics/silence.js';
import type { Document } from '../markdown/document.js';

/** The warnings that book.yaml and the chapters' comments ask not to hear. */
export function silencesOf({ settings }: Book, documents: readonly Document[], report: Report): Silence[] {
  const everywhere = settings.data.ignore.map((typed, index) => {
    const code = typed.trim().toLowerCase();
    checkCode(code, settings.placeOf(['ignore', index]), report);
    return { code };
  });
  return [...everywhere, ...documents.flatMap(({ silences }) => silences)];
}
