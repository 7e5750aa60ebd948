import { isDeepStrictEqual } from 'node:util';
import type { Layout } from '../../pdf/read/destinations.js';
import type { Pages } from '../../render/pages.js';
import { type TextRun, textRunsOf } from '../../render/text-runs.js';
import type { PrintJob } from '../print-job.js';
import { htmlOfParts, PAGE_COUNT, type PartHtml } from './part-html.js';
import { type Placement, placeParts } from './positions.js';
import { type Draft, PartPrinter, type PrintedPart } from './print-part.js';
import { PrintPictures } from './print-pictures.js';
import { runningHeadStyle } from './running-heads.js';

export interface PlacedPart
  extends PrintedPart,
    Pick<PartHtml, 'name' | 'lineOffset'>,
    Pick<Draft, 'clipped' | 'isTightened'> {
  /** The number of its first page in the whole. */
  first: number;
  /** That of its first page that is not blank. */
  start: number;
  heads: string[];
  runs: TextRun[];
  /** The ids that it cites, and that are on no page. */
  unfound: string[];
}

export interface PrintedParts {
  parts: PlacedPart[];
  /** False if the page numbers still moved in the last round. */
  settled: boolean;
}

export interface PartsOptions {
  /** Told of each part as soon as it is printed, though its page numbers may move again. */
  onPart?(part: PlacedPart): void;
  html?: ReturnType<typeof htmlOfParts>;
  /** The only parts to print, as they last came out. They are taken to have the same pages again, which saves finding them. */
  only?: readonly PlacedPart[];
}

const MAX_ROUNDS = 6;

/**
 * Drafts each part to learn the page numbers, then prints them all, and again those whose numbers that moved.
 * A rebuild takes the same steps, and finds most of them in the cache. That is why it gives the same bytes.
 */
export async function printParts(
  job: PrintJob,
  pages: Pages,
  edition: string,
  { onPart, html: { shell, parts } = htmlOfParts(pages), only }: PartsOptions = {},
): Promise<PrintedParts> {
  const pictures = await PrintPictures.in(
    [shell, ...parts.map(({ html }) => html)],
    job.prepared.context.assets,
    job.pictures,
  );
  const [shelf, browser] = [
    `${edition} ${pages.paper.width} ${pages.paper.height}`,
    await job.printer.identity(),
  ];
  const countsPages = shell.includes(PAGE_COUNT);
  const needsPages = parts.length > 1 || parts.some(({ cites, heads }) => cites.length > 0 || heads);

  job.progress(`laying out ${edition}`);
  const drafter = new PartPrinter(job, pictures.forDraft(shell), shelf, browser);
  const drafts = await Promise.all(
    parts.map(async ({ name, html, css = '' }) => {
      const shown = { html: pictures.forDraft(html), css };
      const earlier = only?.find((part) => part.name === name && !part.isTightened);
      if (!earlier) return drafter.draft(shown, needsPages);
      return { ...(await drafter.draft(shown, false)), count: earlier.count, anchors: earlier.anchors };
    }),
  );
  await pictures.prepare(
    drafts.flatMap((draft) => draft.pictures),
    pages,
  );

  const printer = new PartPrinter(job, pictures.forPrint(shell), shelf, browser);
  const wanted = [...parts.entries()]
    .filter(([, { name }]) => !only || only.some((part) => part.name === name))
    .map(([index, part]) => ({ ...part, index, runs: textRunsOf(part.body) }));
  const place = (layouts: readonly Layout[]) => {
    const { placements, pageCount } = placeParts(parts, drafts, layouts, pages.multiple, pages.endsBlank);
    return { placements, total: countsPages ? `:root{${PAGE_COUNT}:"${pageCount}"}` : '' };
  };
  // A spread may make a part's length depend on the side that it starts on, and each of those can cost a round.
  const spreads = parts.filter(({ html }) => html.includes('data-place="spread"')).length;
  let plan = place(drafts);
  for (let round = 1; ; round++) {
    job.progress(`printing ${edition}${round > 1 ? `, pass ${round}` : ''}`);
    const printed = await Promise.all(
      wanted.map(async ({ name, lineOffset, css = '', index, runs }) => {
        const { html, clipped, isTightened } = drafts[index] as Draft;
        const position = plan.placements[index] as Placement;
        const { first, skip, blanks, heads } = position;
        const numbering =
          first > 1 ? `@page :first{counter-reset:none;counter-set:page ${first - skip}}` : '';
        const shown = {
          html: pictures.forPrint(html),
          css: css + numbering + runningHeadStyle(heads, first) + plan.total,
        };
        const part = await printer.print(
          shown,
          position,
          pages,
          runs.map(({ text }) => text),
        );
        const unfound = Object.keys(position.pages).filter((id) => position.pages[id] === undefined);
        const placed = {
          ...part,
          name,
          lineOffset,
          first,
          start: first + blanks - skip,
          heads,
          runs,
          clipped,
          isTightened,
          unfound,
        };
        onPart?.(placed);
        return placed;
      }),
    );
    if (only) return { parts: printed, settled: false };
    const next = place(printed);
    const settled = isDeepStrictEqual(next, plan);
    if (settled || round === MAX_ROUNDS + spreads) return { parts: printed, settled };
    plan = next;
  }
}
