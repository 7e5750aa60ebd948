// A picture cannot see the variables of the page that shows it, so a drawing that uses them is given a copy.
import type { Assets } from '../../book/assets/assets.js';
import { SVG } from '../../book/assets/file-type.js';
import { memoize } from '../memoize.js';
import { parseCss } from './css.js';

export type Palette = Record<string, string>;

/** Colours and lengths. None of these characters can end the `<style>` that they go into. */
const PLAIN = /^[\w\s#%(),./*+-]+$/;

/** The variables that a style sheet sets on the root, for every medium. */
export const paletteOf = memoize((css: string): Readonly<Palette> => {
  const palette: Palette = {};
  for (const rule of parseCss(css).nodes) {
    if (rule.type !== 'rule' || !/^(html|(:root)+)$/.test(rule.selector)) continue;
    rule.walkDecls(/^--[\w-]+$/, ({ prop, value }) => {
      if (PLAIN.test(value)) palette[prop.slice(2)] = value;
    });
  }
  return palette;
});

/** Replaces each drawing that `text` names, if it uses variables, with a copy that holds the style sheet `rules`. */
export function paintDrawings(text: string, rules: string, assets: Assets): string {
  return assets.usedIn(text).reduce((result, address) => {
    const asset = assets.files.get(address);
    const drawing = asset?.type === SVG ? Buffer.from(asset.bytes).toString() : '';
    if (!drawing.includes('var(--')) return result;
    const painted = drawing.replace(/<\/svg>\s*$/, (end) => `<style>${rules}</style>${end}`);
    return result.replaceAll(address, assets.add(Buffer.from(painted), SVG));
  }, text);
}
