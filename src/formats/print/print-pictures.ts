// A draft is laid out with stand-ins, which tell how large each picture prints. The print then has
// one copy of each, made for its largest use.
import type { Assets } from '../../book/assets/assets.js';
import type { Picture } from '../../pdf/read/page-content.js';
import type { Pages } from '../../render/pages.js';
import type { Pictures, PixelSize } from '../../render/pictures/pictures.js';
import { shapeFor, standInFor } from './stand-in.js';

const PPI = { screen: 200, press: 450 };
const POINTS_AN_INCH = 72;
/** Widths are rounded up to this, so that a small change of layout converts nothing. */
const WIDTH_STEP = 16;

const USE = /( src=")?(assets\/[\da-f]{20}\.\w+)/g;
const FITS_ITS_BOX = /background[^;]*(\bcover\b|\bcontain\b|100% 100%)/;

export class PrintPictures {
  private readonly standIns = new Map<string, string>();
  private readonly originals = new Map<string, string>();
  private readonly prepared = new Map<string, { address: string; density: number }>();

  private constructor(
    assets: Assets,
    private readonly pictures: Pictures,
    private readonly texts: readonly string[],
    readonly sizes: ReadonlyMap<string, PixelSize>,
  ) {
    for (const [address, size] of sizes) {
      const standIn = assets.add(standInFor(address, size), 'image/svg+xml');
      this.standIns.set(address, standIn);
      this.originals.set(standIn, address);
    }
  }

  /** `texts` are all the HTML that will be printed. */
  static async in(texts: readonly string[], assets: Assets, pictures: Pictures): Promise<PrintPictures> {
    const sizes = new Map<string, PixelSize>();
    for (const address of new Set(texts.flatMap((text) => assets.usedIn(text)))) {
      const size = await pictures.sizeOf(address);
      if (size) sizes.set(address, size);
    }
    return new PrintPictures(assets, pictures, texts, sizes);
  }

  forDraft(html: string): string {
    return html.replace(USE, (_, src = '', address) => src + (this.standIns.get(address) ?? address));
  }

  /** `drawn` are the pictures in the drafts. */
  async prepare(drawn: readonly Picture[], { paper, forPress }: Pages): Promise<void> {
    const medium = forPress ? 'press' : 'screen';
    const inches = new Map<string, number>();
    const use = (address: string, width?: number): void => {
      const size = this.sizes.get(address);
      if (!size) return;
      const covering = Math.max(paper.width, (paper.height * size.width) / size.height) / POINTS_AN_INCH;
      inches.set(address, Math.max(inches.get(address) ?? 0, width || covering));
    };
    const widest = new Map<string, number>();
    const keyOf = ({ width, height }: PixelSize): string => `${width} ${height}`;
    for (const picture of drawn)
      widest.set(keyOf(picture), Math.max(widest.get(keyOf(picture)) ?? 0, picture.inches));
    for (const text of this.texts)
      for (const { 1: src, 2: address = '', index } of text.matchAll(USE)) {
        if (src) use(address, widest.get(keyOf(shapeFor(address))));
        // A style may draw a picture pixel for pixel, and then it keeps them all.
        else use(address, FITS_ITS_BOX.test(ruleAround(text, index)) ? undefined : Infinity);
      }
    await Promise.all(
      [...inches].map(async ([address, wide]) => {
        const { width } = this.sizes.get(address) as PixelSize;
        const wanted = Math.min(width, Math.ceil((wide * PPI[medium]) / WIDTH_STEP) * WIDTH_STEP);
        const made = await this.pictures.prepare(address, medium, wanted);
        if (made) this.prepared.set(address, { address: made.address, density: made.width / width });
      }),
    );
  }

  /** Takes a draft. The density in a `srcset` gives the smaller copy the size of its original. */
  forPrint(html: string): string {
    return html.replace(USE, (_, src = '', standIn) => {
      const original = this.originals.get(standIn) ?? standIn;
      const { address, density } = this.prepared.get(original) ?? {};
      if (!address) return src + original;
      return src ? ` src="${address}" srcset="${address} ${density}x` : address;
    });
  }
}

const MAX_RULE_LENGTH = 2000;

function ruleAround(text: string, at: number): string {
  const before = text
    .slice(Math.max(0, at - MAX_RULE_LENGTH), at)
    .split(/[{}<]/)
    .at(-1);
  return before + (text.slice(at, at + MAX_RULE_LENGTH).split(/[{}>]/)[0] as string);
}
