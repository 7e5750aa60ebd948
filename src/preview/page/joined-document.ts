// The parts of a book are PDFs of their own, so that an edit loads only one. This shows them to pdf.js's viewer as one.

import { messageOf } from '../../diagnostics/problem.js';
import type { PreviewCalls, Run, View } from '../view.js';
import { addressOf, callerFor } from './connection.js';
import {
  GlobalWorkerOptions,
  getDocument,
  type PDFDocumentProxy,
  type PDFPageProxy,
  PDFWorker,
  PermissionFlag,
} from './pdfjs.js';

GlobalWorkerOptions.workerSrc = '/pdf-worker.js';

const call = callerFor<PreviewCalls>();
const worker = new PDFWorker();
const opened = new Map<string, Promise<PDFDocumentProxy>>();

async function load(pdf: string): Promise<PDFDocumentProxy> {
  const response = await fetch(addressOf(`/pdf/${pdf}`));
  if (!response.ok) throw new Error(await response.text());
  return getDocument({ data: await response.arrayBuffer(), worker, isEvalSupported: false, useWasm: false })
    .promise;
}

function open({ pdf }: Run): Promise<PDFDocumentProxy> {
  if (!opened.has(pdf)) {
    const loading = load(pdf);
    opened.set(pdf, loading);
    loading.catch(() => opened.delete(pdf));
  }
  return opened.get(pdf) as Promise<PDFDocumentProxy>;
}

export class JoinedDocument {
  readonly numPages: number;
  readonly pagesMapper: { pagesNumber: number };
  /** Otherwise the viewer would load every page at once. */
  readonly loadingParams = { disableAutoFetch: true };

  constructor(
    readonly view: View,
    private readonly onFault: (message: string) => void,
  ) {
    this.numPages = view.runs.reduce((sum, { count }) => sum + count, 0);
    this.pagesMapper = { pagesNumber: this.numPages };
  }

  /** The run that a page is in, and how many of that run's pages come before it. */
  runAt(page: number): { run: Run; offset: number } {
    let offset = page - 1;
    for (const run of this.view.runs) {
      if (offset < run.count) return { run, offset };
      offset -= run.count;
    }
    throw new Error(`there is no page ${page}`);
  }

  pageAt(key: string, offset: number): number | undefined {
    let first = 1;
    for (const run of this.view.runs) {
      if (run.key === key) return first + Math.min(offset, run.count - 1);
      first += run.count;
    }
    return undefined;
  }

  /** Frees the PDFs that only earlier documents used. */
  closeOthers(): void {
    for (const [pdf, loading] of opened) {
      if (this.view.runs.some((run) => run.pdf === pdf)) continue;
      opened.delete(pdf);
      loading.then((gone) => gone.destroy()).catch(() => {});
    }
  }

  // The rest is what the viewer, its links and its search ask of a document.

  async getPage(page: number): Promise<PDFPageProxy> {
    try {
      const { run, offset } = this.runAt(page);
      return await (await open(run)).getPage(run.first + offset);
    } catch (error) {
      this.onFault(messageOf(error));
      throw error;
    }
  }

  async getDestination(id: string): Promise<unknown[] | null> {
    const key = await call('runWith', { view: this.view.name, id });
    const run = this.view.runs.find((one) => one.key === key);
    if (!run) return null;
    const part = await open(run);
    const all = Object.entries(await part.getDestinations());
    const [, [page, ...rest] = []] =
      all.find(([name]) => name === id || decodeURIComponent(name) === id) ?? [];
    const offset = page && Math.max(0, (await part.getPageIndex(page)) + 1 - run.first);
    return page ? [(this.pageAt(run.key, offset) as number) - 1, ...rest] : null;
  }

  async getOptionalContentConfig(options: object): Promise<unknown> {
    return (await open(this.view.runs[0] as Run)).getOptionalContentConfig(options);
  }

  getPermissions = async () => [PermissionFlag.COPY];
  getMetadata = async () => ({ info: {} });
  getFieldObjects = async () => null;
  hasJSActions = async () => false;
}
