import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import type { Size } from '../../book/measures.js';
import { pageSizeRule, pageVariables } from '../../render/page-setup.js';
import type { Pages } from '../../render/pages.js';
import type { Styles } from '../../render/styles/styles.js';
import type { FilledCard } from './cards/sheets.js';
import type { Field } from './fields.js';

/** One PDF to hand out, filled in and laid on its paper. */
export interface Handout {
  /** Its file's name. */
  name: string;
  /** Its name in book.yaml, which a character's filled sheet shares with the blank one. */
  family: string;
  /** Whose filled sheet it is. */
  character?: string;
  kind: string;
  /** What it is called within its book. */
  label: string;
  /** The same with the book's title. */
  title: string;
  file: string;
  paper: Size;
  nodes: ElementContent[];
  fields: Field[];
  /** How many go in the kit. */
  copies: number;
  /** Whether the web edition may offer it. Only a sheet or a deck can be offered. */
  web: boolean;
  /** The same printed on one side of the paper, if `nodes` needs both. */
  oneSided?: ElementContent[];
  /** A deck's cards, one for each copy, and how they are set. */
  deck?: { cards: FilledCard[]; size: Size; bleed: number; smallest: number };
}

/** One page of fixed size. */
export const leaf = (nodes: ElementContent[], file: string): Element =>
  h('section.leaf', { dataFile: file, dataFits: 'this page' }, nodes);

/** As many pages as it takes. */
export const flowing = (nodes: ElementContent[], file: string): Element =>
  h('section.flowing', { dataFile: file }, nodes);

export function handoutPages(handout: Handout, language: string, styles: Styles): Pages {
  const { title, family, kind, paper, nodes: body, file } = handout;
  const shell = {
    title,
    language,
    classes: ['print', 'handout', `handout-${family.replaceAll(' ', '-')}`, `kind-${kind}`],
    css: styles.css('handout', pageVariables({ paper }), pageSizeRule(paper)),
  };
  return { shell, parts: [{ name: '', body }], paper, file, toScale: true };
}
