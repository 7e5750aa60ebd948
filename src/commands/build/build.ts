import path from 'node:path';
import { type Diagnostic, hasErrors } from '../../diagnostics/diagnostic.js';
import type { Format } from '../../formats/formats.js';
import { KIT } from '../../formats/handouts/fill.js';
import { CREDITS, needCredits, printHandouts } from '../../formats/handouts/print.js';
import type { Outputs } from '../../formats/outputs.js';
import type { Prepared } from '../../formats/prepare.js';
import { printBook, printBooklet } from '../../formats/print/print-book.js';
import { printSpreads } from '../../formats/print/print-spreads.js';
import { type PrintJob, startJob } from '../../formats/print-job.js';
import { factsFile } from '../../formats/record/facts-file.js';
import { webEdition } from '../../formats/web/web-edition.js';
import type { Printer } from '../../pdf/browser/printer.js';
import { Cache } from '../../render/cache.js';
import { writeOutputs } from './write.js';

export interface BuildOptions {
  out: string;
  formats: readonly Format[];
  /** Also pack the files for publishing. */
  release?: boolean;
  cache?: Cache;
  progress?(step: string): void;
}

export const cacheIn = (out: string, book: string): Cache =>
  new Cache(path.join(out, '.cache', `${book}.rulepress`));

export interface Built {
  /** The files written: none if there were errors. */
  files: string[];
  /** Outputs in the same folder that this build did not make again, by their names there. */
  earlier?: string[];
  diagnostics: Diagnostic[];
}

type Maker = (job: PrintJob, name: string) => Promise<Outputs>;

const single =
  (ending: string, make: (job: PrintJob) => Promise<Uint8Array | string>): Maker =>
  async (job, name) =>
    new Map([[name + ending, await make(job)]]);

const MAKERS: Partial<Record<Format, Maker>> = {
  pdf: single('.pdf', printBook),
  spreads: single('-spreads.pdf', printSpreads),
  booklet: single('-booklet.pdf', printBooklet),
  press: async (job, name) => (await import('../../formats/press/print.js')).printForPress(job, name),
  epub: single('.epub', async (job) => (await import('../../formats/epub/epub.js')).makeEpub(job)),
};

/** The web edition needs no browser, so each of its steps is taken while another format prints. */
async function makeBook(job: PrintJob, name: string, formats: readonly Format[]): Promise<Outputs[]> {
  let [isPrinting, meanwhile] = [true, (): void => {}];
  const nextLull = async (): Promise<void> => {
    if (isPrinting) await new Promise<void>((resume) => (meanwhile = resume));
  };
  const edition = formats.includes('html') ? webEdition(job, nextLull) : undefined;
  // A failure is thrown below, where it is awaited.
  edition?.catch(() => {});
  const made: Outputs[] = [];
  for (const make of formats.flatMap((format) => MAKERS[format] ?? []))
    made.push(await make({ ...job, meanwhile: () => meanwhile() }, name));
  isPrinting = false;
  meanwhile();
  return edition ? [new Map([[`${name}.html`, await edition]]), ...made] : made;
}

async function makeAll(job: PrintJob, name: string, { formats, release }: BuildOptions): Promise<Outputs> {
  // A folder of handouts alone has no book to make.
  const made = job.prepared.documents.length > 0 ? await makeBook(job, name, formats) : [];
  if (release || formats.includes('pdf')) made.push(await printHandouts(job));
  if (formats.includes('press'))
    made.push(await (await import('../../formats/decks/press.js')).printDecksForPress(job));
  if (formats.includes('card-images'))
    made.push(await (await import('../../formats/decks/card-images.js')).drawCardImages(job));
  const outputs: Outputs = new Map(made.flatMap((files) => [...files]));
  if (!release) return outputs;
  const { packRelease } = await import('../../formats/release/release.js');
  return new Map([...outputs, ...(await packRelease(job, name, outputs))]);
}

/** Makes each format in memory, and writes the files only if there were no errors. */
export async function build(prepared: Prepared, printer: Printer, options: BuildOptions): Promise<Built> {
  if (hasErrors(prepared.diagnostics)) return { files: [], diagnostics: prepared.diagnostics };
  const { name } = prepared.book;
  const { cache = cacheIn(options.out, name) } = options;
  const job = startJob(prepared, printer, cache, options.progress);
  const { report } = job;

  const outputs = await makeAll(job, name, options);
  if (report.failed) return { files: [], diagnostics: report.diagnostics };
  outputs.set('facts.json', factsFile(job));
  const written = await writeOutputs(prepared.book, options.out, outputs, (earlier) =>
    withdrawnFrom(earlier, prepared, outputs),
  );
  cache.save();
  return { ...written, diagnostics: report.diagnostics };
}

/** The earlier outputs to delete: PDFs of removed handouts, and the kit, zip and page that include them. */
function withdrawnFrom(earlier: string[], { book, handouts }: Prepared, outputs: Outputs): string[] {
  const wanted = handouts.map(({ name }) => `handouts/${name}.pdf`);
  const kit = `handouts/${KIT}.pdf`;
  // If handouts were printed but the kit was not, the kit is now empty and its old file must go.
  if (!wanted.some((file) => outputs.has(file)) && wanted.length > 0) wanted.push(kit);
  if (needCredits(handouts)) wanted.push(CREDITS);
  const decks = handouts.filter(({ deck }) => deck).map(({ name }) => `handouts/${name}`);
  wanted.push(...decks.map((deck) => `${deck}-press.pdf`));
  // A deck's pictures stay until it is drawn again, when those of cards that it no longer has must go.
  const isDrawn = [...outputs.keys()].some((file) => /^handouts\/.*\//.test(file));
  const isPicture = (file: string): boolean =>
    decks.some((deck) => file.startsWith(`${deck}/`) || file.startsWith(`${deck}-tabletop/`));
  const isKept = (file: string): boolean =>
    outputs.has(file) || wanted.includes(file) || (isPicture(file) && !isDrawn);
  const gone = earlier.filter((file) => file.startsWith('handouts/') && !isKept(file));
  const bundles = [kit, `${book.name}.zip`, book.name === 'index' ? 'download.html' : 'index.html'];
  return gone.length > 0 ? earlier.filter((file) => gone.includes(file) || bundles.includes(file)) : [];
}
