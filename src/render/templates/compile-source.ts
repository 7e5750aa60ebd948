import Handlebars from 'handlebars';
import type { Source } from '../../book/files.js';
import { messageOf, Problem } from '../../diagnostics/problem.js';
import { memoize } from '../memoize.js';
import { makeNamesStrict } from './strict-names.js';

function parse(source: Source): hbs.AST.Program {
  try {
    return Handlebars.parseWithoutProcessing(source.text);
  } catch (error) {
    const { lineNumber, column = 0 } = error as Handlebars.Exception;
    const message = messageOf(error);
    const line = Number(lineNumber ?? /on line (\d+)/.exec(message)?.[1] ?? 1);
    throw new Problem(
      'bad-template',
      `this is not valid Handlebars: ${lineNumber ? message : 'it breaks off here'}`,
      {
        place: { file: source.file, line, column: Number(column) + 1 },
        hint: 'close every {{ with }}, and every {{#block}} with {{/block}}',
      },
    );
  }
}

/** A template as a function, with the helpers and partials that each call must give it. */
export const compileSource = memoize(
  (source: Source) => {
    const program = parse(source);
    const used = makeNamesStrict(program);
    return { used, template: Handlebars.create().compile(program, { preventIndent: true }) };
  },
  // The function holds its helpers while it runs, and each file has its own.
  ({ file, text }) => `${file}\n${text}`,
);
