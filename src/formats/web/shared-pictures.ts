// Stores a picture that a page uses many times once. It takes CSS alone, so pictures show with scripts off.
import { cssUrl } from '../../render/styles/css.js';
import { cssPicturesOf, replaceCssPictures, type WebPage } from './style-pictures.js';

/** Chromium drops a declaration that comes to 2 MB with its variables. This is less, before base64 adds a third. */
const VARIABLE_BYTES = 1.5e6;
/** A smaller picture costs hardly more than what would stand in for it. */
const WORTH_SHARING_BYTES = 300;
const BLANK = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg"/>')}`;

const nameOf = (address: string): string => address.replace(/^assets\/(.{10}).*/, '$1');

function repeatedIn(addresses: readonly string[], { assets }: WebPage): Set<string> {
  const seen = new Set<string>();
  const repeated = new Set(addresses.filter((address) => seen.has(address) || !seen.add(address)));
  return new Set([...repeated].filter((address) => assets.bytesIn(address) >= WORTH_SHARING_BYTES));
}

const addressesInCss = (page: WebPage): string[] => cssPicturesOf(page).map(({ address }) => address);

/** Each `img` of a repeated picture gets it from one rule. */
function shareImages(page: WebPage): void {
  const images = page.elements.filter(({ tagName }) => tagName === 'img');
  const sources = images.map(({ properties }) => String(properties.src));
  const repeated = repeatedIn([...sources, ...new Set(addressesInCss(page))], page);
  for (const { properties } of images) {
    const address = String(properties.src);
    if (repeated.has(address)) Object.assign(properties, { src: BLANK, dataPicture: nameOf(address) });
  }
  for (const address of repeated)
    page.sheet += `\nimg[data-picture="${nameOf(address)}"]{content:${cssUrl(address)}}`;
}

/** Each `url()` of a repeated picture becomes a variable. */
function shareInCss(page: WebPage): void {
  const repeated = repeatedIn(addressesInCss(page), page);
  const variables = new Map<string, string>();
  replaceCssPictures(page, ({ address, declaration: { value, parent } }) => {
    // The descriptors of an at-rule cannot use variables.
    if (!repeated.has(address) || parent?.type === 'atrule') return undefined;
    if (page.assets.bytesIn(value) > VARIABLE_BYTES) return undefined;
    variables.set(address, `--rp-picture-${nameOf(address)}`);
    return `var(${variables.get(address)})`;
  });
  for (const [address, name] of variables) page.sheet += `\n:root{${name}:${cssUrl(address)}}`;
}

export function sharePictures(page: WebPage): void {
  shareImages(page);
  shareInCss(page);
}
