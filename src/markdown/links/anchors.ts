import GithubSlugger, { slug } from 'github-slugger';
import type { Element, Root } from 'hast';
import { nameFrom } from '../../book/paths.js';
import { insertAt } from '../../diagnostics/inserts.js';
import { eachElement, headingDepth, headingText, wordsOf } from '../../html/elements.js';
import { type Document, placeOf } from '../document.js';
import { meaningOf } from '../meaning.js';

type Anchors = Pick<Document, 'headings' | 'anchors' | 'inner' | 'links' | 'index'>;

/** Ids inside a drawing belong to its own references, such as fill="url(#sky)". */
const DRAWING_PARTS =
  /^(\w+Gradient|clipPath|mask|pattern|filter|marker|symbol|g|path|rect|circle|ellipse|line|poly\w+)$/;

/** Finds a file's links and link targets. */
export function anchorsIn(tree: Root, { file, inserts }: Pick<Document, 'file' | 'inserts'>): Anchors {
  const { headings, anchors, inner, links, index }: Anchors = {
    headings: [],
    anchors: new Map(),
    inner: new Map(),
    links: [],
    index: [],
  };
  const slugger = new GithubSlugger();
  // A name that is taken already gets a number, as on GitHub.
  const addAnchor = (name: string, node: Element): void => {
    let free = name;
    while (anchors.has(free) && anchors.get(free) !== node) free = slugger.slug(name);
    anchors.set(free, node);
  };
  /** A link to a file that the chapter takes in finds that file's names, whatever the others have. */
  const addInner = (node: Element, names: string[]): string | undefined => {
    const { isFile, isPassage, path } = insertAt(inserts, node.position?.start.line) ?? {};
    if (!isFile || !path) return undefined;
    const key = `${path}${isPassage ? '#' : ''}`;
    if (!inner.has(key) && names.length === 0) addAnchor(slugger.slug(nameFrom(path)), node);
    const own = inner.get(key) ?? { path, start: node, isPassage, anchors: new Map() };
    inner.set(key, own);
    for (const name of names) {
      let free = name;
      for (let count = 1; own.anchors.has(free); count++) free = `${name}-${count}`;
      own.anchors.set(free, node);
    }
    return path;
  };
  eachElement(tree, (node) => {
    const { id, name, href } = node.properties;
    const own = id ?? (node.tagName === 'a' ? name : undefined);
    if (own !== undefined && !DRAWING_PARTS.test(node.tagName)) {
      // A name that the author chose wins over one made from a heading's words.
      const holder = anchors.get(String(own));
      const yields = holder && headingDepth(holder) > 0 && holder.properties.id === undefined;
      if (yields) anchors.set(String(own), node);
      addAnchor(String(own), yields ? holder : node);
    }
    const [depth, meaning] = [headingDepth(node), meaningOf(node)];
    const from = addInner(node, [
      ...(own === undefined ? [] : [String(own)]),
      ...(depth > 0 ? [slug(headingText(node))] : []),
    ]);
    if (depth > 0) {
      headings.push({ node, depth, text: headingText(node) });
      addAnchor(slugger.slug(wordsOf(node)) || slugger.slug('section'), node);
    } else if (meaning?.kind === 'index-entry') {
      addAnchor(`index-${index.push({ ...meaning, node, place: placeOf({ file }, node) })}`, node);
    } else if (meaning?.kind === 'link') {
      links.push({
        node,
        place: placeOf({ file }, node),
        target: meaning.to,
        by: 'name',
        withPage: meaning.withPage,
        item: meaning.item,
        isMoved: meaning.isMoved,
        from,
      });
    } else if (node.tagName === 'a' && typeof href === 'string' && !/^([a-z][\w+.-]*:|\/\/)/i.test(href)) {
      links.push({ node, place: placeOf({ file }, node), target: href, by: 'path', from });
    }
  });
  // A heading with a note also goes by its words alone.
  for (const { node, text } of headings)
    if (text !== wordsOf(node) && !anchors.has(slug(text))) anchors.set(slug(text), node);
  return { headings, anchors, inner, links, index };
}
