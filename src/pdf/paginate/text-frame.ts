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
const TITLE = 'h1, h2, h3, h4, h5, h6, .bold-title, .list-title';

/** The text of one page. */
export class TextFrame {
  readonly element = Object.assign(document.createElement('div'), { className: 'page-text' });
  private readonly holder: ReturnType<Story['holder']>;
  /** The copy on this page of each chapter. */
  private readonly copies = new Map<HTMLElement, HTMLElement>();
  private readonly heldBack = new Map<Element, Element[]>();
  private room = 0;

  constructor(private readonly story: Story) {
    this.holder = story.holder();
    this.element.append(this.holder.main);
  }

  get height(): number {
    return this.room;
  }

  /** Makes it this high, and fills it. */
  resize(height: number): void {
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

  /** Gives all the text back. */
  empty(): void {
    this.giveBack((copy) => [...copy.childNodes].map((node) => () => copy.removeChild(node)));
  }

  /** Gives back what does not fit. If nothing fits and `mustKeep`, the first block stays whole. */
  finish(mustKeep: boolean): void {
    const first = mustKeep && this.isEmpty ? [...this.copies.values()][0]?.firstChild : undefined;
    const cutAll = (): boolean => {
      const overflow = new Overflow(this.element);
      return this.giveBack((copy) => cutsIn(copy, overflow).cuts);
    };
    if (first)
      this.giveBack((copy) =>
        [...copy.childNodes].filter((node) => node !== first).map((node) => () => copy.removeChild(node)),
      );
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
    return !next || (this.last !== undefined && this.story.startsPage(next.node));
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
    for (const { chapter, copy, cuts } of planned) {
      if (cuts.length === 0) continue;
      copy.toggleAttribute('data-continues', true);
      copy.toggleAttribute('data-balanced', false);
      if (copy.hasChildNodes()) continue;
      copy.style.setProperty('display', 'none', 'important');
      this.copies.delete(chapter);
    }
    this.story.giveBack(blocks);
    return blocks.length > 0;
  }

  /** A picture that would leave a hole at the foot of a column lets the text after it go first, or else shrinks. */
  private postponePicture(): boolean {
    const overflow = new Overflow(this.element);
    const { bottom } = this.element.getBoundingClientRect();
    for (const picture of this.element.querySelectorAll<HTMLElement>('.chapter > [data-place="here"]')) {
      let before = picture.previousElementSibling;
      while (before && (before.matches(TITLE) || rectsOf(before).length === 0) && !before.matches('h1'))
        before = before.previousElementSibling;
      const [end, own] = [before && rectsOf(before).at(-1), picture.getBoundingClientRect()];
      if (!end || overflow.isBeyond(end) || (own.left < end.right - 1 && own.bottom <= bottom + 1)) continue;
      const hole = bottom - end.bottom;
      if (hole < HOLE * this.room) continue;
      if (this.letTextPass(picture)) return true;
      const image = picture.querySelector<HTMLElement>('img, svg') ?? picture;
      const height = image.getBoundingClientRect().height - (own.height - hole) - 0.03 * this.room;
      if (
        height < SMALLEST_SCALE * own.height ||
        image.style.maxHeight ||
        before !== picture.previousElementSibling
      )
        continue;
      image.style.maxHeight = px(height);
      return true;
    }
    return false;
  }

  /** Moves a picture past the next block, and past any titles before that one. Pictures keep their order. */
  private letTextPass(picture: HTMLElement): boolean {
    let passed: Element = picture;
    do {
      const { next } = this.story;
      if (!passed.nextElementSibling && !this.isStopped && this.heldBack.size === 0)
        if (this.copies.get(next?.chapter as HTMLElement) === picture.parentElement)
          this.add(this.story.take() as Block);
      const following = passed.nextElementSibling;
      if (!following || following.matches('[data-place="here"], .wide, .column-break')) return false;
      passed = following;
    } while (passed.matches(TITLE) || rectsOf(passed).length === 0);
    passed.after(picture);
    return true;
  }
}
