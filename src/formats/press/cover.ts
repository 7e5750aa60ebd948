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

export interface Wraparound {
  trim: Size;
  bleed: number;
  spine: number;
  /** Whether the spine is thick enough to carry the title. */
  lettered: boolean;
  blurb: string;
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
  shape: Wraparound,
  styles: Styles,
  context: RenderContext,
): Pages {
  const { trim, bleed, spine, lettered, blurb } = shape;
  const paper = { width: 2 * (trim.width + bleed) + spine, height: trim.height + 2 * bleed };
  const templates = new Templates(context);
  const source = context.template('wraparound.hbs');
  const front = templates.slot(frontOf(manuscript));
  const body = templates.fill(source, {
    book: manuscript.metadata,
    front,
    back: manuscript.furniture.back,
    blurb,
    lettered,
  });
  const sizes = cssVariables({ bleed: points(bleed), spine: points(spine) }) + pageSizeRule(paper);
  const shell = shellOf(manuscript, trim, styles, sizes);
  return { shell, parts: [{ name: '', body }], paper, file: source.file, forPress: true };
}
