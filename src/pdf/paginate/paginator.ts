import { type Fault, faultAt } from './faults.js';
import { edgeFor, type Float, hold, isOpener, liftFloats, pictureOf } from './floats.js';
import { type PageBox, pageBoxOf, px, type Side } from './page-box.js';
import { Sheet } from './sheet.js';
import { croppingOf, lower, roomTakenBy, scaleToFit } from './sizes.js';
import { lineUp, rightHalfOf } from './spread.js';
import { Story } from './story.js';
import { TextFrame } from './text-frame.js';
import { settleWrapped } from './wrapped.js';

/** Less of a page than this share is not worth giving to text. */
const LEAST_TEXT = 0.1;
/** The shares of a page that its notes are tried in. What does not fit goes on at the foot of the next. */
const NOTE_ROOMS = [0.5, 0.35, 0.25, 0.17, 0.11];
const SMALLEST_SCALE = 0.6;
/** In pixels, the room for a short note that a float may call for. */
const NOTE_ALLOWANCE = 40;

/** Puts the text of one part on pages, with its floats and notes. */
export class Paginator {
  readonly faults: Fault[] = [];
  readonly pageRules = new Set<string>();
  private readonly story: Story;
  private readonly boxes: Record<Side, PageBox>;
  /** Floats that the text has not reached. */
  private readonly ahead: Float[];
  /** Floats that it has passed, and that have no page yet. */
  private readonly waiting: Float[] = [];
  private notesLeft: Node[] = [];
  /** What the text runs round, or may let pass. */
  private readonly inText: HTMLElement[];
  private readonly sheets: Sheet[] = [];

  constructor(
    main: HTMLElement,
    private readonly pageName: string,
    private readonly firstSide: Side,
  ) {
    this.boxes = { left: pageBoxOf(pageName, 'left'), right: pageBoxOf(pageName, 'right') };
    this.ahead = liftFloats(main);
    this.inText = [...main.querySelectorAll<HTMLElement>('[data-place]')];
    const titles = this.ahead.filter(isOpener).map(({ anchor }) => anchor.closest('h1'));
    this.story = new Story(main);
    for (const title of titles) if (title) this.story.breakBefore(title);
  }

  run(): void {
    const hasWork = (): boolean =>
      this.waiting.length + this.notesLeft.length > 0 ||
      this.ahead.some(({ mark }) => mark.isConnected || this.story.next) ||
      (this.story.next !== undefined && this.inText.some((one) => !one.isConnected));
    while (hasWork()) {
      const [first] = this.waiting;
      if (first?.place === 'full-page') this.wholePage(first);
      else if (first?.place === 'spread' && (this.side === 'left' || this.mustFlush)) this.spread(first);
      else this.textPage();
    }
    // The browser is quicker at the rest.
    if (this.story.next) this.story.pages.append(new TextFrame(this.story).takeAll());
  }

  private get side(): Side {
    return (this.sheets.length % 2 === 0) === (this.firstSide === 'right') ? 'right' : 'left';
  }

  /** Floats stay in their chapter. */
  private get mustFlush(): boolean {
    return this.story.next?.chapter !== this.waiting[0]?.chapter;
  }

  private newSheet(): Sheet {
    const sheet = new Sheet(this.story, this.boxes[this.side], this.side, this.pageName);
    this.sheets.push(sheet);
    return sheet;
  }

  private report(kind: Fault['kind'] | undefined, { node, chapter }: Float): void {
    if (kind) this.faults.push(faultAt(kind, node, chapter));
  }

  private textPage(): void {
    const sheet = this.newSheet();
    sheet.notes.append(...this.notesLeft.splice(0));
    sheet.notes.style.maxHeight = px((this.story.next ? (NOTE_ROOMS[0] as number) : 0.95) * sheet.box.height);
    const takesText = this.startPage(sheet);
    const called: Float[] = [];
    // Each of these may move the text under the other, and so bring more calls onto the page.
    for (let more = this.answerCalls(sheet, takesText), round = 0; more.length > 0 || round === 0; round++) {
      called.push(...more);
      this.settle(sheet, called);
      more = this.answerCalls(sheet, takesText);
    }
    // A call that was pushed off the page takes its note along.
    const recalled = [...new Set(called)].filter(
      (float) => float.place === 'note' && !this.hasReached(float.mark, sheet) && !this.ahead.includes(float),
    );
    for (const { holder } of recalled) holder?.remove();
    this.notesLeft = this.notesLeft.filter((node) => !recalled.some(({ holder }) => holder === node));
    this.ahead.unshift(...recalled);
    this.close(sheet);
  }

