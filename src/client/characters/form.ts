// The sheets as the player edits them: as pages, or reflowed for a narrow screen.
import { type FieldPath, keyOf } from '../../rules/characters/paths.js';
import { find, findAll } from '../page.js';
import { type Box, boxesIn, boxOf, labelAt } from './boxes.js';
import { addControl, type Editing } from './controls.js';
import { extraField, extrasPage, straysOf, unaskedOf } from './extras.js';
import { Paper, shadowIn } from './paper.js';
import { reflowed } from './reflow.js';
import { growRows } from './rows.js';

function listFrom({ body }: Paper, holder: HTMLElement): HTMLElement {
  const list = Object.assign(document.createElement('div'), { className: 'rp-list' });
  list.append(...[...body.children].flatMap((page) => reflowed(page) ?? []));
  return shadowIn(holder, find('template.rp-list-style'), list).appendChild(list);
}

export class Form {
  private readonly papers: Paper[];
  private readonly bodies: HTMLElement[];
  private readonly extras: HTMLElement;
  private readonly updates = new WeakMap<Element, () => void>();

  /** `printed` are the same sheets, laid out. */
  constructor(
    holder: HTMLElement,
    printed: readonly Paper[],
    asPage: boolean,
    extrasHeading: string,
    private readonly editing: Editing,
  ) {
    holder.replaceChildren();
    this.papers = asPage ? printed.map(({ sheet }) => new Paper(holder, sheet)) : [];
    for (const { body } of this.papers) body.classList.add('rp-editable');
    this.bodies = asPage
      ? this.papers.map(({ body }) => body)
      : printed.map((paper) => listFrom(paper, holder));
    this.extras = (this.bodies.at(-1) as HTMLElement).appendChild(extrasPage(extrasHeading));
  }

  get boxes(): Box[] {
    return this.bodies.flatMap(boxesIn).filter(({ element }) => !element.dataset.path);
  }

  /** Nothing that the player is typing in is ever replaced. */
  update(): void {
    const { draft } = this.editing;
    for (const body of this.bodies) growRows(body, draft, true);
    const { boxes } = this;
    this.showExtras([...unaskedOf(draft, boxes), ...straysOf(draft, boxes)], boxes);
    for (const box of [...boxes, ...boxesIn(this.extras)]) {
      if (!this.updates.has(box.element)) this.updates.set(box.element, addControl(box, this.editing));
      this.updates.get(box.element)?.();
    }
    for (const paper of this.papers) paper.fit();
  }

  private showExtras(paths: readonly FieldPath[], boxes: readonly Box[]): void {
    const wanted = new Map(paths.map((path) => [keyOf(path), path]));
    for (const field of findAll('.field', this.extras)) {
      const isWanted = wanted.delete(keyOf(boxOf(find('[data-field]', field)).path));
      if (!isWanted && !field.matches(':focus-within')) field.remove();
    }
    for (const path of wanted.values())
      this.extras.append(extraField(path, labelAt(path, boxes), this.editing.draft.typedAt(path)));
    this.extras.hidden = this.extras.childElementCount === 1;
  }
}
