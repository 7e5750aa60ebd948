import { Overflow } from './overflow.js';
import {
  type Bleeds,
  bleedPageName,
  bleedPageRule,
  heightOf,
  type PageBox,
  px,
  type Side,
} from './page-box.js';
import { cutsIn } from './split.js';
import type { Story } from './story.js';
import { TextFrame } from './text-frame.js';

export type Edge = 'top' | 'bottom';

const div = (className: string): HTMLElement => Object.assign(document.createElement('div'), { className });

/** One page: its floats, its text and its notes. It is laid out by itself, so it prints exactly as it measures. */
export class Sheet {
  readonly element = div('page-sheet');
  readonly text: TextFrame;
  readonly floats = { top: div('page-floats-top'), bottom: div('page-floats-bottom') };
  readonly notes = div('rp-note-columns');
  private readonly foot = div('page-notes');
  private readonly body = div('page-body');
  /** The text may be no higher than this. */
  textLimit = Number.POSITIVE_INFINITY;

  constructor(
    story: Story,
    readonly box: PageBox,
    readonly side: Side,
    private readonly pageName: string,
  ) {
    this.text = new TextFrame(story);
    this.foot.append(this.notes);
    this.body.append(this.floats.top, this.text.element, this.floats.bottom, this.foot);
    this.element.append(this.body);
    for (const [name, length] of Object.entries(box))
      this.element.style.setProperty(`--sheet-${name}`, px(length));
    story.pages.append(this.element);
  }

  get hasFloats(): boolean {
    return this.floats.top.hasChildNodes() || this.floats.bottom.hasChildNodes();
  }

  /** The height that the floats and notes leave. */
  get room(): number {
    return this.box.height - heightOf(this.floats.top) - heightOf(this.floats.bottom) - heightOf(this.foot);
  }

  bleedsAt(edge: Edge): boolean {
    return this.floats[edge].querySelector('.rp-float-bleeds') !== null;
  }

  /** Whether a place in the text, a float or a note is on this page. */
  shows(mark: Node): boolean {
    if (this.notes.contains(mark)) return new Overflow(this.notes).holds(mark);
    return this.text.element.contains(mark) ? this.text.holds(mark) : this.element.contains(mark);
  }

  reflow(): void {
    // Notes stand above art that runs off the foot of the page.
    if (this.bleedsAt('bottom')) this.floats.bottom.before(this.foot);
    else this.body.append(this.foot);
    this.text.resize(Math.min(this.room, this.textLimit));
  }

  /** Takes out the notes that do not fit, and gives them. */
  cutNotes(): Node[] {
    return cutsIn(this.notes, new Overflow(this.notes)).cuts.map((cut) => cut());
  }

  /** Gives the rule that its page needs, if any. */
  finish(): string {
    // What is at the foot keeps to it, unless it went there by itself or has no text above it.
    const followsText =
      !this.bleedsAt('bottom') &&
      (this.text.isEmpty || !this.floats.bottom.querySelector('.rp-float-bottom'));
    const free = this.room - heightOf(this.text.element);
    const lift =
      followsText && this.floats.bottom.hasChildNodes()
        ? free + (this.text.isEmpty ? heightOf(this.text.element) : this.text.spare)
        : 0;
    this.text.element.style.marginBottom = px(free - lift);
    this.floats.bottom.style.marginBottom = px(lift);
    for (const chapter of this.element.querySelectorAll<HTMLElement>('.chapter')) chapter.style.page = 'auto';
    const isWhole = this.element.querySelector('.rp-float-page.rp-float-bleeds') !== null;
    const bleeds: Bleeds = {
      top: isWhole || this.bleedsAt('top'),
      bottom: isWhole || this.bleedsAt('bottom') || this.pageName === 'front',
    };
    if (!this.element.querySelector('.rp-float-bleeds')) {
      this.element.style.page = this.pageName;
      return '';
    }
    const { box } = this;
    const [above, below] = [bleeds.top ? box.top : 0, bleeds.bottom ? box.bottom : 0];
    Object.assign(this.element.style, {
      page: bleedPageName(bleeds),
      width: px(box.paperWidth),
      height: px(box.height + above + below),
      padding: `${px(above)} 0 0 ${px(box.left)}`,
    });
    return bleedPageRule(bleeds, this.side, box);
  }
}
