import { homePaper, parsePaper, type Size } from '../../book/measures.js';
import { hasClass, isElement } from '../../html/elements.js';
import { downloadPhrases } from '../../locale/phrases/downloads.js';
import { type KitPhrases, kitPhrases } from '../../locale/phrases/kit.js';
import { filled, intlTag } from '../../locale/tags.js';
import { bindKit, type KitPart } from '../../pdf/edit/kit.js';
import { savePdf } from '../../pdf/edit/save.js';
import { Templates } from '../../render/templates/templates.js';
import { reportFaults } from '../print/page-faults.js';
import { type PlacedPart, printParts } from '../print/print-parts.js';
import type { PrintJob } from '../print-job.js';
import { withoutForm } from './copies.js';
import { KIT } from './fill.js';
import { flowing, type Handout, handoutPages } from './handout.js';

/** A handout as the kit holds it. */
type Item = KitPart & { handout: Handout };

/** Pages from the first to the last. */
type Run = [first: number, last: number];

const PAPERS = {
  A3: '297 x 420 mm',
  A4: 'a4',
  A5: 'a5',
  Letter: 'letter',
  Legal: '8.5 x 14 in',
  Tabloid: '11 x 17 in',
};

/** Every copy of every handout, after a list of what to print on what. */
export async function printKit(job: PrintJob, handouts: readonly Handout[]): Promise<Uint8Array> {
  const { metadata } = job.prepared.manuscript;
  const items: Item[] = [];
  for (const handout of handouts) items.push(await printItem(job, handout));
  // The list's own length moves the pages that it names.
  let list = await printItem(job, listOf(job, items, 1));
  for (let room = 1; list.count > room; ) {
    room = list.count;
    list = await printItem(job, listOf(job, items, room));
  }
  const title = filled(downloadPhrases(metadata.language).kit, { title: metadata.title });
  return savePdf(await bindKit([list, ...items]), { ...metadata, title, date: job.date });
}

async function printItem(job: PrintJob, whole: Handout): Promise<Item> {
  const { manuscript, styles } = job.prepared;
  const handout = { ...whole, nodes: withoutForm(whole.oneSided ?? whole.nodes) };
  const pages = handoutPages(handout, manuscript.metadata.language, styles);
  const printed = await printParts(job, pages, handout.name);
  reportFaults(job, pages.file, printed);
  const [{ bytes, skip, count }] = printed.parts as [PlacedPart];
  return { handout, bytes, skip, count, title: handout.label, copies: handout.copies };
}

/** What is left to do after printing. */
function workOn({ kind, nodes }: Handout, phrases: KitPhrases): string {
  if (kind === 'screen') return phrases.hinge;
  if (kind !== 'cards') return '';
  const sheets = nodes.filter((node) => isElement(node));
  if (sheets.some((sheet) => hasClass(sheet, 'folded'))) return phrases.fold;
  const hasBacks = sheets[1]?.children.some((card) => hasClass(card, 'card-back'));
  return hasBacks ? phrases.glue : phrases.cut;
}

/** The name that a print dialog has for a paper, or else its measures. */
function paperName({ width, height }: Size, language: string): string {
  const sides = [width, height].sort((a, b) => a - b);
  const named = Object.entries(PAPERS).find(([, typed]) => {
    const known = parsePaper(typed) as Size;
    return [known.width, known.height].every((side, index) => Math.abs(side - (sides[index] as number)) < 1);
  });
  if (named) return named[0];
  const { inches, millimetres } = kitPhrases(language);
  const [unit, points] = sides.every((side) => side % 9 === 0) ? [inches, 72] : [millimetres, 72 / 25.4];
  const measures = sides.map((side) => Number((side / points).toFixed(3)).toLocaleString(intlTag(language)));
  return `${measures.join(' × ')}\u00a0${unit}`;
}

const spell = ([first, last]: Run): string => (first === last ? `${first}` : `${first}–${last}`);

function listOf({ prepared, report }: PrintJob, items: readonly Item[], room: number): Handout {
  const { book, manuscript, context } = prepared;
  const { metadata } = manuscript;
  const phrases = kitPhrases(metadata.language);
  /** The pages that can go through the printer together. */
  const batches = new Map<string, Run[]>();
  let next = room + 1;
  const rows = items.map(({ handout, count, copies }) => {
    const run: Run = [next, next + count * copies - 1];
    next = run[1] + 1;
    const { label, kind, paper } = handout;
    const stock = `${kind === 'cards' ? phrases.card : phrases.plain}, ${paperName(paper, metadata.language)}`;
    const runs = batches.get(stock) ?? [];
    const last = runs.at(-1);
    batches.set(stock, last?.[1] === run[0] - 1 ? runs.with(-1, [last[0], run[1]]) : [...runs, run]);
    const turn = paper.width > paper.height ? phrases.landscape : phrases.portrait;
    return {
      title: label,
      copies,
      pages: spell(run),
      paper: `${stock}, ${turn}`,
      work: workOn(handout, phrases),
    };
  });
  const source = context.template('what-to-print.hbs');
  const nodes = new Templates({ ...context, report }).fill(source, {
    book: metadata,
    phrases,
    handouts: rows,
    batches: [...batches].map(([paper, runs]) => ({ paper, pages: runs.map(spell).join(', ') })),
  });
  return {
    name: KIT,
    family: KIT,
    kind: KIT,
    label: phrases.title,
    title: phrases.title,
    file: source.file,
    paper: homePaper(book.settings.data),
    nodes: [flowing(nodes, source.file)],
    fields: [],
    copies: 1,
    web: false,
  };
}
