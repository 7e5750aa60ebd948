import path from 'node:path';
import { z } from 'zod';
import { shown } from '../book/folder.js';
import type { Place } from '../diagnostics/diagnostic.js';
import { BOOK } from '../formats/print/page-map.js';
import type { LiveBook } from '../preview/live-book.js';
import { pathIn } from '../preview/problems.js';
import type { Answers } from '../preview/server.js';
import { spotShape } from '../preview/site.js';
import { sourceOf, spotOf } from '../preview/source-map.js';
import { iconsLike } from '../render/symbols/icon-set.js';
import { factsAt, helpFor } from './help.js';
import type { EditorCalls } from './protocol.js';

const MAX_ICONS = 60;
const [text, nothing] = [z.string(), z.object({})];
const placeShape = z.object({ file: text, line: z.int(), column: z.int() });

export function textCalls(
  book: LiveBook,
): Answers<Pick<EditorCalls, 'help' | 'icons' | 'factsAt' | 'sourceOf' | 'spotOf'>> {
  const asShown = (place: Place): Place => ({ ...place, file: shown(path.resolve(book.folder, place.file)) });
  return {
    help: [nothing, () => helpFor(book.withRules)],
    icons: [
      z.object({ typed: text.max(100) }),
      ({ typed }) => iconsLike(typed.toLowerCase()).slice(0, MAX_ICONS),
    ],
    factsAt: [
      placeShape,
      (place) =>
        book.checked.then(
          (prepared) => factsAt(prepared, asShown(place)),
          () => undefined,
        ),
    ],
    sourceOf: [
      z.object({ view: text, spot: spotShape }),
      ({ view, spot }) => {
        const printed = book.printed.get(view);
        const part = printed?.parts.find(({ name }) => name === spot.run);
        const found = part && sourceOf(part, spot);
        // The cover, and whatever a built-in template prints, are set in book.yaml.
        const isOwn = found && !/^\.\.\/|^node_modules\//.test(pathIn(book.folder, found.file));
        const place = isOwn
          ? found
          : book.prepared?.book.settings.placeOf(printed?.name === BOOK ? ['title'] : ['handouts', view]);
        return place && { ...place, file: pathIn(book.folder, place.file) };
      },
    ],
    spotOf: [
      z.object({ view: text, place: placeShape }),
      ({ view: first, place }) => {
        for (const view of new Set([first, ...book.printed.keys()])) {
          const printed = book.printed.get(view);
          const spot = printed && spotOf(printed.parts, asShown(place));
          if (spot) return { view, spot };
        }
        return undefined;
      },
    ],
  };
}
