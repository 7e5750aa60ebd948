import { type Fault, isMuchCropped } from './faults.js';
import { type Float, isOpener, pictureOf } from './floats.js';
import { isCutOut } from './ink.js';
import { heightOf, type PageBox, px } from './page-box.js';

/** Of the text's height, the most that a picture at the top or foot takes. */
const TALLEST_PICTURE = 0.68;
/** Of the paper's height. */
const TALLEST_OPENER = 0.38;
/** A table that floats by itself is better broken in place than left to wait for a page of its own. */
const TALLEST_AUTO = 0.72;
const ZOOMS = [0.95, 0.9, 0.85, 0.8, 0.75];

/** The height that a float takes from the text, with its margins. */
export function roomTakenBy(holder: HTMLElement): number {
  const { marginTop, marginBottom } = getComputedStyle(holder);
  return heightOf(holder) + Number.parseFloat(marginTop) + Number.parseFloat(marginBottom);
}

/** Makes a picture lower by `excess`. One that bleeds is cropped, unless it is a cut-out figure. Any other is scaled. */
export function lower(float: Float, picture: HTMLElement, excess: number): void {
  const { width, height } = picture.getBoundingClientRect();
  if (excess <= 0) return;
  picture.style.height = px(height - excess);
  if (!float.bleeds) float.node.style.width = px((width * (height - excess)) / height);
  else if (isCutOut(picture as HTMLImageElement)) picture.style.objectFit = 'contain';
}

/** Scales a float that is on its page to fit there. False if it cannot be made to. */
export function scaleToFit(float: Float, box: PageBox): boolean {
  const [picture, holder] = [pictureOf(float), float.holder as HTMLElement];
  const isWholePage = holder.matches('.rp-float-page');
  if (picture) {
    if (isWholePage) {
      if (!float.bleeds) lower(float, picture, heightOf(float.node) - box.height);
    } else if (isOpener(float)) lower(float, picture, heightOf(picture) - TALLEST_OPENER * box.paperHeight);
    else lower(float, picture, roomTakenBy(holder) - TALLEST_PICTURE * box.height);
    return true;
  }
  const fits = (): boolean => roomTakenBy(holder) <= box.height + 0.5;
  if (float.place === 'auto' && !float.bleeds) return roomTakenBy(holder) <= TALLEST_AUTO * box.height;
  for (const zoom of ZOOMS) if (!fits()) float.node.style.zoom = `${zoom}`;
  if (fits()) return true;
  float.node.style.removeProperty('zoom');
  return false;
}

export function croppingOf(float: Float): Fault['kind'] | undefined {
  const picture = pictureOf(float) as HTMLImageElement | null;
  if (!picture || !float.bleeds || picture.style.objectFit === 'contain') return undefined;
  const natural = { width: picture.naturalWidth, height: picture.naturalHeight };
  return isMuchCropped(natural, picture.getBoundingClientRect()) ? 'cropped' : undefined;
}
