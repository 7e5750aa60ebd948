import { toString as textOf } from 'hast-util-to-string';
import { h } from 'hastscript';
import type { Asset } from '../../book/assets/assets.js';
import type { RenderContext } from '../../render/context.js';
import type { Manuscript } from '../../render/manuscript/manuscript.js';
import { fallbackFaces, fontFaceRules } from '../../render/styles/fonts.js';
import type { Styles } from '../../render/styles/styles.js';
import { shareSymbols } from '../../render/symbols/share.js';
import { accessibilityOf } from './accessibility.js';
import { linkParts } from './links.js';
import { navigation } from './navigation.js';
import { containerFile, FOLDER, NAVIGATION_FILE, PACKAGE_FILE, packageFile } from './package-file.js';
import { eachIn, type Part } from './parts.js';
import { PortableCss } from './portable-css.js';
import { split } from './split.js';
import { toValidXhtml } from './valid-xhtml.js';
import { STYLE_SHEET, xhtmlFile } from './xml.js';

export interface Publication {
  manuscript: Manuscript;
  /** With every picture in a type that e-readers show. */
  parts: Part[];
  /** The address of the cover's picture. */
  cover: string;
  date: Date;
}

/** Arrows, mathematical signs, dice and the like, for which the fallback font is worth its size. */
const SIGNS = /[\u2190-\u2211\u2213-\u2bff]/;
const XLINK = 'http://www.w3.org/1999/xlink';
const MATTER = {
  cover: 'frontmatter',
  titlepage: 'frontmatter',
  frontmatter: 'frontmatter',
  toc: 'frontmatter',
  part: 'bodymatter',
  chapter: 'bodymatter',
  index: 'backmatter',
};

/** Screen readers go by these, and not by `epub:type`. A cover's role belongs to its picture. */
const ROLES: Partial<Record<Part['kind'], string>> = {
  toc: 'doc-toc',
  part: 'doc-part',
  chapter: 'doc-chapter',
  index: 'doc-index',
};

function cssOf(parts: readonly Part[], styles: Styles, { assets }: RenderContext): PortableCss {
  const inText: string[] = [];
  let signs = parts.some(({ nodes }) => SIGNS.test(textOf({ type: 'root', children: nodes })));
  eachIn(parts, (node) => {
    if (node.tagName === 'style') inText.push(textOf(node));
    signs ||= node.tagName === 'input';
  });
  const faces = [...styles.faces, ...(signs ? fallbackFaces(assets).filter(({ bold }) => !bold) : [])];
  return new PortableCss([fontFaceRules(faces), styles.epub, ...inText].join('\n'));
}

function pageOf({ kind, title, nodes }: Part, language: string): string {
  const className =
    kind === 'frontmatter' ? ['chapter', 'front'] : [kind === 'chapter' ? kind : `${kind}-part`];
  const role = ROLES[kind];
  const section = h('section', { className, 'epub:type': kind, role, ariaLabel: role && title }, nodes);
  return xhtmlFile(title, language, h('body', { 'epub:type': MATTER[kind] }, section));
}

/** Every file of an EPUB but its `mimetype`, by its name in the archive. */
export function epubFiles(
  publication: Publication,
  styles: Styles,
  context: RenderContext,
): Map<string, string | Uint8Array> {
  const { manuscript, cover, date } = publication;
  const { metadata, outline } = manuscript;
  const css = cssOf(publication.parts, styles, context);
  const parts = publication.parts.flatMap((part) =>
    split(toValidXhtml(part.nodes, css)).map((nodes, index) => ({
      ...part,
      name: index === 0 ? part.name : `${part.name}-${index + 1}`,
      nodes,
    })),
  );
  const menu = navigation(outline, parts, linkParts(parts), context.words);
  // Older readers know only the xlink form of a reference.
  for (const { nodes } of parts) shareSymbols(nodes, (xLinkHref) => ({ xmlnsXLink: XLINK, xLinkHref }));
  const withSvg = new Set<string>();
  eachIn(parts, ({ tagName }, { name }) => tagName === 'svg' && withSvg.add(`${name}.xhtml`));
  const pages = new Map(parts.map((part) => [`${part.name}.xhtml`, pageOf(part, metadata.language)]));
  const sheet = css.sheet();
  const used = new Set([cover, ...context.assets.usedIn(sheet)]);
  eachIn(parts, ({ tagName, properties }) => tagName === 'img' && used.add(String(properties.src)));
  const assets = [...used].map((address) => [address, context.assets.files.get(address) as Asset] as const);
  const files = new Map<string, string | Uint8Array>([
    [NAVIGATION_FILE, xhtmlFile(metadata.title, metadata.language, menu)],
    ...pages,
    [STYLE_SHEET, sheet],
    ...assets.map(([address, { bytes }]) => [address, bytes] as const),
  ]);
  const accessibility = accessibilityOf(
    parts,
    assets.map(([, asset]) => asset),
    metadata.language,
  );
  const listing = packageFile({
    metadata,
    date,
    accessibility,
    files: [...files.keys()],
    spine: [...pages.keys()],
    withSvg,
    cover,
  });
  return new Map([
    ['META-INF/container.xml', containerFile()],
    [`${FOLDER}/${PACKAGE_FILE}`, listing],
    ...[...files].map(([name, content]) => [`${FOLDER}/${name}`, content] as const),
  ]);
}
