import type Handlebars from 'handlebars';
import type { Source } from '../../book/files.js';
import { Problem } from '../../diagnostics/problem.js';
import { suggest } from '../../diagnostics/suggest.js';

export type Render = (data: unknown, options?: Handlebars.RuntimeOptions) => string;

/**
 * A partial that opens with `{{!-- takes: name label? --}}` has the options of each use checked,
 * and sees only those.
 */
export function withOptions(
  name: string,
  { text }: Source,
  given: readonly string[],
  render: Render,
): Render {
  const takes = /^\{\{!-- takes: (.*?) --\}\}/.exec(text)?.[1]?.split(' ');
  if (!takes) return render;
  const known = takes.map((key) => key.replace('?', ''));
  const stray = given.find((key) => !known.includes(key));
  if (stray)
    throw new Problem('bad-option', `${name} has no option "${stray}"`, { hint: suggest(stray, known) });
  const missing = takes.find((key) => !key.endsWith('?') && !given.includes(key));
  if (missing) throw new Problem('missing-option', `${name} needs ${missing}`, { hint: `add ${missing}=…` });
  return (_, options) => {
    const own = (options as { hash?: Record<string, unknown> }).hash ?? {};
    // An option that failed has been reported already.
    return takes.some((key) => !key.endsWith('?') && own[key] === undefined) ? '' : render(own, options);
  };
}
