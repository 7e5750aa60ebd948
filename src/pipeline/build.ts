import path from 'node:path';
import { type Diagnostic, hasErrors } from '../diagnostics/diagnostic.js';
import type { Printer } from '../pdf/printer.js';
import { webEdition } from '../render/web-edition.js';
import type { Compiled } from './compile.js';
import { factsFile } from './facts-file.js';
import type { Format } from './formats.js';
import { printHandouts } from './handouts/print.js';
import { type Outputs, writeOutputs } from './output.js';
import { recallPages } from './page-memory.js';
import { printBook, printBooklet } from './print-book.js';
import { type PrintJob, startJob } from './print-job.js';

export interface BuildOptions {
  out: string;
  formats: readonly Format[];
  progress?(step: string): void;
}

export interface Built {
  /** The files written: none if there were errors. */
  files: string[];
  diagnostics: Diagnostic[];
}

const MAKERS: Record<Format, (job: PrintJob, name: string) => Promise<Outputs>> = {
  async html({ compiled: { manuscript, web, styles, studio } }, name) {
    return new Map([[`${name}.html`, webEdition(manuscript, web, styles, studio)]]);
  },
  async pdf(job, name) {
    const book: Outputs = new Map(
      job.compiled.documents.length > 0 ? [[`${name}.pdf`, await printBook(job)]] : [],
    );
    return new Map([...book, ...(await printHandouts(job))]);
  },
  booklet: async (job, name) => new Map([[`${name}-booklet.pdf`, await printBooklet(job)]]),
};

/** Makes each format in memory, and writes them only if all came out right. */
export async function build(compiled: Compiled, printer: Printer, options: BuildOptions): Promise<Built> {
  if (hasErrors(compiled.diagnostics)) return { files: [], diagnostics: compiled.diagnostics };
  const { name } = compiled.book;
  const memoryName = `.cache/${name}.json`;
  const memory = recallPages(path.join(options.out, memoryName));
  const job = startJob(compiled, printer, memory, options.progress);
  const { report } = job;

  const outputs: Outputs = new Map();
  for (const format of options.formats) {
    for (const [file, content] of await MAKERS[format](job, name)) outputs.set(file, content);
  }
  if (report.failed) return { files: [], diagnostics: report.diagnostics };
  outputs.set('facts.json', factsFile(job));
  const files = writeOutputs(path.join(options.out, name), outputs);
  if (Object.keys(memory).length > 0)
    writeOutputs(options.out, new Map([[memoryName, JSON.stringify(memory)]]));
  return { files, diagnostics: report.diagnostics };
}
