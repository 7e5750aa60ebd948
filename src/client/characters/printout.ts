// The copy of a character's sheets that prints. It is always laid out, unseen, so that the browser's own Print finds it.
import type { Draft } from '../../rules/characters/draft.js';
import type { FieldPath } from '../../rules/characters/paths.js';
import { type Box, boxesIn, boxOf, fillBox, labelAt } from './boxes.js';
import { extraField, extrasPage, straysOf } from './extras.js';
import type { Game, Sheet } from './game.js';
import { Paper } from './paper.js';
import { growRows } from './rows.js';

/** What did not go onto the sheets, and so prints on a page after them. */
export interface Leftovers {
  strays: FieldPath[];
  tooLong: FieldPath[];
}

export class Printout {
  papers: Paper[] = [];
  private readonly pageRules = document.head.appendChild(document.createElement('style'));

  constructor(
    private readonly holder: HTMLElement,
    private readonly game: Game,
  ) {}

  /** With no sheets, the book prints again. */
  use(sheets: readonly Sheet[]): void {
    this.holder.replaceChildren();
    this.papers = sheets.map((sheet) => new Paper(this.holder, sheet));
    // A shadow tree cannot set up pages. Each sheet may have a paper of its own, so its pages get names of their own.
    this.pageRules.textContent = this.papers
      .flatMap(({ root, body, sheet: { paper } }, index) => {
        const [leaf, flowing] = [`rp-leaf-${index}`, `rp-flowing-${index}`];
        body.style.setProperty('page', leaf);
        body.style.setProperty('--rp-flowing', flowing);
        const own = [...(root.styleSheets[0]?.cssRules ?? [])].filter((rule) => rule instanceof CSSPageRule);
        return [
          ...own.map(({ cssText }) => cssText.replace(/^@page flowing\b/, `@page ${flowing}`)),
          ...['', leaf, flowing].map((name) => `@page ${name}{size:${paper.width}pt ${paper.height}pt}`),
        ];
      })
      .join('');
  }

  get boxes(): Box[] {
    return this.papers.flatMap(({ body }) => boxesIn(body).filter(({ element }) => !element.dataset.path));
  }

  fill(draft: Draft): Leftovers {
    for (const paper of this.papers) {
      paper.reset();
      growRows(paper.body, draft, false);
    }
    const { boxes } = this;
    for (const box of boxes) fillBox(box, draft);
    const strays = straysOf(draft, boxes);
    const tooLong = this.papers.flatMap((paper) => paper.fit()).map((element) => boxOf(element).path);
    if (strays.length + tooLong.length > 0) {
      const page = extrasPage(this.game.say('extras'));
      for (const path of [...tooLong, ...strays]) page.append(extraField(path, labelAt(path, boxes), ''));
      for (const box of boxesIn(page)) fillBox(box, draft);
      this.papers.at(-1)?.body.append(page);
    }
    return { strays, tooLong };
  }
}
