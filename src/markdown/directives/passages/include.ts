import type { Source } from '../../../book/files.js';
import { MARKDOWN } from '../../../book/paths.js';
import { startOf } from '../../../diagnostics/diagnostic.js';
import { Problem } from '../../../diagnostics/problem.js';
import type { Context, Directive } from '../directive.js';

export const included = ({ path, file, text }: Source, { insert }: Context): ReturnType<Context['insert']> =>
  insert(path, { path, text, place: startOf(file), isFile: true });

export const include: Directive = {
  name: 'include',
  forms: ['leafDirective'],
  usage: '::include{file=shared/credits.md}',
  options: ['file'],
  run({ attributes: { file } }, context) {
    if (!file)
      throw new Problem('missing-option', 'this does not name a file', {
        hint: 'write ::include{file=shared/credits.md}',
      });
    const source = context.book.read(file, context.source.path);
    if (!MARKDOWN.test(source.path))
      throw new Problem('bad-option', `${source.path} is not a Markdown file`, {
        hint: 'for a sheet, use ::handout; for a spreadsheet, ::each or ::table',
      });
    return included(source, context);
  },
};
