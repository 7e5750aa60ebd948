import type { Element } from 'hast';
import { h } from 'hastscript';
import type { Words } from '../../locale/languages.js';
import type { OutlineEntry } from '../../render/manuscript/chapters.js';
import type { Part } from './parts.js';

/** The body of the document from which an e-reader makes its own menu. */
export function navigation(
  outline: readonly OutlineEntry[],
  parts: readonly Part[],
  addresses: ReadonlyMap<string, string>,
  words: Words,
): Element {
  const itemsOf = (entries: readonly OutlineEntry[]): Element[] =>
    entries.flatMap(({ id, title, children }) => {
      const [href, below] = [addresses.get(id), itemsOf(children)];
      if (!href || !/[^\s\p{C}]/u.test(title)) return below;
      return h('li', h('a', { href }, title), below.length > 0 ? h('ol', below) : undefined);
    });
  const itemFor = (kind: Part['kind'], type?: string): Element[] => {
    const part = parts.find((other) => other.kind === kind);
    return part ? [h('li', h('a', { href: `${part.name}.xhtml`, 'epub:type': type }, part.title))] : [];
  };
  const landmarks = (['cover', 'titlepage', 'toc', 'chapter', 'index'] as const).flatMap((kind) =>
    itemFor(kind, kind === 'chapter' ? 'bodymatter' : kind),
  );
  return h('body', [
    h('nav', { 'epub:type': 'toc', role: 'doc-toc' }, [
      h('h1', words.contents),
      h('ol', itemFor('titlepage'), itemsOf(outline)),
    ]),
    h('nav', { 'epub:type': 'landmarks', hidden: true }, h('ol', landmarks)),
  ]);
}
