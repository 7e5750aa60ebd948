import type { ElementContent } from 'hast';
import { h } from 'hastscript';
import { wholePage } from './html.js';
import { pageSizeRule, pageVariables } from './page-setup.js';
import type { Pages } from './pages.js';
import type { Size } from './studio.js';
import type { Styles } from './styles.js';

/** A handout filled in, before it is given paper. */
export interface HandoutBody {
  name: string;
  title: string;
  language: string;
  file: string;
  nodes: ElementContent[];
}

export function handoutPages(body: HandoutBody, paper: Size, styles: Styles): Pages {
  const leaves = [h('main.leaf', { dataFile: body.file, dataFits: '' }, body.nodes)];
  const html = wholePage({
    ...body,
    sources: "'self' data:",
    classes: ['print', 'handout', `handout-${body.name}`],
    css: styles.css('handout', pageVariables({ paper }), pageSizeRule(paper)),
    body: leaves,
  });
  return { html, body: leaves, paper, file: body.file };
}
