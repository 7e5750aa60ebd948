import { createHash } from 'node:crypto';
import type { Element, Root, RootContent } from 'hast';
import { h } from 'hastscript';
import rehypeStringify from 'rehype-stringify';
import { unified } from 'unified';

const serializer = unified().use(rehypeStringify);

export const toHtml = (node: Root | Element): string =>
  serializer.stringify(node.type === 'root' ? node : { type: 'root', children: [node] });

export interface Shell {
  title: string;
  language: string;
  css: string;
  body: RootContent[];
  /** Classes of the root element, for style sheets to select on. */
  classes: string[];
  /** Where pictures and fonts may come from. */
  sources: "'self' data:" | 'data:';
  head?: Element[];
  /** The only code that the page may run. None of it may hold `</script` or `<!--`. */
  scripts?: string[];
}

const hashOf = (script: string): string => `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

/** Wraps a body in a whole page. No template can change this part, so the policy in it always holds. */
export function wholePage(shell: Shell): string {
  const { title, language, css, body, classes, sources, head = [], scripts = [] } = shell;
  // Only those scripts can make a blob, and they make one of themselves to run as a worker.
  const allowed = scripts.length > 0 ? `; worker-src blob:; script-src ${scripts.map(hashOf).join(' ')}` : '';
  const policy = `default-src 'none'; img-src ${sources}; font-src ${sources}; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'${allowed}`;
  const page = h('html', { lang: language, className: classes }, [
    h('head', [
      h('meta', { charSet: 'utf-8' }),
      h('meta', { httpEquiv: ['Content-Security-Policy'], content: policy }),
      h('title', title),
      ...head,
      h('style', css.replaceAll('</', '<\\/')),
      ...scripts.map((script) => h('script', script)),
    ]),
    { type: 'element', tagName: 'body', properties: {}, children: body as Element[] },
  ]);
  return toHtml({ type: 'root', children: [{ type: 'doctype' }, page] });
}
