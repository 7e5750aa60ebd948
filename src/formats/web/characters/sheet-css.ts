import { parseCss, replaceInValue } from '../../../render/styles/css.js';

const ROOT = /:root\b/gi;
const PAGE_TAGS = /(?<=^|[\s,>+~(])(html|body)(?![\w-])/gi;

/**
 * Makes a handout's style sheet, or a `style` attribute, work inside the web page. There a sheet is in a shadow tree,
 * where `rp-html` and `rp-body` stand for the root and the body, and `--rp-rem` for the root's size of type.
 */
export function forShadow(css: string): string {
  const sheet = parseCss(css);
  // The page has the same fonts.
  sheet.walkAtRules('font-face', (rule) => void rule.remove());
  sheet.walkComments((comment) => void comment.remove());
  sheet.walkRules((rule) => {
    rule.selector = rule.selector.replace(ROOT, '.rp-root').replace(PAGE_TAGS, 'rp-$1');
  });
  sheet.walkDecls((declaration) => {
    if (!/\drem\b/i.test(declaration.value)) return;
    declaration.value = replaceInValue(declaration.value, (text) =>
      /^[+-]?[\d.]+rem$/i.test(text) ? `calc(${text.slice(0, -3)} * var(--rp-rem, 1rem))` : undefined,
    );
  });
  return sheet.toString();
}
