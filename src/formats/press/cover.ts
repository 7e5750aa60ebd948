import type { ElementContent } from 'hast';
import { h } from 'hastscript';
import type { Size } from '../../book/measures.js';
import type { RenderContext } from '../../render/context.js';
import type { Manuscript } from '../../render/manuscript/manuscript.js';
import { pageSizeRule, pageVariables, points } from '../../render/page-setup.js';
import { wholePage } from '../../render/page-shell.js';
import type { Pages } from '../../render/pages.js';
import { cssVariables } from '../../render/styles/css.js';
import type { Styles } from '../../render/styles/styles.js';
import { Templates } from '../../render/templates/templates.js';
import { type Order, spineOf } from './order.js';
import { INCH } from './printers.js';

/** In points. Smaller letters would not be read on a shelf. */
const LEAST_LETTERS = 5;
/** The room that a letter may take, in ems: across the spine with its accents and tails, and along it. */
const LETTER = { across: 1.35, along: 0.65 };

/** The size of the text on the spine, or 0 if there is no room for any between the folds. */
function spineLetters(order: Order, pages: number, text: string): number {
  const { clearance, textFrom } = order.service.spine;
  const { height } = order.trim;
  const across = (spineOf(order, pages) - 2 * clearance) / LETTER.across;
  if (pages < textFrom || across < LEAST_LETTERS) return 0;
  const along = (height - 2 * INCH) / (text.length * LETTER.along);
  return Math.max(LEAST_LETTERS, Math.min(across, along, height / 45));
}

const frontOf = ({ cover, titlePage }: Manuscript): ElementContent[] => cover ?? titlePage;

const shellOf = ({ metadata }: Manuscript, trim: Size, styles: Styles, last = ''): Pages['shell'] => ({
  title: metadata.title,
  language: metadata.language,
  classes: ['print', 'book'],
  css: styles.css('cover', pageVariables({ paper: trim }), last),
});

/** The front cover alone, at the top left of a page. */
export const frontCover = (manuscript: Manuscript, trim: Size, styles: Styles): string =>
  wholePage({
    ...shellOf(manuscript, trim, styles),
    sources: "'self' data:",
    body: [h('div.cover-page', frontOf(manuscript))],
  });

/** Back, spine and front on one sheet. */
export function wraparoundCover(
  manuscript: Manuscript,
  order: Order,
  pageCount: number,
  styles: Styles,
  context: RenderContext,
): Pages {
  const { trim, service, press } = order;
  const { bleed, barcode } = service;
  const { title, byline } = manuscript.metadata;
  const spine = spineOf(order, pageCount);
  const letters = spineLetters(order, pageCount, `${title}  ${byline}`);
  const paper = { width: 2 * (trim.width + bleed) + spine, height: trim.height + 2 * bleed };
  const templates = new Templates(context);
  const source = context.template('wraparound.hbs');
  const front = templates.slot(frontOf(manuscript));
  const body = templates.fill(source, {
    book: manuscript.metadata,
    front,
    back: manuscript.furniture.back,
    blurb: press.back,
    lettered: letters > 0,
  });
  const variables = cssVariables({
    bleed: points(bleed),
    spine: points(spine),
    'spine-letters': points(letters || LEAST_LETTERS),
    'barcode-width': points(barcode.width),
    'barcode-height': points(barcode.height),
    'barcode-inset': points(barcode.inset),
    'barcode-box': barcode.isBoxed ? 'block' : 'none',
  });
  const shell = shellOf(manuscript, trim, styles, variables + pageSizeRule(paper));
  return { shell, parts: [{ name: '', body }], paper, file: source.file, forPress: true };
}