  /** Places the floats that wait, and gives whether they leave room for text. They wait again rather than break a box. */
  private startPage(sheet: Sheet): boolean {
    const [late, mayWait]: [Float[], boolean] = [[], !this.mustFlush];
    while (this.waiting[0] && this.tryFloat(this.waiting[0], sheet, true))
      late.push(this.waiting.shift() as Float);
    if (this.waiting[0]) sheet.text.endWith(this.waiting[0].chapter);
    if (sheet.room < LEAST_TEXT * sheet.box.height && sheet.hasFloats) return false;
    sheet.reflow();
    const placed = late.filter(({ holder }) => holder?.isConnected);
    if (placed[0] && mayWait && sheet.text.breaksKeptBlock) {
      for (const { holder } of placed) holder?.remove();
      this.waiting.unshift(...placed);
      sheet.text.endWith(placed[0].chapter);
      sheet.reflow();
    }
    return true;
  }

  /** Text that follows a figure to the next column leaves a hole. That is not worth the loss of a note's call too. */
  private settle(sheet: Sheet, called: readonly Float[]): void {
    for (const node of settleWrapped(sheet))
      this.faults.push(faultAt('no-room', node, node.closest('.chapter') as HTMLElement));
    if (called.every(({ place, mark }) => place !== 'note' || this.hasReached(mark, sheet))) return;
    sheet.text.forbidBreaks();
    sheet.reflow();
    settleWrapped(sheet);
  }

  /** Closes a page that one float has to itself, but for the notes that it calls for. */
  private closeWhole(sheet: Sheet): void {
    const { style } = sheet.element;
    style.setProperty('--float-height', '0px');
    this.answerCalls(sheet, false);
    style.setProperty(
      '--float-height',
      px(sheet.floats.top.getBoundingClientRect().height + Math.max(0, sheet.room)),
    );
    this.close(sheet);
  }

  private close(sheet: Sheet): void {
    this.notesLeft.unshift(...sheet.cutNotes());
    sheet.text.finish(!sheet.hasFloats && !sheet.notes.hasChildNodes());
    this.pageRules.add(sheet.finish());
  }

  /** Places what the page calls for, in order. Each may push the calls for later ones off it. */
  private answerCalls(sheet: Sheet, hasText: boolean): Float[] {
    const called: Float[] = [];
    for (;;) {
      const reached = this.ahead.find(({ mark }) => this.hasReached(mark, sheet));
      if (!reached) return called;
      // Text can pass a picture, and leave the mark of an earlier float behind with it.
      const isNote = reached.place === 'note';
      const float = isNote ? reached : (this.ahead.find(({ place }) => place !== 'note') as Float);
      float.mark = reached.mark;
      called.push(float);
      this.ahead.splice(this.ahead.indexOf(float), 1);
      if (float.place === 'note') this.placeNote(float, sheet, hasText);
      else if (this.waiting.length > 0 || !hasText || !this.tryFloat(float, sheet, false)) {
        this.waiting.push(float);
        sheet.text.endWith(float.chapter);
      }
    }
  }

  private hasReached(mark: Node, sheet: Sheet): boolean {
    return sheet.element.contains(mark) ? sheet.shows(mark) : mark.isConnected;
  }

  /** A late float has waited from an earlier page. Any other must leave its own mark on this one. */
  private tryFloat(float: Float, sheet: Sheet, isLate: boolean): boolean {
    const edge = /^(top|bottom|auto)$/.test(float.place)
      ? edgeFor(float, sheet, isLate, isLate && this.mustFlush)
      : undefined;
    if (!edge) return false;
    const [spare, wasEmpty] = [!isLate && sheet.text.isLast ? sheet.text.spare : undefined, !sheet.hasFloats];
    const holder = hold(float, sheet.floats[edge], this.story);
    if (!scaleToFit(float, sheet.box)) return this.leaveInText(float, sheet, isLate);
    if (isLate ? sheet.room >= -0.5 || wasEmpty : this.makeRoom(float, sheet, spare)) {
      this.report(croppingOf(float), float);
      return true;
    }
    holder.remove();
    if (!isLate) sheet.reflow();
    return false;
  }

  /**
   * `spare` is the room that the text leaves, if it ends on this page. A picture then shrinks a little, or
   * sends the last of the text overleaf, rather than stand alone on the next page.
   */
  private makeRoom(float: Float, sheet: Sheet, spare: number | undefined): boolean {
    const [picture, taken] = [pictureOf(float), roomTakenBy(float.holder as HTMLElement)];
    const isClosing = picture && spare !== undefined && !isOpener(float);
    const shrinks =
      isClosing && spare >= SMALLEST_SCALE * taken && !this.ahead.some(({ mark }) => sheet.shows(mark));
    if (shrinks) lower(float, picture, taken - spare + 2);
    if (sheet.room < LEAST_TEXT * sheet.box.height) return false;
    sheet.reflow();
    if (isOpener(float) || this.hasReached(float.mark, sheet)) return true;
    return isClosing === true && sheet.room > 2 * LEAST_TEXT * sheet.box.height && !sheet.text.isEmpty;
  }

