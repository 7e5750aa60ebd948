import { setImmediate } from 'node:timers/promises';
import { PDF } from '@libpdf/core';
import type { Page } from 'puppeteer-core';
import { type Clipped, fitToPage } from '../../pdf/browser/fit.js';
import { fitTitles } from '../../pdf/browser/fit-titles.js';
import { foldTables } from '../../pdf/browser/fold.js';
import { asPrinted, paginate } from '../../pdf/browser/paginate.js';
import { printPage } from '../../pdf/browser/session.js';
import {
  type CounterChanges,
  counterChanges,
  finishDraft,
  type Position,
  placeInBook,
  showPart,
} from '../../pdf/browser/show-part.js';
import { shrinkToFit } from '../../pdf/browser/shrink.js';
import { END_ID, markEnd, tighten } from '../../pdf/browser/tighten.js';
import { unreadableAmong } from '../../pdf/browser/unreadable-assets.js';
import { fixPrinted } from '../../pdf/edit/fix-printed.js';
import { noteFieldLooks } from '../../pdf/form/field-looks.js';
import type { PdfPart } from '../../pdf/join/join.js';
import type { Fault } from '../../pdf/paginate/faults.js';
import { depthOverleaf, type Layout, layoutOf } from '../../pdf/read/destinations.js';
import { type PageContent, type Picture, picturesIn } from '../../pdf/read/page-content.js';
import { type Traced, traceText } from '../../pdf/read/trace-text.js';
import { prepareForTags } from '../../pdf/tags/before-print.js';
import type { Obstacle } from '../../pdf/tags/mend.js';
import { cacheKey } from '../../render/cache.js';
import type { Pages } from '../../render/pages.js';
import type { PrintJob } from '../print-job.js';

/** A part as the browser is given it. */
export interface Shown {
  html: string;
  css: string;
}

export interface Draft extends Layout {
  /** The part with its tables and cards made to fit. */
  html: string;
  clipped: Clipped[];
  /** Its lines are set closer, to be rid of a stub. */
  isTightened?: boolean;
  pictures: Picture[];
  counters: CounterChanges;
}

export interface PrintedPart extends Layout, PdfPart, Traced {
  /** The same for the same bytes. */
  id: string;
  pages: PageContent[];
  /** The addresses of pictures and fonts that the browser could not read. */
  unreadable: string[];
  unplaced: Fault[];
  obstacles: Obstacle[];
}

/** A draft as it comes from the browser. `line` is the height of one, in points. */
interface Proof {
  html: string;
  line: number;
  bytes?: Uint8Array;
}

/** Following counters is slow, and the built-in styles only stop them or number a list. */
const COUNTS = /counter-(increment|reset|set)(?!:\s*(none|list-item 1)\s*!important)/i;
/** The last page of text is a stub if its last line starts less than this many lines down. */
const STUB_LINES = 4.6;
/** The shares of its line spacing at which a chapter is tried, to be rid of a stub. */
const TIGHTER = [0.98, 0.955];

async function read({
  html,
  line,
  bytes,
}: Proof): Promise<Omit<Draft, 'clipped' | 'counters'> & { isStub: boolean }> {
  if (!bytes) return { html, count: 1, anchors: [], pictures: [], isStub: false };
  const pdf = await PDF.load(bytes);
  const layout = layoutOf(pdf);
  const isStub = (depthOverleaf(pdf, END_ID) ?? Infinity) < STUB_LINES * line;
  return { html, ...layout, pictures: html.includes('<img') ? picturesIn(pdf) : [], isStub };
}

/** Drafts and prints parts in one page shell. Each result is kept under all that it depends on. */
export class PartPrinter {
  private readonly shellKey: string;

  constructor(
    private readonly job: PrintJob,
    private readonly shell: string,
    private readonly shelf: string,
    browser: string,
  ) {
    this.shellKey = cacheKey(browser, shell);
  }

