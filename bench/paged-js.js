/**
 * The same book in CSS that Paged.js can read. It splits selectors at every comma, so rules with one in
 * brackets are left out, and it takes page margins only as plain lengths.
 */
export function forPagedJs(html) {
  return html.replace(/<style>([\s\S]*?)<\/style>/, (_, css) => {
    const value = (name) => new RegExp(`--margin-${name}:([\\d.]+pt)`).exec(css)[1];
    const plain = css
      .replace(/\/\*[\s\S]*?\*\//g, '')
      .replace(/calc\(var\(--(top|bottom|inner|outer)\) \+ var\(--bleed\)\)/g, (_, name) => value(name))
      .replace(/(?<=\})[^{}@]*\([^){}]*,[^{}]*\{[^{}]*\}/g, '');
    return `<style>${plain}.pagedjs_area{font:var(--size)/var(--leading) var(--font-body)}.chapter{columns:2;column-gap:var(--column-gap)}</style>`;
  });
}