  /** What no page can hold goes back into the text, where it can break. */
  private leaveInText(float: Float, sheet: Sheet, isLate: boolean): boolean {
    float.holder?.remove();
    if (float.place !== 'auto' || float.bleeds) this.report('too-tall', float);
    delete float.node.dataset.place;
    float.node.style.breakInside = 'auto';
    const nodes = [...float.titles, float.node];
    if (isLate) this.story.giveBack(nodes.map((node) => ({ node, chapter: float.chapter })));
    else {
      (float.anchor.closest('.chapter > *') ?? float.anchor).after(...nodes);
      sheet.reflow();
    }
    return true;
  }

  private placeNote(note: Float, sheet: Sheet, hasText: boolean): void {
    const { notes, box } = sheet;
    const holder = hold(note, notes, this.story);
    const before = notes.style.maxHeight;
    for (const share of NOTE_ROOMS) {
      const isFirst = share === NOTE_ROOMS[0];
      if (!isFirst && notes.offsetHeight <= share * box.height) continue;
      if (!isFirst || !before) notes.style.maxHeight = px(share * box.height);
      if (sheet.room < 0) continue;
      if (hasText) sheet.reflow();
      if (this.hasReached(note.mark, sheet)) return;
    }
    // The line that calls for it goes to the next page. If that would leave no text, or it is in a float, the note does.
    const isMoved =
      hasText && sheet.room >= 0 && sheet.text.element.contains(note.mark) && !sheet.text.isEmpty;
    if (isMoved && sheet.textLimit > sheet.text.height) {
      sheet.textLimit = sheet.text.height;
      // The text may yet close up round a picture, and bring the line back.
      this.ahead.unshift(note);
    } else this.notesLeft.push(holder);
    holder.remove();
    notes.style.maxHeight = before;
    if (hasText) sheet.reflow();
  }

  private wholePage(float: Float): void {
    this.waiting.shift();
    const sheet = this.newSheet();
    const picture = pictureOf(float);
    // A picture that was given a size keeps it.
    float.bleeds ||= picture !== null && !float.node.style.width && !picture.style.height;
    hold(float, sheet.floats.top, this.story).classList.add('rp-float-page');
    if (scaleToFit(float, sheet.box)) {
      this.report(croppingOf(float), float);
      this.closeWhole(sheet);
    } else {
      this.sheets.pop()?.element.remove();
      this.leaveInText(float, sheet, true);
    }
  }

  private spread(float: Float): void {
    const whole = float.node.cloneNode(true) as HTMLElement;
    const half = rightHalfOf(float);
    if (!half) {
      this.report('no-spread', float);
      float.place = 'full-page';
      return;
    }
    this.waiting.shift();
    const [last, done] = [this.sheets.at(-1), [...this.sheets]];
    // With no text left for the right-hand page, the spread goes before the last page of it.
    const swaps =
      this.side === 'right' && done.length > 1 && !last?.hasFloats && !last?.element.querySelector('h1');
    const moved = swaps ? this.sheets.splice(-1) : [];
    const blank = this.side === 'right' ? this.newSheet() : undefined;
    const pair = [float, half].map((one) => {
      const sheet = this.newSheet();
      hold(one, sheet.floats.top, this.story).classList.add('rp-float-page', `rp-float-${sheet.side}-half`);
      return sheet;
    });
    half.holder?.removeAttribute('id');
    lineUp(float, half);
    if (![float, half].every((one, index) => scaleToFit(one, (pair[index] as Sheet).box))) {
      for (const sheet of [blank, ...pair]) sheet?.element.remove();
      this.sheets.splice(0, Infinity, ...done);
      this.leaveInText({ ...float, node: whole }, pair[0] as Sheet, true);
      return;
    }
    for (const sheet of pair) this.closeWhole(sheet);
    blank?.element.style.setProperty('page', 'empty');
    this.report(blank ? 'blank-page' : undefined, float);
    this.report(croppingOf(float), float);
    this.sheets.push(...moved);
    for (const sheet of moved) {
      this.story.pages.append(sheet.element);
      this.fillSpareRoom(sheet);
    }
  }

  /** Floats that waited behind a spread go under the last of the text, if that now follows it and leaves them room. */
  private fillSpareRoom(sheet: Sheet): void {
    const fits = (float: Float): boolean => {
      if (!/^(top|bottom|auto)$/.test(float.place) || sheet.bleedsAt('bottom')) return false;
      const { spare } = sheet.text;
      const holder = hold(float, sheet.floats.bottom, this.story);
      const isPlaced = scaleToFit(float, sheet.box) && roomTakenBy(holder) < spare - NOTE_ALLOWANCE;
      if (!isPlaced) holder.remove();
      sheet.reflow();
      return isPlaced;
    };
    while (this.waiting[0] && fits(this.waiting[0]))
      this.report(croppingOf(this.waiting[0]), this.waiting.shift() as Float);
    this.answerCalls(sheet, true);
    this.close(sheet);
  }
}
