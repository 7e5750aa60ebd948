// pdf.js's viewer, with what is needed to measure and scroll its pages.

import { bestMatch, surroundingOf } from '../letters.js';
import type { Spot } from '../view.js';
import { el } from './dom.js';
import type { JoinedDocument } from './joined-document.js';
import { type Box, PageText } from './page-text.js';
import {
  AnnotationMode,
  EventBus,
  LinkTarget,
  type PDFDocumentProxy,
  PDFFindController,
  PDFLinkService,
  PDFViewer,
  RenderingStates,
} from './pdfjs.js';

/** A page that takes longer than this to draw is shown as it is drawn. */
const LONGEST_COVER_MS = 2_000;

export class Stage {
  readonly scroller = el(
    'div',
    { id: 'sheets', tabIndex: 0, role: 'region', ariaLabel: 'Pages' },
    el('div', { className: 'pdfViewer' }),
  );
  readonly element = el('div', { className: 'stage' }, this.scroller);
  readonly events = new EventBus();
  readonly links = new PDFLinkService({
    eventBus: this.events,
    externalLinkTarget: LinkTarget.BLANK,
    ignoreDestinationZoom: true,
  });
  readonly viewer = new PDFViewer({
    container: this.scroller,
    eventBus: this.events,
    linkService: this.links,
    findController: new PDFFindController({ eventBus: this.events, linkService: this.links }),
    annotationMode: AnnotationMode.ENABLE,
    // The document permits no editing. The option that turns it off lasts for one document only.
    enablePermissions: true,
    // Only what is a link in the PDF.
    enableAutoLinking: false,
  });
  document?: JoinedDocument;

  constructor() {
    this.links.setViewer(this.viewer);
  }

  /** Shows other pages with no flicker: the old ones cover them until they are drawn. */
  async replace(document: JoinedDocument, arrange: () => void): Promise<void> {
    await Promise.all([document.getPage(1), document.getOptionalContentConfig({})]);
    const cover = this.lift();
    this.element.append(cover);
    this.document = document;
    const ready = this.next('pagesinit');
    this.viewer.setDocument(document as unknown as PDFDocumentProxy);
    this.links.setDocument(document);
    await ready;
    arrange();
    this.viewer.update();
    const late = new Promise<false>((resolve) => setTimeout(resolve, LONGEST_COVER_MS, false));
    const isDrawn = (page: number): boolean =>
      this.viewer.getPageView(page - 1).renderingState === RenderingStates.FINISHED;
    while (!this.pagesInSight().every(isDrawn) && (await Promise.race([this.next('pagerendered'), late])));
    cover.remove();
    document.closeOthers();
  }

  clear(): void {
    this.document = undefined;
    this.viewer.setDocument(null as never);
    this.links.setDocument(null);
  }

  sheetOf(page: number): HTMLElement {
    return this.viewer.getPageView(page - 1).div;
  }

  /** Where a page, or a box on it, is, in pixels from the top left corner of what is in sight. */
  boxOf(page: number, { left, top, width, height }: Box = { left: 0, top: 0, width: 1, height: 1 }): Box {
    const sheet = this.sheetOf(page);
    const [outer, frame] = [sheet.getBoundingClientRect(), this.scroller.getBoundingClientRect()];
    return {
      left: outer.left + sheet.clientLeft - frame.left + left * sheet.clientWidth,
      top: outer.top + sheet.clientTop - frame.top + top * sheet.clientHeight,
      width: width * sheet.clientWidth,
      height: height * sheet.clientHeight,
    };
  }

  isInSight({ left, top, height }: Box): boolean {
    const { clientWidth, clientHeight } = this.scroller;
    return top >= 0 && top + height <= clientHeight && left >= 0 && left < clientWidth;
  }

  pagesInSight(): number[] {
    return [...(this.viewer._getVisiblePages() as { ids: Set<number> }).ids].sort((a, b) => a - b);
  }

  spotAt(page: number, text: PageText, at: number): Spot {
    const { run, offset } = (this.document as JoinedDocument).runAt(page);
    return { run: run.key, offset, at, ...surroundingOf(text.letters.all, at) };
  }

  private next(event: string): Promise<true> {
    return new Promise((resolve) => this.events.on(event, () => resolve(true), { once: true }));
  }

  /** Takes the drawn pages out of the viewer, and leaves them standing where they were. */
  private lift(): HTMLElement {
    const frame = this.scroller.getBoundingClientRect();
    const drawn = [...this.scroller.querySelectorAll('canvas')].map((canvas) => ({
      canvas,
      box: canvas.getBoundingClientRect(),
    }));
    const cover = el('div', { className: 'cover' });
    cover.style.cssText = `width:${this.scroller.clientWidth}px;height:${this.scroller.clientHeight}px`;
    for (const { canvas, box } of drawn.filter(
      ({ box }) => box.top < frame.bottom && box.bottom > frame.top,
    )) {
      canvas.style.cssText = `left:${box.left - frame.left}px;top:${box.top - frame.top}px;width:${box.width}px;height:${box.height}px`;
      cover.append(canvas);
    }
    return cover;
  }
}

/** The page and the word that a spot is at. */
export async function locate(
  document: JoinedDocument,
  spot: Spot,
): Promise<{ page: number; word: Box } | undefined> {
  const page = document.pageAt(spot.run, spot.offset);
  const text = page ? await PageText.of(await document.getPage(page)) : undefined;
  const word = text?.wordAt(bestMatch(text.letters.all, spot, spot.at).at);
  return page && word ? { page, word } : undefined;
}