  /** Fits a part to its page. To find its pages, it is printed with no ink and no tags, which take most of the time. */
  draft(part: Shown, needsPages: boolean): Promise<Draft> {
    return this.remember(['draft', part, needsPages], async () => {
      const { proof, ...fitted } = await this.show(part, false, async (page) => {
        // The browser takes these in order. Sent together, they never wait for Node.
        const [, , , , clipped] = await Promise.all([
          part.html.includes('data-smallest') && page.evaluate(shrinkToFit),
          part.html.includes('field-place') && page.evaluate(noteFieldLooks),
          part.html.includes('<table') && page.evaluate(foldTables),
          page.evaluate(fitTitles),
          page.evaluate(fitToPage),
        ]);
        const counts = COUNTS.test(this.shell + part.html);
        return {
          clipped,
          counters: counts ? await asPrinted(page, () => page.evaluate(counterChanges)) : {},
          proof: await this.proofOf(page, needsPages || part.html.includes('<img')),
        };
      });
      const { isStub, ...first } = await read(proof);
      for (const share of isStub ? TIGHTER : []) {
        const closer = await this.show({ ...part, html: first.html }, true, async (page) => {
          await page.evaluate(tighten, share);
          return this.proofOf(page, true);
        });
        const { isStub: _, ...draft } = await read(closer);
        if (draft.count < first.count) return { ...fitted, ...draft, isTightened: true };
      }
      return { ...fitted, ...first };
    });
  }

  /** `skip` of the blank pages are no part of the book. `texts` are what a reader should find. */
  print(
    part: Shown,
    position: Position & { skip: number },
    { paper, toScale, forPress }: Pick<Pages, 'paper' | 'toScale' | 'forPress'>,
    texts: string[],
  ): Promise<PrintedPart> {
    return this.remember(['print', part, position, texts], async (id) => {
      const { origins } = this.job.prepared.context.assets;
      const own = [...origins].filter(
        ([address]) => this.shell.includes(address) || part.html.includes(address),
      );
      const { printed, ...faults } = await this.show(part, true, async (page) => {
        await page.evaluate(placeInBook, position);
        const unplaced = await paginate(page, part.html);
        if (/<(table|svg|figure)/.test(part.html)) await page.evaluate(prepareForTags);
        return {
          unplaced,
          unreadable: own.length > 0 ? await page.evaluate(unreadableAmong, own) : [],
          printed: await this.pdfOf(page, true),
        };
      });
      const { skip, blanks, blanksAfter } = position;
      const {
        pdf,
        bytes,
        pages: all,
        obstacles,
      } = await fixPrinted(printed, paper, Boolean(toScale || forPress));
      const pages = all.slice(skip);
      const traced = traceText(
        texts,
        pages.map(({ text }) => text),
      );
      return {
        id,
        bytes,
        skip,
        pages,
        obstacles,
        ...faults,
        ...traced,
        ...layoutOf(pdf, blanks, blanksAfter),
      };
    });
  }

  private async remember<T>(inputs: unknown[], make: (key: string) => Promise<T>): Promise<T> {
    const { cache } = this.job;
    const key = cacheKey(this.shellKey, inputs);
    return cache.get<T>(this.shelf, key) ?? cache.set(this.shelf, key, await make(key));
  }

  private async proofOf(page: Page, prints: boolean): Promise<Proof> {
    const [html, line] = await Promise.all([page.evaluate(finishDraft), page.evaluate(markEnd, END_ID)]);
    if (!prints) return { html, line };
    await paginate(page, html);
    return { html, line, bytes: await this.pdfOf(page, false) };
  }

  /** Other work is done once the browser has its orders, when it costs no time. */
  private async pdfOf(page: Page, tagged: boolean): Promise<Uint8Array> {
    const [bytes] = await Promise.all([printPage(page, tagged), setImmediate().then(this.job.meanwhile)]);
    return bytes;
  }

  private show<T>({ html, css }: Shown, fitted: boolean, work: (page: Page) => Promise<T>): Promise<T> {
    const { printer, prepared, signal } = this.job;
    const { assets } = prepared.context;
    const pictures = assets
      .usedIn(this.shell + html)
      .filter((address) => assets.files.get(address)?.type.startsWith('image/'));
    const inTab = async (page: Page): Promise<T> => {
      await page.evaluate(showPart, html, css, pictures, fitted);
      return work(page);
    };
    return printer.inTab({ html: this.shell, assets: assets.files }, inTab, signal);
  }
}
