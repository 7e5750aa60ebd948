import type { Root } from 'hast';
import { htmlTagNames } from 'html-tag-names';
import { html, svg } from 'property-information';
import rehypeSanitize from 'rehype-sanitize';
import { svgTagNames } from 'svg-tag-names';

/** Tags that run code, load other documents or change how the rest of the page is parsed. Their text stays. */
const UNWRAPPED =
  /^(applet|base|body|embed|form|frame|frameset|head|html|iframe|link|meta|noembed|noframes|noscript|object|plaintext|xmp|animate\w*|set|handler|listener|foreignObject|math|template|textarea|audio|video|source|track)$/;
const REFUSED_ATTRIBUTES =
  /^(on[A-Z].*|formAction|action|ping|srcDoc|srcSet|autoFocus|is|nonce|background|poster|loading)$/;

export const KNOWN_TAGS = new Set([...htmlTagNames, ...svgTagNames].map((tag) => tag.toLowerCase()));

const attributes = [...Object.keys(html.property), ...Object.keys(svg.property)];

export const sanitize: (tree: Root) => Root = rehypeSanitize({
  tagNames: [...htmlTagNames, ...svgTagNames].filter((tag) => tag !== 'script' && !UNWRAPPED.test(tag)),
  strip: ['script'],
  attributes: { '*': ['className', 'data*', ...attributes.filter((name) => !REFUSED_ATTRIBUTES.test(name))] },
  protocols: { href: ['http', 'https', 'mailto', 'tel'], xLinkHref: ['data'], cite: ['http', 'https'] },
  required: {},
  ancestors: {},
  clobber: [],
  allowComments: true,
});
