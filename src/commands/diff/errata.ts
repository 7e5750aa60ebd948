import Handlebars from 'handlebars';
import type { Diagnostic } from '../../diagnostics/diagnostic.js';
import { messageOf, UsageError } from '../../diagnostics/problem.js';
import { prepare } from '../../formats/prepare.js';
import { printBook } from '../../formats/print/print-book.js';
import { startJob } from '../../formats/print-job.js';
import { errataPhrases } from '../../locale/phrases/errata.js';
import { quotesOf } from '../../locale/quotes.js';
import { filled } from '../../locale/tags.js';
import type { Printer } from '../../pdf/browser/printer.js';
import { writeOutputs } from '../build/write.js';
import type { Comparison } from './diff.js';
import { errataContent } from './errata-content.js';

interface Correction {
  figure?: { isChart: boolean };
  title?: string;
  newPage?: number;
}

/** `{{say "page" page=3}}` gives a phrase in the book's language. The correction at hand fills {what} and {where}. */
function helpersFor(language: string): Record<string, Handlebars.HelperDelegate> {
  const phrases = new Map(Object.entries(errataPhrases(language)));
  const say = (key: string, values: Record<string, unknown> = {}): string => {
    const phrase = phrases.get(key);
    if (phrase === undefined) throw new Error(`there is no phrase "${key}"`);
    return filled(phrase, values);
  };
  const [opening, closing] = quotesOf(language).outer;
  return {
    say(this: Correction, key: string, { hash }: Handlebars.HelperOptions) {
      const { figure, title, newPage } = this;
      const what = say(figure?.isChart ? 'chart' : 'table') + (title ? ` ${opening}${title}${closing}` : '');
      return say(key, { what, where: say(newPage ? 'onPage' : 'inPrinting', { page: newPage }), ...hash });
    },
  };
}

function markdownOf(comparison: Comparison): string {
  const { file, text } = comparison.prepared.context.template('errata.md.hbs');
  try {
    const helpers = helpersFor(comparison.prepared.context.language);
    const sheet = Handlebars.create().compile(text, { noEscape: true })(errataContent(comparison), {
      helpers,
    });
    return `${sheet.replace(/\n{3,}/g, '\n\n').trim()}\n`;
  } catch (error) {
    throw new UsageError(
      `${file} cannot be filled: ${messageOf(error)}`,
      'close every {{ with }}, and every {{#block}} with {{/block}}',
    );
  }
}

/** Writes the errata in Markdown, then prints that as a small book with the original book's theme. */
export async function writeErrata(
  comparison: Comparison,
  printer: Printer,
  out: string,
): Promise<{ files: string[]; diagnostics: Diagnostic[] }> {
  const { book, manuscript } = comparison.prepared;
  const name = `${book.name}-errata`;
  const text = markdownOf(comparison);
  const { files } = await writeOutputs(book, out, new Map([[`${name}.md`, text]]));

  const { title } = manuscript.metadata;
  const own = {
    title,
    cover: false,
    contents: 0,
    handouts: {},
    'chapter-start': 'flow',
    'drop-caps': false,
  } as const;
  const sheet = prepare({
    ...book,
    // The errata use no facts and cite no claims, so they need no rules.
    rules: undefined,
    settings: { ...book.settings, data: { ...book.settings.data, ...own } },
    chapters: [{ path: `${name}.md`, file: files[0] as string, text }],
  });
  const job = startJob(sheet, printer);
  const pdf = await printBook(job).catch((error) => {
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(`${files[0]} was written, but ${error.message}`, 'run "rulepress setup"');
  });
  if (!job.report.failed)
    files.push(...(await writeOutputs(book, out, new Map([[`${name}.pdf`, pdf]]))).files);
  return { files, diagnostics: job.report.diagnostics };
}
