import { createHash } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import { type PDF, type PdfDict, PdfName, type PdfStream } from '@libpdf/core';
import type { Printer } from '../browser/printer.js';
import { type Resolver, resolverOf } from '../read/objects.js';
import type { Matrix } from '../read/page-content.js';
import { holds, overlaps } from './boxes.js';
import { written } from './draw.js';
import { excerptPdf } from './flatten/excerpt.js';
import { type Patch, planPatches, turnOf } from './flatten/patches.js';
import { probe } from './flatten/probe.js';
import { rasterise } from './flatten/rasterise.js';
import { BLACK_INK, type Inks, isGrey } from './inks.js';
import { isLettering, leavesOf, type Mark, type Text } from './marks.js';
import { type InkedPicture, inkPicture, isJpeg, readPicture } from './pictures.js';
import { Plate, type Stored } from './plate.js';
import { type MarkedPage, MarkReader } from './read-marks.js';
import { Resources } from './resources.js';

/** Removes the solid texts that lie under `over`, from the turns up to its own. */
function takeUnder(over: Text, turns: Text[][], last: number): Text[] {
  const isUnder = (text: Text): boolean =>
    text !== over && !text.state.isTranslucent && overlaps(text.box, over.box);
  return turns.slice(0, last + 1).flatMap((texts) => {
    const under = texts.filter(isUnder);
    if (under.length > 0) texts.splice(0, texts.length, ...texts.filter((text) => !isUnder(text)));
    return under;
  });
}

/** Redraws the pages of one PDF in CMYK, with nothing transparent. */
export class Separator {
  private readonly resolve: Resolver;
  private readonly resources = new Resources();
  private readonly reader: MarkReader;
  /** A background is on many pages, and is drawn and stored once. */
  private readonly stored = new Map<PdfStream | string, Stored>();

  constructor(
    private readonly pdf: PDF,
    private readonly inks: Inks,
    private readonly printer: Printer,
  ) {
    this.resolve = resolverOf(pdf);
    this.reader = new MarkReader(this.resolve, this.resources);
  }

  /** Leaves the page as it is if any of its operators is `unknown`. */
  async separate(dict: PdfDict): Promise<Omit<MarkedPage, 'marks'>> {
    const page = this.reader.read(dict);
    if (page.unknown.size > 0) return page;
    const { stream, resources } = this.resources.bind(await this.redraw(page.marks));
    dict.set(
      'Contents',
      this.pdf.createStream({ Filter: PdfName.of('FlateDecode') }, deflateSync(stream.data)),
    );
    dict.set('Resources', resources);
    dict.delete('Group');
    return page;
  }

  private async redraw(marks: Mark[]): Promise<string> {
    const patches = planPatches(marks);
    const textsAfter = marks.map((): Text[] => []);
    const doubtful = new Set<Text>();
    for (const [index, mark] of marks.entries())
      for (const text of leavesOf(mark).filter(isLettering)) {
        const turn = turnOf(text.box, index, patches);
        textsAfter[turn]?.push(text);
        // A watermark becomes solid, so the words that showed through it go on top.
        if (text.state.isTranslucent || (mark.kind === 'group' && mark.state.isTranslucent))
          textsAfter[turn]?.push(...takeUnder(text, textsAfter, turn));
        const isUnder = marks
          .slice(index + 1, turn + 1)
          .some((over) => !isLettering(over) && overlaps(over.box, text.box));
        // Dots cannot stand in for an outline.
        if ((!mark.isPlain || isUnder) && text.mode !== 1) doubtful.add(text);
      }
    const seen = await probe(doubtful, marks, (excerpt, ppi) =>
      rasterise(this.printer, excerptPdf(excerpt, this.resources, this.resolve), excerpt.box, ppi),
    );

    const plate = new Plate(this.inks, this.resources);
    for (const [index, mark] of marks.entries()) {
      const shows = mark.isPlain && !patches.some(({ box, last }) => last >= index && holds(box, mark.box));
      if (shows && mark.kind === 'path') plate.path(mark);
      if (shows && mark.kind === 'picture') plate.picture(await this.picture(mark.picture), mark.state);
      for (const patch of patches.filter(({ last }) => last === index)) {
        const { left, bottom, right, top } = patch.box;
        const matrix: Matrix = [right - left, 0, 0, top - bottom, left, bottom];
        const place = { matrix, frame: `${written(...matrix)} cm\n`, clip: patch.box };
        plate.picture(await this.patch(patch, marks.slice(0, index + 1)), place);
      }
      for (const text of textsAfter[index] ?? []) plate.text(text, doubtful.has(text) ? seen : undefined);
    }
    return plate.content;
  }

  private picture(picture: PdfStream): Promise<Stored> {
    return this.once(picture, async () => {
      const pixels = await readPicture(picture);
      // Thin lines in four inks would show any slip between them.
      return inkPicture(
        pixels,
        !isJpeg(picture) && isGrey(pixels.data) ? BLACK_INK : this.inks,
        isJpeg(picture),
      );
    });
  }

  private patch({ box, ppi }: Patch, marks: Mark[]): Promise<Stored> {
    const excerpt = excerptPdf({ marks, box }, this.resources, this.resolve);
    const hasPicture = marks
      .flatMap(leavesOf)
      .some((mark) => mark.kind === 'picture' && overlaps(mark.box, box));
    return this.once(createHash('sha1').update(excerpt).digest('hex'), async () =>
      inkPicture(await rasterise(this.printer, excerpt, box, ppi), this.inks, hasPicture),
    );
  }

  private async once(key: PdfStream | string, make: () => Promise<InkedPicture>): Promise<Stored> {
    if (!this.stored.has(key)) {
      const { stream, heavy } = await make();
      this.stored.set(key, { name: this.resources.name('XObject', this.pdf.register(stream)), heavy });
    }
    return this.stored.get(key) as Stored;
  }
}
