import { type Dialect, eachParent } from './dialect.js';

const ACTIVE = /<!--[\s\S]*?(?:-->|$)|<(script|iframe|object|embed|video|audio|template)\b/gi;

/** Warns of the HTML that the sanitizer will remove. */
export const activeHtml: Dialect = {
  cue: /<(script|iframe|object|embed|video|audio|template)\b/i,
  apply: (tree, { warn }) =>
    eachParent(tree, ({ children }) => {
      for (const node of children) {
        if (node.type !== 'html' || !node.position) continue;
        let [{ line }, done] = [node.position.start, 0];
        for (const { 1: name, index } of node.value.matchAll(ACTIVE)) {
          line += node.value.slice(done, index).split('\n').length - 1;
          done = index;
          const start = { line, column: index === 0 ? node.position.start.column : 1 };
          const hint = 'a book cannot run code or load other pages: use a link or a picture';
          if (name)
            warn({ position: { start, end: start } }, 'unsafe-html', `this <${name}> is left out`, hint);
        }
      }
    }),
};
