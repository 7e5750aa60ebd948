import type { Element } from 'hast';
import { h } from 'hastscript';
import type { Metadata } from '../../render/manuscript/metadata.js';

/** What browsers, search engines and link previews read about the book. */
export function metaTagsOf({ title, subtitle, authors, edition, licence }: Metadata): Element[] {
  const named = [
    ['viewport', 'width=device-width, initial-scale=1'],
    ['description', subtitle],
    ...authors.map((author) => ['author', author]),
    ['edition', edition],
    ['dcterms.license', licence],
    ['generator', 'Rulepress'],
  ];
  const shared = [
    ['og:type', 'book'],
    ['og:title', title],
    ['og:description', subtitle],
  ];
  return [
    ...named.flatMap(([name, content]) => (content ? h('meta', { name, content }) : [])),
    ...shared.flatMap(([property, content]) => (content ? h('meta', { property, content }) : [])),
    // Without one, a browser asks the host for /favicon.ico.
    h('link', { rel: 'icon', href: 'data:,' }),
  ];
}
