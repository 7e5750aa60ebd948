// A reader's place: the words in sight, and failing those, how far through a chapter they were.
import type { PreviewCalls, Spot } from '../view.js';
import { callerFor } from './connection.js';
import type { JoinedDocument } from './joined-document.js';
import { PageText } from './page-text.js';
import { locate, type Stage } from './stage.js';

const call = callerFor<PreviewCalls>();
/** Several, since an edit may change the first. */
const MAX_LINES = 6;

/** A line across a page, and where in the window it is. Both are shares of the page's height. */
export interface Position {
  page: number;
  onPage: number;
  inSight: number;
}

export interface ReadersPlace extends Position {
  run: string;
  offset: number;
  lines?: { spot: Spot; inSight: number }[];
}

export function placeOn(stage: Stage): ReadersPlace | undefined {
  const [page] = stage.document ? stage.pagesInSight() : [];
  if (!stage.document || !page) return undefined;
  const [{ run, offset }, { top, height }] = [stage.document.runAt(page), stage.boxOf(page)];
  return { page, onPage: -top / height, inSight: 0, run: run.key, offset };
}

export async function linesInSight(stage: Stage): Promise<ReadersPlace['lines']> {
  const { document } = stage;
  if (!document) return [];
  const pages = stage.pagesInSight();
  const texts = await Promise.all(pages.map(async (page) => PageText.of(await document.getPage(page))));
  if (document !== stage.document) return undefined;
  const lines = pages.flatMap((page, index) => {
    const [text, sheet] = [texts[index] as PageText, stage.boxOf(page)];
    return text.pieces.flatMap((piece, number) => {
      const top = sheet.top + piece.top * sheet.height;
      if (!stage.isInSight({ ...piece, left: 0, top, height: piece.height * sheet.height })) return [];
      return {
        spot: stage.spotAt(page, text, text.letters.starts[number] as number),
        inSight: top / sheet.height,
      };
    });
  });
  return lines.filter((_, index) => index % Math.ceil(lines.length / MAX_LINES) === 0);
}

/** Where a place is in other pages. It has `lines` if its words were found. */
export async function positionIn(
  document: JoinedDocument,
  place: ReadersPlace,
): Promise<Position & Pick<ReadersPlace, 'lines'>> {
  const { run, offset, onPage, lines = [] } = place;
  const rough = {
    page: document.pageAt(run, offset) ?? Math.min(place.page, document.numPages),
    onPage,
    inSight: 0,
  };
  if (place.page === 1 && onPage <= 0) return { ...rough, page: 1 };
  const found = await call('findAgain', { view: document.view.name, spots: lines.map(({ spot }) => spot) });
  const located = found && (await locate(document, found.spot));
  if (!located) return rough;
  const inSight = lines[found.index]?.inSight ?? 0;
  return {
    page: located.page,
    onPage: located.word.top,
    inSight,
    lines: [{ spot: found.spot, inSight }, ...lines.slice(found.index + 1)],
  };
}

export function scrollTo(stage: Stage, { page, onPage, inSight }: Position): void {
  const { top, height } = stage.boxOf(page);
  // The window may have become too short for the words to stand where they did.
  stage.scroller.scrollTop +=
    top + onPage * height - Math.min(inSight * height, 0.9 * stage.scroller.clientHeight);
}
