// Shows a view, and keeps the reader's place in it through edits, resizing and reloads.
import { messageOf } from '../../diagnostics/problem.js';
import type { Spot, View } from '../view.js';
import { debounced, el, remembered } from './dom.js';
import { JoinedDocument } from './joined-document.js';
import { PageText } from './page-text.js';
import { linesInSight, placeOn, positionIn, type ReadersPlace, scrollTo } from './place.js';
import { locate, Stage } from './stage.js';

const SINGLE = 0;
/** The cover stands alone, so even pages are on the left. */
const FACING = 2;
/** In pixels. A narrower window starts with single pages. */
const ROOM_FOR_TWO = 1_280;

const placeIn = ({ name }: View) => remembered<ReadersPlace | undefined>(`place in ${name}`);

export class Reader {
  readonly stage = new Stage();
  /** What went wrong in drawing the pages, if anything did. */
  fault?: string;
  onChange = (): void => {};
  /** The reader has scrolled by hand. */
  onMove = (): void => {};
  private readonly layout = remembered<{ zoom?: string; facing?: boolean }>('layout');
  private readonly marker = el('div', { className: 'marker' });
  private readonly noteLinesSoon = debounced(() => this.noteLines().catch(() => {}), 100);
  private wanted?: View;
  private shown = '';
  private showing?: Promise<void>;
  private place?: ReadersPlace;
  /** Where this last put the scroll bar, so that a scroll by hand can be told from it. */
  private scrolledTo = 0;
  private isArranged = false;

  constructor() {
    const { scroller, events } = this.stage;
    scroller.addEventListener('scroll', () => {
      if (!this.isArranged || scroller.scrollTop === this.scrolledTo) return;
      this.settle();
      this.onMove();
    });
    new ResizeObserver(() => this.rearrange()).observe(scroller);
    events.on('scalechanging', ({ scale, presetValue }: { scale: number; presetValue?: string }) =>
      this.layout.set({ ...this.layout.get(), zoom: presetValue ?? `${scale}` }),
    );
    events.on('pagerendered', ({ error }: { error?: unknown }) => error && this.fail(messageOf(error)));
  }

  get view(): View | undefined {
    return this.stage.document?.view;
  }

  get isDrawing(): boolean {
    return this.showing !== undefined;
  }

  get facing(): boolean {
    return this.layout.get()?.facing ?? this.stage.element.clientWidth >= ROOM_FOR_TWO;
  }

  set facing(facing: boolean) {
    this.layout.set({ ...this.layout.get(), facing });
    this.rearrange();
  }

  /** Resolves once the latest view is drawn. After a fault, the same view is tried again. */
  show(view: View | undefined): Promise<void> {
    this.wanted = view;
    if (this.fault !== undefined) this.shown = '';
    if (!this.showing && this.shown !== signatureOf(view))
      this.showing = this.catchUp().finally(() => {
        this.showing = undefined;
        this.onChange();
      });
    return this.showing ?? Promise.resolve();
  }

  /** Marks a word, and scrolls to it if it is out of sight. */
  async reveal(spot: Spot): Promise<void> {
    await this.showing;
    const { stage, marker } = this;
    const { document, scroller } = stage;
    const found = document && (await locate(document, spot));
    if (!found || document !== stage.document || !this.isArranged) return;
    const { page, word } = found;
    const box = stage.boxOf(page, word);
    // The list of problems may cover the foot of the window.
    if (!stage.isInSight({ ...box, height: box.height + scroller.clientHeight / 8 })) {
      const { top } = stage.boxOf(page);
      scroller.scrollTop +=
        box.top - top < scroller.clientHeight / 2 ? top : box.top - scroller.clientHeight / 3;
      if (box.left < 0 || box.left > scroller.clientWidth)
        scroller.scrollLeft += box.left - scroller.clientWidth / 3;
      this.settle();
    }
    const { left, top, width, height } = stage.boxOf(page, word);
    const lengths = { left: left + scroller.scrollLeft, top: top + scroller.scrollTop, width, height };
    for (const [side, length] of Object.entries(lengths)) marker.style.setProperty(side, `${length}px`);
    scroller.append(marker);
  }

