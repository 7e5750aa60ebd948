import { Overflow, rectsOf } from './overflow.js';
import { px } from './page-box.js';
import { type Cut, continuations, cutsIn } from './split.js';
import type { Block, Story } from './story.js';

/** Blocks are added a few at a time, since each look at the result costs a layout. */
const BLOCKS_AT_ONCE = 6;
/** More rows than a page holds. The rest of a long table or list would be laid out again for every page. */
const MAX_ROWS = 200;
/** A split table or box gains a border. */
const SPLIT_ALLOWANCE = 3;
/** As a share of a column, a gap that a reader would notice. */
const HOLE = 0.12;
const SMALLEST_SCALE = 0.55;
const PICTURE = '[data-place="here"]';
const TITLE = 'h1, h2, h3, h4, h5, h6, .bold-title, .list-title';

const allBut = (parent: Element, kept?: Node): Cut[] =>
  [...parent.childNodes].filter((node) => node !== kept).map((node) => () => parent.removeChild(node));

/** The text of one page. */
export class TextFrame {
  readonly element = Object.assign(document.createElement('div'), { className: 'page-text' });
  private readonly holder: ReturnType<Story['holder']>;
  /** The copy on this page of each chapter. */
  private readonly copies = new Map<HTMLElement, HTMLElement>();
  private readonly heldBack = new Map<Element, Element[]>();
  private readonly postponed = new Set<Node>();
  private readonly breaks: HTMLElement[] = [];
  private takesBreaks = true;
  private room = 0;
  private lastChapter?: HTMLElement;

  constructor(private readonly story: Story) {
    this.holder = story.holder();
    this.element.append(this.holder.main);
  }

  get height(): number {
    return this.room;
  }

  /** Makes it this high, and fills it. */
  resize(height: number): void {
    // They were chosen for another height.
    if (Math.abs(height - this.room) > 1) this.removeBreaks();
    this.room = Math.max(0, height);
    this.element.style.height = px(Math.max(1, this.room - SPLIT_ALLOWANCE));
    this.fill();
    while (this.postponePicture()) this.fill();
  }

  holds(mark: Node): boolean {
    return this.element.contains(mark) && new Overflow(this.element).holds(mark);
  }

  /** Whether the text ends here, with the last of it or at a forced break. */
  get isLast(): boolean {
    return this.isStopped && !this.overflows;
  }

  /** The height that the text leaves free. */
  get spare(): number {
    const used = this.holder.main.getClientRects()[0]?.height ?? 0;
    return this.isLast ? this.room - SPLIT_ALLOWANCE - used : 0;
  }

  get isEmpty(): boolean {
    const overflow = new Overflow(this.element);
    return ![...this.copies.values()].some((copy) => cutsIn(copy, overflow).keeps);
  }

  /** Whether it is too low for a block that is meant to stay whole, and so breaks it. */
  get breaksKeptBlock(): boolean {
    const overflow = new Overflow(this.element);
    const breaks = (node: Element): boolean =>
      overflow.reachOf(node) === 'across' &&
      (getComputedStyle(node).breakInside === 'avoid' || [...node.children].some(breaks));
    return [...this.copies.values()].some((copy) => [...copy.children].some(breaks));
  }

  /** Ends a column before a block, and before its titles. */
  breakBefore(block: Element): void {
    let first = block;
    while (first.previousElementSibling?.matches(TITLE)) first = first.previousElementSibling;
    const last = first.previousElementSibling;
    if (!(last instanceof HTMLElement) || first.matches('h1') || !this.takesBreaks) return;
    last.style.breakAfter = 'column';
    this.breaks.push(last);
  }

  forbidBreaks(): void {
    this.takesBreaks = false;
    this.removeBreaks();
  }

  private removeBreaks(): void {
    for (const node of this.breaks.splice(0)) node.style.breakAfter = '';
  }

