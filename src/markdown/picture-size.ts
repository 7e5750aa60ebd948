import type { Element } from 'hast';
import type { Place } from '../diagnostics/diagnostic.js';
import type { Report } from '../diagnostics/report.js';

interface Length {
  amount: number;
  unit: string;
}

const PIXELS: Record<string, number> = {
  px: 1,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  q: 96 / 101.6,
  pt: 4 / 3,
  pc: 16,
};
const LENGTH =
  /^\+?((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s*(|%|px|in|cm|mm|q|pt|pc|r?(?:em|ex|ch|cap|ic|lh)|(?:[sld]?v|cq)(?:[whib]|min|max))$/;

const asCss = ({ amount, unit }: Length): string => amount + unit;

/** Takes a width or height off a picture. */
function takeLength({ properties }: Element, name: string, place: Place, report: Report): Length | undefined {
  const typed = String(properties[name] ?? '').trim();
  delete properties[name];
  const [, amount, unit] = LENGTH.exec(typed.toLowerCase()) ?? [];
  if (amount) return { amount: Number(amount), unit: unit || 'px' };
  if (!/^(auto)?$/i.test(typed)) {
    const hint = 'give a number and a CSS unit, such as 2in, 5.5cm, 300px or 50%';
    report.warn(
      place,
      'picture-size',
      `"${typed}" is not a ${name}, so the picture is shown without it`,
      hint,
    );
  }
  return undefined;
}

/** Width over height, if the units can be compared. */
function ratioOf(width: Length, height: Length): number | undefined {
  const scale = width.unit === height.unit ? 1 : Number(PIXELS[width.unit]) / Number(PIXELS[height.unit]);
  const ratio = (scale * width.amount) / height.amount;
  return Number.isFinite(ratio) ? Number(ratio.toFixed(4)) : undefined;
}

function heightAsCss(height: Length, width: Length | undefined, inText: boolean): string | undefined {
  // Running text has no height to take a share of, so the page's is meant. An EPUB keeps the first of these.
  if (height.unit === '%' && inText) {
    const share = `height:${height.amount}vh;height:calc(var(--text-height, 100vh) * ${height.amount / 100})`;
    return width ? undefined : share;
  }
  const ratio = width && height.unit !== '%' && ratioOf(width, height);
  // Unlike a height, a ratio still holds when a narrow column shrinks the picture.
  return ratio ? `aspect-ratio:${ratio}` : `height:${asCss(height)}`;
}

/** Turns a picture's `width` and `height` into CSS, since HTML would read "2in" as two pixels. */
export function sizePicture(node: Element, place: Place, report: Report, inText: boolean): void {
  const [width, height] = ['width', 'height'].map((name) => takeLength(node, name, place, report));
  const inPixels = width?.unit === 'px' && Number.isInteger(width.amount);
  if (inPixels) node.properties.width = width.amount;
  const sizes = [width && !inPixels && `width:${asCss(width)}`, height && heightAsCss(height, width, inText)];
  if (sizes.some(Boolean))
    node.properties.style = [...sizes, node.properties.style].filter(Boolean).join(';');
}
