import { copyOf } from './split.js';

/** Something at the top level of a chapter. */
export interface Block {
  node: ChildNode;
  chapter: HTMLElement;
}

const PAGE_BREAK = /^(page|left|right|recto|verso)$/;

const countersIn = (value: string): string[] => value.match(/[^\s\d-]\S*(?= -?\d)/g) ?? [];

/** The text that is still to be put on pages. */
export class Story {
  /** In reverse, so that the next is the last. */
  private readonly blocks: Block[] = [];
  private readonly begun = new Set<HTMLElement>();
  private readonly breaks = new WeakSet<Node>();
  /** Stands where the text stood, and takes its pages. */
  readonly pages = document.createElement('div');

  constructor(private readonly main: HTMLElement) {
    const chapters = [...main.children] as HTMLElement[];
    for (const node of chapters.flatMap(({ children }) => [...children])) {
      const { breakBefore, breakAfter, display } = getComputedStyle(node);
      if (display === 'none') continue;
      if (PAGE_BREAK.test(breakBefore)) this.breaks.add(node);
      if (PAGE_BREAK.test(breakAfter) && node.nextElementSibling) this.breaks.add(node.nextElementSibling);
    }
    this.shareCounters(chapters);
    for (const chapter of chapters)
      for (const node of chapter.childNodes)
        if (!(node instanceof Text) || node.data.trim() !== '') this.blocks.push({ node, chapter });
    this.blocks.reverse();
    main.replaceWith(this.pages);
    for (const chapter of chapters) chapter.replaceChildren();
  }

  get next(): Block | undefined {
    return this.blocks.at(-1);
  }

  take(): Block | undefined {
    return this.blocks.pop();
  }

  giveBack(blocks: readonly Block[]): void {
    for (const block of blocks.toReversed()) this.blocks.push(block);
  }

  startsPage(node: Node): boolean {
    return this.breaks.has(node);
  }

  breakBefore(node: Node): void {
    this.breaks.add(node);
  }

  /** A copy of what holds the chapters, so that styles find on each page what they would in the whole. All are hidden. */
  holder(): { main: HTMLElement; show(chapter: HTMLElement): HTMLElement } {
    const main = copyOf(this.main);
    const copies = new Map(
      [...this.main.children].map((chapter) => [chapter, copyOf(chapter as HTMLElement)]),
    );
    for (const copy of copies.values())
      main.appendChild(copy).style.setProperty('display', 'none', 'important');
    const show = (chapter: HTMLElement): HTMLElement => {
      const copy = copies.get(chapter) as HTMLElement;
      copy.style.removeProperty('display');
      copy.toggleAttribute('data-continued', this.begun.has(chapter));
      return copy;
    };
    return { main, show };
  }

  begin(chapter: HTMLElement): void {
    this.begun.add(chapter);
  }

  hasBegun(chapter: HTMLElement): boolean {
    return this.begun.has(chapter);
  }

  /** A counter would end with the page that it starts on, so each starts above them all. */
  private shareCounters(chapters: readonly HTMLElement[]): void {
    const { counterReset, counterIncrement } = getComputedStyle(this.main);
    const above = [document.documentElement, document.body, this.main].flatMap((node) =>
      countersIn(getComputedStyle(node).counterReset),
    );
    const shared = new Set<string>();
    const changes = chapters
      .flatMap((chapter) => [chapter, ...chapter.children] as HTMLElement[])
      .map((node) => {
        const { counterReset: reset, counterIncrement: add } = getComputedStyle(node);
        return { node, reset, add };
      });
    for (const { node, reset, add } of changes.filter((change) => !/list-item/.test(change.reset))) {
      for (const name of countersIn(`${reset} ${add}`)) if (!above.includes(name)) shared.add(name);
      if (reset !== 'none') Object.assign(node.style, { counterReset: 'none', counterSet: reset });
    }
    const resets = [...shared, counterReset.replace(/^none$/, '')].join(' ');
    Object.assign(this.pages.style, { counterReset: resets, counterIncrement });
    Object.assign(this.main.style, { counterReset: 'none', counterIncrement: 'none' });
  }
}