  /** Takes no text of a later chapter. */
  endWith(chapter: HTMLElement): void {
    this.lastChapter = chapter;
    const copies = [...this.copies.values()];
    const later = copies.slice(copies.indexOf(this.copies.get(chapter) as HTMLElement) + 1);
    if (later.length > 0) this.giveBack((copy) => (later.includes(copy) ? allBut(copy) : []));
  }

  /** Gives back what does not fit. If nothing fits and `mustKeep`, the first block stays whole. */
  finish(mustKeep: boolean): void {
    const first = mustKeep && this.isEmpty ? [...this.copies.values()][0]?.firstChild : undefined;
    const cutAll = (): boolean => {
      const overflow = new Overflow(this.element);
      return this.giveBack((copy) => cutsIn(copy, overflow).cuts);
    };
    if (first) this.giveBack((copy) => allBut(copy, first));
    else cutAll();
    // Any more room than it needs could draw lines back into the first column, and leave the last short.
    this.element.style.height = px(this.room - SPLIT_ALLOWANCE * (this.overflows ? 0 : 1));
    while (!first && this.overflows && !this.isEmpty && cutAll());
    for (const chapter of this.copies.keys()) this.story.begin(chapter);
  }

  /** Adds all the rest of the text, for the browser to break into pages, and gives what holds it. */
  takeAll(): HTMLElement {
    for (let block = this.story.take(); block; block = this.story.take()) this.add(block);
    for (const [rows, more] of this.heldBack) for (const row of more) rows.append(row);
    return this.holder.main;
  }

  private get last(): HTMLElement | undefined {
    return [...this.copies.values()].at(-1);
  }

  private get isStopped(): boolean {
    const { next } = this.story;
    if (!next || (this.lastChapter && next.chapter !== this.lastChapter)) return true;
    return this.last !== undefined && this.story.startsPage(next.node);
  }

  private get overflows(): boolean {
    const overflow = new Overflow(this.element);
    return [...this.copies.values()].some((copy) =>
      [...copy.childNodes].some((node) => (overflow.reachOf(node) ?? 'within') !== 'within'),
    );
  }

  /** A float beyond the frame does not end the text, which may go on past it. */
  private get isFull(): boolean {
    const overflow = new Overflow(this.element);
    const node = [...(this.last?.childNodes ?? [])].findLast(
      (one) => rectsOf(one).length > 0 && !(one instanceof Element && getComputedStyle(one).float !== 'none'),
    );
    return node !== undefined && overflow.reachOf(node) !== 'within';
  }

  private fill(): void {
    while (!this.isFull && (this.heldBack.size > 0 || !this.isStopped)) {
      for (const [rows, more] of this.heldBack) {
        rows.append(...more.splice(0, MAX_ROWS));
        if (more.length === 0) this.heldBack.delete(rows);
      }
      for (let count = 0; count < BLOCKS_AT_ONCE && !this.isStopped && this.heldBack.size === 0; count++)
        this.add(this.story.take() as Block);
    }
  }

  private add({ node, chapter }: Block): void {
    const isFirst = this.copies.size === 0;
    const copy = this.copies.get(chapter) ?? this.holder.show(chapter);
    this.copies.set(chapter, copy);
    // A page's first block loses the margin above it, as it does at any break.
    if (isFirst && this.story.pages.children.length > 1) copy.style.marginTop = '0';
    if (isFirst && this.story.hasBegun(chapter) && node instanceof HTMLElement) node.style.marginTop = '0';
    copy.append(node);
    const { next } = this.story;
    copy.toggleAttribute('data-continues', next?.chapter === chapter);
    copy.toggleAttribute('data-balanced', next !== undefined && this.story.startsPage(next.node));
    const rows =
      node instanceof Element ? (node.querySelector(':scope > tbody:last-child') ?? node) : undefined;
    if (rows?.matches('tbody, ul, ol, dl') && rows.children.length > MAX_ROWS) {
      const more = [...rows.children].slice(MAX_ROWS);
      for (const row of more) row.remove();
      this.heldBack.set(rows, more);
    }
  }

