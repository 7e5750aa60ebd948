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
  /** Also pack the files for publishing. */
  release?: boolean;
  progress?(step: string): void;
}

export interface Built {
  /** The files written: none if there were errors. */
  files: string[];
  diagnostics: Diagnostic[];
}

type Maker = (job: PrintJob, name: string) => Promise<Outputs>;

const single =
  (ending: string, make: (job: PrintJob) => Promise<Uint8Array | string>): Maker =>
  async (job, name) =>
    new Map([[name + ending, await make(job)]]);

const MAKERS: Record<Exclude<Format, 'html'>, Maker> = {
  pdf: single('.pdf', printBook),
  booklet: single('-booklet.pdf', printBooklet),
  press: async (job, name) => (await import('./press/print.js')).printForPress(job, name),
  epub: single('.epub', async (job) => (await import('./epub.js')).makeEpub(job)),
};

/** The web edition needs no browser, so it is made while another format prints. */
async function makeBook(job: PrintJob, name: string, formats: readonly Format[]): Promise<Outputs[]> {
  const { manuscript, web, styles, studio } = job.compiled;
  const edition: Outputs = new Map();
  const meanwhile = (): void => {
    if (formats.includes('html') && edition.size === 0)
      edition.set(`${name}.html`, webEdition(manuscript, web, styles, studio));
  };
  const made = [edition];
  for (const format of formats)
    if (format !== 'html') made.push(await MAKERS[format]({ ...job, meanwhile }, name));
  meanwhile();
  return made;
}

async function makeAll(job: PrintJob, name: string, { formats, release }: BuildOptions): Promise<Outputs> {
  // A folder of handouts alone has no book to make.
  const made = job.compiled.documents.length > 0 ? await makeBook(job, name, formats) : [];
  if (release || formats.includes('pdf')) made.push(await printHandouts(job));
  const outputs: Outputs = new Map(made.flatMap((files) => [...files]));
  if (!release) return outputs;
  const { packRelease } = await import('./release.js');
  return new Map([...outputs, ...(await packRelease(job, name, outputs))]);
}

/** Makes each format in memory, and writes them only if all came out right. */
export async function build(compiled: Compiled, printer: Printer, options: BuildOptions): Promise<Built> {
  if (hasErrors(compiled.diagnostics)) return { files: [], diagnostics: compiled.diagnostics };
  const { name } = compiled.book;
  const memoryName = `.cache/${name}.json`;
  const memory = recallPages(path.join(options.out, memoryName));
  const job = startJob(compiled, printer, memory, options.progress);
  const { report } = job;

  const outputs = await makeAll(job, name, options);
  if (report.failed) return { files: [], diagnostics: report.diagnostics };
  outputs.set('facts.json', factsFile(job));
  const files = writeOutputs(path.join(options.out, name), outputs);
  if (Object.keys(memory).length > 0)
    writeOutputs(options.out, new Map([[memoryName, JSON.stringify(memory)]]));
  return { files, diagnostics: report.diagnostics };
}
