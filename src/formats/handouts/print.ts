import { downloadPhrases } from '../../locale/phrases/downloads.js';
import { filled } from '../../locale/tags.js';
import { addForm } from '../../pdf/edit/form.js';
import { bindKit, type KitPart } from '../../pdf/edit/kit.js';
import { savePdf } from '../../pdf/edit/save.js';
import { formFont } from '../../render/styles/fonts.js';
import { hasIcon, iconCreditAsText } from '../../render/symbols/credit.js';
import type { Outputs } from '../outputs.js';
import { printPages } from '../print/print-pages.js';
import type { PrintJob } from '../print-job.js';
import { KIT } from './fill.js';
import { type Handout, handoutPages } from './handout.js';

/** A card has no room to credit its icons, and the folder may be passed on without the book. */
export const CREDITS = 'handouts/credits.txt';

export const needCredits = (handouts: readonly Handout[]): boolean =>
  handouts.some(({ nodes }) => hasIcon(nodes));

export async function printHandouts(job: PrintJob): Promise<Outputs> {
  const { handouts, manuscript, styles, context } = job.prepared;
  const { metadata } = manuscript;
  const print = async (handout: Handout, within = job) =>
    (await printPages(within, handoutPages(handout, metadata.language, styles), handout.name)).pdf;
  const outputs: Outputs = new Map();
  const kit: KitPart[] = [];
  for (const handout of handouts) {
    const { name, title, fields, copies, oneSided } = handout;
    const pdf = await print(handout);
    addForm(pdf, fields, formFont);
    outputs.set(`handouts/${name}.pdf`, await savePdf(pdf, { ...metadata, title, date: job.date }));
    if (copies === 0) continue;
    const aside = { ...job, pageMaps: new Map() };
    kit.push({ copies, pdf: oneSided ? await print({ ...handout, nodes: oneSided }, aside) : pdf });
  }
  if (kit.length > 0) {
    const title = filled(downloadPhrases(metadata.language).kit, { title: metadata.title });
    const ofKit = { ...metadata, title, date: job.date };
    outputs.set(`handouts/${KIT}.pdf`, await savePdf(await bindKit(kit), ofKit));
  }
  if (needCredits(handouts)) outputs.set(CREDITS, iconCreditAsText(context.words));
  return outputs;
}
