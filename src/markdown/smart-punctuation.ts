import type { Root } from 'mdast';
import remarkSmartypants from 'remark-smartypants';
import { unified } from 'unified';

/** Curls quotes, and turns `--`, `---` and `...` into their signs. `quotes` are the language's opening and closing. */
export function smartenPunctuation(tree: Root, [opening = '“', closing = '”']: string): void {
  unified()
    .use(remarkSmartypants, {
      dashes: 'oldschool',
      backticks: false,
      openingQuotes: { double: opening, single: '‘' },
      closingQuotes: { double: closing, single: '’' },
    })
    .runSync(tree);
}
