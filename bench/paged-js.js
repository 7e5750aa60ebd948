/**
 * The same book in CSS that Paged.js can read. It splits selectors at every comma, so rules with one in
 * brackets are left out, and it takes page margins only as plain lengths. With `findsPages`, it must
 * work out the page numbers of the contents, index and references, as a build does.
 */
export function forPagedJs(html, findsPages) {
  const numbers = findsPages ? '.page-of::after{content:target-counter(attr(data-to),page)}' : '';
  const text = findsPages
    ? html.replace(/data-page-of="([^"]*)">\d+/g, 'class="page-of" data-to="#$1">')
    : html;
  return text.replace(/<style>([\s\S]*?)<\/style>/, (_, css) => {
    const value = (name) => new RegExp(`--margin-${name}:([\\d.]+pt)`).exec(css)[1];
    const plain = css
      .replace(/\/\*[\s\S]*?\*\//g, '')
      .replace(/calc\(var\(--(top|bottom|inner|outer)\) \+ var\(--bleed\)\)/g, (_, name) => value(name))
      .replace(/(?<=\})[^{}@]*\([^){}]*,[^{}]*\{[^{}]*\}/g, '');
    return `<style>${plain}${numbers}.pagedjs_area{font:var(--size)/var(--leading) var(--font-body)}.chapter{columns:2;column-gap:var(--column-gap)}</style>`;
  });
}