  /** The word nearest to a click, if that was on a page. */
  async spotUnder({ target, clientX, clientY }: MouseEvent): Promise<Spot | undefined> {
    const { stage } = this;
    const page = Number((target as Element).closest<HTMLElement>('.page')?.dataset.pageNumber);
    if (!page || !stage.document) return undefined;
    const [sheet, frame] = [stage.boxOf(page), stage.scroller.getBoundingClientRect()];
    const text = await PageText.of(await stage.document.getPage(page));
    const at = text.letterNear(
      (clientX - frame.left - sheet.left) / sheet.width,
      (clientY - frame.top - sheet.top) / sheet.height,
    );
    return stage.spotAt(page, text, at ?? 0);
  }

  /** Gives a function that returns to the place that is in sight now. */
  async bookmark(): Promise<() => Promise<void>> {
    await this.noteLines();
    const { place } = this;
    return async () => {
      if (place && this.stage.document) scrollTo(this.stage, await positionIn(this.stage.document, place));
    };
  }

  private async catchUp(): Promise<void> {
    while (this.shown !== signatureOf(this.wanted)) {
      const view = this.wanted;
      this.shown = signatureOf(view);
      this.fault = undefined;
      await this.draw(view).catch((error) => this.fail(messageOf(error)));
    }
  }

  private async draw(view: View | undefined): Promise<void> {
    await this.noteLines().catch(() => {});
    if (!view) {
      this.isArranged = false;
      return this.stage.clear();
    }
    const document = new JoinedDocument(
      view,
      (message) => document === this.stage.document && this.fail(message),
    );
    const [before, place] = [this.place, placeIn(view).get()];
    const position = place && (await positionIn(document, place));
    await document.getPage(position?.page ?? 1);
    // The reader has scrolled meanwhile.
    if (before !== this.place) return this.draw(view);
    this.isArranged = false;
    await this.stage.replace(document, () => {
      this.arrange();
      if (position) scrollTo(this.stage, position);
      else this.stage.scroller.scrollTop = 0;
      this.isArranged = true;
      // Words that have only come into view, as on a facing page, must not become the place.
      this.settle(position?.lines);
    });
  }

  private arrange(): void {
    const { viewer } = this.stage;
    this.marker.remove();
    viewer.spreadMode = this.view?.bound && this.facing ? FACING : SINGLE;
    viewer.currentScaleValue = this.layout.get()?.zoom ?? 'auto';
  }

  /** The top of the window stays on the same line of the same page. */
  private rearrange(): void {
    const { place, stage } = this;
    if (!this.isArranged || !place || stage.scroller.clientWidth === 0) return;
    this.arrange();
    scrollTo(stage, place);
    this.scrolledTo = stage.scroller.scrollTop;
    this.keep({ ...place, lines: undefined });
    stage.viewer.update();
    this.onChange();
  }

  private settle(lines?: ReadersPlace['lines']): void {
    this.scrolledTo = this.stage.scroller.scrollTop;
    const place = placeOn(this.stage);
    this.keep(place && { ...place, lines });
  }

  private keep(place: ReadersPlace | undefined): void {
    this.place = place;
    if (place && this.view) placeIn(this.view).set(place);
    this.noteLinesSoon();
  }

  private async noteLines(): Promise<void> {
    const { place } = this;
    if (!place || place.lines || !this.isArranged) return;
    const lines = await linesInSight(this.stage);
    if (place === this.place) this.keep(Object.assign(place, { lines }));
  }

  private fail(message: string): void {
    this.fault = message;
    this.onChange();
  }
}

const signatureOf = (view: View | undefined): string => JSON.stringify([view?.name, view?.runs]);
