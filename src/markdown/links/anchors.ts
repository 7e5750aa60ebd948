import GithubSlugger, { slug } from 'github-slugger';
import type { Element, Root } from 'hast';
import { eachElement, headingDepth, headingText, wordsOf } from '../../html/elements.js';
import { type Document, placeOf } from '../document.js';
import { meaningOf } from '../meaning.js';

type Anchors = Pick<Document, 'headings' | 'anchors' | 'links' | 'index'>;

/** Ids inside a drawing belong to its own references, such as fill="url(#sky)". */
const DRAWING_PARTS =
  /^(\w+Gradient|clipPath|mask|pattern|filter|marker|symbol|g|path|rect|circle|ellipse|line|poly\w+)$/;

/** Finds a file's links and link targets. */
export function anchorsIn(tree: Root, file: string): Anchors {
  const { headings, anchors, links, index }: Anchors = {
    headings: [],
    anchors: new Map(),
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
      });
    } else if (node.tagName === 'a' && typeof href === 'string' && !/^([a-z][\w+.-]*:|\/\/)/i.test(href)) {
      links.push({ node, place: placeOf({ file }, node), target: href, by: 'path' });
    }
  });
  // A heading with a note also goes by its words alone.
  for (const { node, text } of headings)
    if (text !== wordsOf(node) && !anchors.has(slug(text))) anchors.set(slug(text), node);
  return { headings, anchors, links, index };
}
