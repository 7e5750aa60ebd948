// One character, open on its sheets.
import { Draft } from '../../rules/characters/draft.js';
import type { FieldPath } from '../../rules/characters/paths.js';
import { accepted, inputFor } from '../../rules/characters/review.js';
import type { Data, Group } from '../../schema/data.js';
import { find } from '../page.js';
import { boxesAt } from './boxes.js';
import type { Editing } from './controls.js';
import { Form } from './form.js';
import type { Game, Sheet } from './game.js';
import { noticeItem, noticesFor } from './notices.js';
import { Printout } from './printout.js';
import { sheetPicker, withSheets } from './sheet-picker.js';

const PIXELS_A_POINT = 4 / 3;
/** A page that would be smaller than this is too small to tap, and is reflowed unless the player asks for it. */
const LEAST_SCALE = 0.85;
const MOST_SCALE = 1.3;

export class Editor implements Editing {
  draft!: Draft;
  /** As the player entered it. The `draft` may add what an empty box implies. */
  private entered!: Draft;
  private sheets: readonly Sheet[] = [];
  private form?: Form;
  private isChosen = false;
  private readonly printout: Printout;
  private readonly pages: HTMLElement;
  private readonly asPage: HTMLInputElement;

  constructor(
    private readonly holder: HTMLElement,
    private readonly game: Game,
    private readonly changed: (typed: Group) => void,
  ) {
    this.printout = new Printout(find('#rp-printed'), game);
    this.pages = find('.rp-pages', holder);
    this.asPage = find('.rp-as-page', holder);
    this.asPage.addEventListener('change', () => {
      this.isChosen = true;
      this.layOut();
    });
    new ResizeObserver(() => this.form && this.resize()).observe(this.pages);
    // A font is loaded when it is first shown, and what fits depends on it.
    document.fonts.addEventListener('loadingdone', () => this.form && this.update());
  }

  open(typed: Group): void {
    this.entered = new Draft(typed, this.game.creationOf(typed));
    this.update();
  }

  close(): void {
    [this.form, this.sheets] = [undefined, []];
    this.pages.replaceChildren();
    this.printout.use([]);
  }

  change(path: FieldPath, value: Data | undefined): void {
    this.keep(this.entered.with(path, value));
  }

  private keep(entered: Draft): void {
    this.entered = entered;
    this.changed(entered.typed);
    this.update();
  }

  /** Where the rules need an answer, a box says what the blank sheet has. An empty one says no, and an empty track 0. */
  private withImplied(draft: Draft): Draft {
    return draft.faults.reduce((whole, { kind, path }) => {
      const input = kind === 'missing' ? inputFor(draft.specAt(path)) : undefined;
      const boxes = boxesAt(path, this.game.boxes);
      const { tick, initial } = boxes.find((box) => box.tick?.atFirst) ?? boxes[0] ?? {};
      const implied = tick?.atFirst
        ? (tick.is ?? true)
        : tick && tick.is === undefined
          ? tick.step
            ? 0
            : false
          : initial;
      const value = input && implied !== undefined ? accepted(input, implied) : undefined;
      return value === undefined ? whole : whole.with(path, value);
    }, draft);
  }

  private update(): void {
    const { game } = this;
    this.draft = this.withImplied(this.entered);
    const sheets = game.sheetsOf(this.draft.typed);
    const isNew = sheets.length !== this.sheets.length || sheets.some((one) => !this.sheets.includes(one));
    if (isNew) this.printout.use(sheets);
    this.sheets = sheets;
    const leftovers = this.printout.fill(this.draft);
    if (isNew) this.layOut();
    else this.form?.update();
    sheetPicker(find('.rp-sheets', this.holder), game, sheets, (chosen) => {
      const { typed } = withSheets(new Draft(this.entered.typed, game.creation), chosen);
      this.keep(new Draft(typed, game.creationOf(typed)));
    });

    const list = find('.rp-notices ul', this.holder);
    const items = noticesFor(this.draft, leftovers, this.printout.boxes, game).map((notice) =>
      noticeItem(notice, (path) => {
        list.parentElement?.focus();
        this.change(path, undefined);
      }),
    );
    // A screen reader reads the list out whenever it is replaced.
    if (items.map(({ textContent }) => textContent).join('') !== list.textContent)
      list.replaceChildren(...items);
  }

  private scale(): number {
    const widest = Math.max(...this.sheets.map(({ paper }) => paper.width));
    return Math.min(MOST_SCALE, Math.floor((100 * this.pages.clientWidth) / (widest * PIXELS_A_POINT)) / 100);
  }

  private resize(): void {
    // A closed dialog has no width.
    if (this.pages.clientWidth === 0) return;
    if (!this.isChosen && this.asPage.checked !== this.scale() >= LEAST_SCALE) this.layOut();
    this.pages.style.setProperty('--rp-scale', `${this.scale()}`);
  }

  private layOut(): void {
    if (!this.isChosen) this.asPage.checked = this.scale() >= LEAST_SCALE;
    this.resize();
    this.form = new Form(
      this.pages,
      this.printout.papers,
      this.asPage.checked,
      this.game.say('extras'),
      this,
    );
    this.form.update();
  }
}
