import { h } from 'hastscript';

const AS_ONE =
  '.contents-pages{break-after:page}@counter-style running-head{system:cyclic;symbols:"Running head"}';

/** The parts of a book as one document, which is what a browser would be given with no help from Rulepress. */
export function wholeBook({ shell, parts }) {
  const tops = parts.map(({ body }) => body[0]);
  const isText = ({ tagName }) => tagName === 'main';
  const chapters = tops
    .filter(isText)
    .flatMap(({ children }) => children.filter(({ properties }) => properties.dataFile));
  const body = [
    ...tops.slice(0, tops.findIndex(isText)),
    h('main', chapters),
    ...tops.slice(tops.findLastIndex(isText) + 1),
  ];
  return {
    ...shell,
    css: `${shell.css}${AS_ONE}${parts.map(({ css }) => css ?? '').join('')}`,
    sources: "'self' data:",
    body,
  };
}