  private giveBack(cutsOf: (copy: HTMLElement) => Cut[]): boolean {
    const planned = [...this.copies].map(([chapter, copy]) => ({ chapter, copy, cuts: cutsOf(copy) }));
    const blocks = planned.flatMap(({ chapter, cuts }) =>
      cuts.map((cut) => ({ node: cut() as ChildNode, chapter })),
    );
    for (const [rows, more] of this.heldBack)
      for (const row of more) (continuations.get(rows) ?? rows).append(row);
    this.heldBack.clear();
    const first = blocks[0]?.node;
    const isSpanning = first instanceof Element && first.matches('.wide:not([data-continued]), .page-break');
    for (const { chapter, copy, cuts } of planned) {
      if (cuts.length === 0) continue;
      copy.toggleAttribute('data-continues', true);
      // What spans the columns evens those above it, and they stay even when it leaves.
      copy.toggleAttribute('data-balanced', isSpanning);
      if (copy.hasChildNodes()) continue;
      copy.style.setProperty('display', 'none', 'important');
      this.copies.delete(chapter);
    }
    // A picture that has let text pass heads the next page, or it might never find room.
    const waited = blocks.filter(({ node }) => this.postponed.has(node));
    this.story.giveBack([...waited, ...blocks.filter((block) => !waited.includes(block))]);
    return blocks.length > 0;
  }

  /** A picture that would leave a hole at the foot of a column lets the text after it go first, or else shrinks. */
  private postponePicture(): boolean {
    const overflow = new Overflow(this.element);
    const frame = this.element.getBoundingClientRect();
    for (const picture of this.element.querySelectorAll<HTMLElement>(`.chapter > ${PICTURE}`)) {
      let before = picture.previousElementSibling;
      while (before && (before.matches(TITLE) || rectsOf(before).length === 0) && !before.matches('h1'))
        before = before.previousElementSibling;
      const own = picture.getBoundingClientRect();
      const end = (before && rectsOf(before).at(-1)) ?? new DOMRect(frame.left, frame.top, frame.width, 0);
      const fits = own.left < end.right - 1 && own.bottom <= frame.bottom + 1;
      const hole = frame.bottom - end.bottom;
      if (fits || overflow.isBeyond(end) || hole < HOLE * this.room) continue;
      if (this.letTextPass(picture)) return true;
      const image = picture.querySelector<HTMLElement>('img, svg') ?? picture;
      const height = image.getBoundingClientRect().height - (own.height - hole) - 0.03 * this.room;
      const isNext = before === picture.previousElementSibling;
      if (height < SMALLEST_SCALE * own.height || image.style.maxHeight || !isNext) continue;
      image.style.maxHeight = px(height);
      return true;
    }
    return false;
  }

  /** Moves a picture, and any just after it, past the next block and the titles above that. */
  private letTextPass(picture: HTMLElement): boolean {
    const pictures: Element[] = [picture];
    for (let node = this.blockAfter(picture); node; node = this.blockAfter(node)) {
      if (node.matches('.wide, .column-break') || pictures.length > BLOCKS_AT_ONCE) return false;
      if (node.matches(PICTURE)) pictures.push(node);
      else if (!node.matches(TITLE) && rectsOf(node).length > 0) {
        node.after(...pictures);
        for (const one of pictures) this.postponed.add(one);
        return true;
      }
    }
    return false;
  }

  private blockAfter(node: Element): Element | null {
    const hasMore = (): boolean =>
      !this.isStopped &&
      this.heldBack.size === 0 &&
      this.copies.get(this.story.next?.chapter as HTMLElement) === node.parentElement;
    while (!node.nextElementSibling && hasMore()) this.add(this.story.take() as Block);
    return node.nextElementSibling;
  }
}
