import type { Element, ElementContent } from 'hast';
import { childElements, eachElement, hasClass, headingDepth, wordsOf } from '../../html/elements.js';
import { isKind } from '../../markdown/meaning.js';
import type { RollTables } from './roll-tables.js';
import { inBothSchemes, type Scheme } from './schemes.js';
import { scrollingTable } from './tables.js';

function holdsLink(node: Element): boolean {
  let found = false;
  eachElement(node, ({ tagName }) => {
    found ||= tagName === 'a';
  });
  return found;
}

/** Makes the web's copy of a body, whose nodes the printed book shares. */
export class WebTree {
  /** The heading above each id that has been passed. */
  private readonly sections = new Map<unknown, string>();
  private readonly labels = new Map<string, number>();
  private readonly depths: number[] = [];

  constructor(
    private section: string,
    private readonly scheme: Scheme,
    private readonly rollTables: RollTables,
  ) {}

  /** `within` is the tags of the elements around. */
  copy(nodes: readonly ElementContent[], within: readonly string[] = []): ElementContent[] {
    const copies: ElementContent[] = [];
    const listed = new Set<string>();
    let before: Element | undefined;
    for (const node of nodes) {
      if (node.type !== 'element') copies.push(node);
      else if (!isKind(node, 'page-note')) {
        const copy = this.copyElement(node, within, before);
        before = node;
        // Two marks in one section would read alike in the index.
        const place = hasClass(copy, 'index-place') ? wordsOf(copy) : '';
        if (!listed.has(place)) copies.push(copy);
        if (place) listed.add(place);
      }
    }
    return copies;
  }

  private copyElement(node: Element, within: readonly string[], before?: Element): Element {
    const { tagName } = node;
    const isHeading = headingDepth(node) > 0 && within.includes('main');
    if (isHeading) this.section = wordsOf(node) || this.section;
    const { id, style, dataPageOf } = node.properties;
    if (id) this.sections.set(id, this.section);
    const plain = node.children.every((child) => child.type !== 'element');
    const children = plain ? node.children : this.copy(node.children, [...within, tagName]);
    const copy: Element = { ...node, properties: { ...node.properties }, children };

    if (typeof style === 'string') copy.properties.style = inBothSchemes(style, this.scheme);
    if (tagName === 'style') copy.children = children.map((child) => this.twinned(child));
    if (dataPageOf && this.sections.has(dataPageOf) && children.length > 0)
      copy.children = [{ type: 'text', value: this.sections.get(dataPageOf) as string }];
    // The role is for a PDF's tags. HTML allows none on a figure with a caption.
    if (tagName === 'figure' && copy.properties.role === 'group') copy.properties.role = undefined;
    if (tagName === 'li') labelTick(copy);
    if (isHeading) this.linkHeading(copy, within);
    if (tagName !== 'table' || within.includes('table') || !within.includes('main')) return copy;
    this.rollTables.ready(copy, before);
    return scrollingTable(copy, this.labelFor(copy));
  }

  private twinned(node: ElementContent): ElementContent {
    return node.type === 'text' ? { type: 'text', value: inBothSchemes(node.value, this.scheme) } : node;
  }

  private linkHeading(heading: Element, within: readonly string[]): void {
    const { properties, children } = heading;
    const depth = headingDepth(heading);
    while ((this.depths.at(-1) ?? 0) >= depth) this.depths.pop();
    // A skipped level counts as none, as in the navigation.
    if (this.depths.push(depth) < depth) properties.ariaLevel = this.depths.length;
    const inControl = within.includes('a') || within.includes('summary');
    if (!properties.id || inControl || holdsLink(heading) || wordsOf(heading) === '') return;
    const link = { className: ['rp-self'], href: `#${properties.id}` };
    heading.children = [{ type: 'element', tagName: 'a', properties: link, children }];
  }

  /** No two regions may have the same name. */
  private labelFor(table: Element): string {
    const label = childElements(table, 'caption').map(wordsOf).join('') || this.section;
    const count = (this.labels.get(label.toLowerCase()) ?? 0) + 1;
    this.labels.set(label.toLowerCase(), count);
    return count > 1 ? `${label} (${count})` : label;
  }
}

/** The box of a task list takes its name from the item. */
function labelTick(item: Element): void {
  if (!hasClass(item, 'task-list-item')) return;
  eachElement(item, ({ tagName, properties }) => {
    if (tagName === 'input') properties.ariaLabel ??= wordsOf(item);
  });
}
