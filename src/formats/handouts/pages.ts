// The pages of a sheet, a page handout or a screen, from its templates and Markdown files.
import type { Element, ElementContent } from 'hast';
import { readSource } from '../../book/files.js';
import { MARKDOWN, tidyPath } from '../../book/paths.js';
import { resolveDocument } from '../../compile/resolve-document.js';
import { hasClass, isElement } from '../../html/elements.js';
import type { Document } from '../../markdown/document.js';
import { linkDocuments } from '../../markdown/links/link-documents.js';
import { renderDocument } from '../../render/document.js';
import { fillEntries } from '../../render/entries.js';
import { placeFigures } from '../../render/placement/figures.js';
import { ownSheets, ownStyles } from '../../render/placement/own-classes.js';
import { forPrint } from '../../render/print-tree.js';
import { themeOf } from '../../render/styles/theme.js';
import type { HandoutContext } from './context.js';
import { flowing, leaf } from './handout.js';

/** `key` is the setting that lists the files. Markdown flows over several pages, but for a screen's panel. */
export function pagesFrom(
  names: readonly string[],
  key: 'template' | 'panels',
  setup: HandoutContext,
): Element[] {
  const { book, templates, context, data, placeOf } = setup;
  if (names.length === 0)
    context.report.error(placeOf(key), 'missing-file', `${key} names no file`, {
      hint: 'name a Handlebars or Markdown file',
    });
  const files = names.flatMap(
    (name, index) =>
      context.report.attempt(placeOf(key, index), (): { pages: Element[] } | Document => {
        const source = readSource(book.folder, tidyPath(name));
        if (MARKDOWN.test(name)) return setMarkdown(resolveDocument(source, context), setup);
        const pieces = splitAtBreaks(templates.fill(source, data));
        // A style that stands alone beside a break is for the other pages.
        const styles = pieces.filter((nodes) => !showsSomething(nodes)).flat();
        const [opening = [], ...later] = pieces.filter(showsSomething);
        return { pages: [[...styles, ...opening], ...later].map((nodes) => leaf(nodes, source.file)) };
      }) ?? [],
  );
  const documents = files.filter((file) => 'tree' in file);
  linkDocuments(documents, context.words, context.report, context.targets);
  return files.flatMap((file) =>
    'tree' in file
      ? (key === 'panels' ? leaf : flowing)(forPrint(file.tree.children as Element[]), file.file)
      : file.pages,
  );
}

function setMarkdown(document: Document, { book, templates, context }: HandoutContext): Document {
  renderDocument(document, context);
  fillEntries(document, templates);
  const isStyled = ownStyles(ownSheets(themeOf(book, context), context), [document.tree]);
  placeFigures(document, isStyled, context.report, 'handout');
  context.mentions.push(...document.mentions);
  return document;
}

const showsSomething = (nodes: readonly ElementContent[]): boolean =>
  nodes.some((node) => (node.type === 'text' ? node.value.trim() !== '' : !isElement(node, 'style')));

const breaksAt = ({ properties }: Element, side: 'before' | 'after'): boolean =>
  new RegExp(`break-${side}\\s*:\\s*(page|always)`, 'i').test(String(properties.style));

/** The nodes between page breaks. An element around a break goes on, on the next page. */
function splitAtBreaks(nodes: readonly ElementContent[]): ElementContent[][] {
  const pages: ElementContent[][] = [[]];
  for (const node of nodes) {
    if (!isElement(node)) {
      pages.at(-1)?.push(node);
      continue;
    }
    const before = hasClass(node, 'page-break') || breaksAt(node, 'before');
    const after = breaksAt(node, 'after');
    const pieces = splitAtBreaks(node.children);
    if (before) pages.push([]);
    for (const [index, children] of pieces.entries()) {
      if (index > 0) pages.push([]);
      if (!before && !after && pieces.length === 1) pages.at(-1)?.push(node);
      else if (showsSomething(children) || isElement(node, 'img'))
        pages.at(-1)?.push({ ...node, properties: { ...node.properties }, children });
    }
    if (after) pages.push([]);
  }
  return pages;
}
