import type { Element, Root, RootContent } from 'hast';
import { htmlTagNames } from 'html-tag-names';
import { html, svg } from 'property-information';
import rehypeSanitize from 'rehype-sanitize';
import { svgTagNames } from 'svg-tag-names';
import { MAX_DEPTH, tooDeep } from './limits.js';

/** Tags that run code, load other documents or change how the rest of the page is parsed. Their text stays. */
const UNWRAPPED =
  /^(applet|base|body|embed|form|frame|frameset|head|html|iframe|link|meta|noembed|noframes|noscript|object|plaintext|xmp|animate\w*|set|handler|listener|foreignObject|math|template|textarea|audio|video|source|track)$/;
const REFUSED_ATTRIBUTES =
  /^(on[A-Z].*|formAction|action|ping|srcDoc|srcSet|autoFocus|is|nonce|background|poster|loading|xmlBase|manifest|imageSrcSet)$/;

const TAGS = new Set(
  [...htmlTagNames, ...svgTagNames].filter((tag) => tag !== 'script' && !UNWRAPPED.test(tag)),
);

const attributes = [...Object.keys(html.property), ...Object.keys(svg.property)];

const bySchema: (tree: Root) => Root = rehypeSanitize({
  tagNames: [...TAGS],
  attributes: { '*': ['className', 'data*', ...attributes.filter((name) => !REFUSED_ATTRIBUTES.test(name))] },
  protocols: { href: ['http', 'https', 'mailto', 'tel'], cite: ['http', 'https'] },
  required: {},
  ancestors: {},
  clobber: [],
});

/** Markdown and HTML each have their own limit, and a level of a list is two elements. */
const MAX_ELEMENTS_DEEP = 4 * MAX_DEPTH;

/** Whether an attribute refers outside the page. Links and pictures may, since both are checked later. */
function namesOutside({ tagName }: Element, attribute: string, value: unknown): boolean {
  if (attribute === 'src') return tagName !== 'img';
  if (attribute === 'href' && (tagName === 'a' || tagName === 'image')) return false;
  if (attribute === 'href' || attribute === 'xLinkHref') return !String(value).startsWith('#');
  return (
    /^(fill|stroke|filter|mask|clipPath|cursor|marker\w*)$/.test(attribute) &&
    /\\|url\((?!['"]?#)|image/i.test(String(value))
  );
}

function cleanAttributes(node: Element): void {
  if (node.properties.xLinkHref) node.properties.href ??= node.properties.xLinkHref;
  // A picture's address may be a data: URL, and is replaced when the picture is embedded.
  const picture = node.tagName === 'image' ? { href: node.properties.href } : {};
  const [clean] = bySchema({ type: 'root', children: [{ ...node, children: [] }] }).children;
  node.properties = Object.fromEntries(
    Object.entries({ ...(clean as Element).properties, ...picture }).filter(
      ([attribute, value]) => !namesOutside(node, attribute, value),
    ),
  );
}

function keepHarmless(nodes: RootContent[], kept: RootContent[], depth: number): RootContent[] {
  for (const node of nodes) {
    if (node.type === 'text' || node.type === 'comment') kept.push(node);
    if (node.type !== 'element' || node.tagName === 'script') continue;
    if (depth > MAX_ELEMENTS_DEEP) throw tooDeep('HTML tags', node.position?.start);
    // A sheet makes a field of this. Anywhere else it is only its text.
    if (node.tagName === 'textarea') {
      const { name, title, rows = '' } = node.properties;
      Object.assign(node, { tagName: 'span', properties: { title, dataName: name, dataTextarea: rows } });
    }
    if (!TAGS.has(node.tagName)) {
      keepHarmless(node.children, kept, depth + 1);
      continue;
    }
    // Most elements have no attributes, and the schema is slow.
    if (Object.keys(node.properties).length > 0) cleanAttributes(node);
    if (node.children.some(({ type }) => type !== 'text'))
      node.children = keepHarmless(node.children, [], depth + 1) as Element['children'];
    kept.push(node);
  }
  return kept;
}

export const sanitize = (tree: Root): Root => ({
  type: 'root',
  children: keepHarmless(tree.children, [], 0),
});
