import type { Asset } from '../../book/assets/assets.js';
import { hasClass } from '../../html/elements.js';
import { accessibilityPhrases } from '../../locale/phrases/accessibility.js';
import { filled } from '../../locale/tags.js';
import { hasHiddenFrames } from '../../render/pictures/header.js';
import { eachIn, type Part } from './parts.js';

const mayMove = (asset: Asset): boolean => asset.type === 'image/gif' || hasHiddenFrames(asset);

/** What can truly be said of this book, as schema.org properties. It claims to meet no standard. */
export function accessibilityOf(
  parts: readonly Part[],
  assets: readonly Asset[],
  language: string,
): [string, string][] {
  const phrases = accessibilityPhrases(language);
  let [described, undescribed, charts] = [0, 0, false];
  eachIn(parts, (node, { kind }) => {
    if (node.tagName === 'svg' && node.properties.ariaLabel) described++;
    if (node.tagName !== 'img' || kind === 'cover') return;
    if (hasClass(node, 'undescribed')) undescribed++;
    else if (node.properties.alt) described++;
    charts ||= hasClass(node, 'chart-picture');
  });
  const pictures = described + undescribed;
  const moves = assets.some(mayMove);
  const ofPictures =
    undescribed > 0
      ? filled(phrases.undescribed, { count: undescribed, all: pictures })
      : pictures > 0 && phrases.described;
  const properties = {
    accessMode: ['textual', pictures > 0 && 'visual', charts && 'chartOnVisual'],
    accessModeSufficient: [undescribed === 0 && 'textual', pictures > 0 && 'textual,visual'],
    accessibilityFeature: [
      'tableOfContents',
      'structuralNavigation',
      'readingOrder',
      parts.some(({ kind }) => kind === 'index') && 'index',
      described > 0 && undescribed === 0 && 'alternativeText',
    ],
    accessibilityHazard: [moves ? 'unknown' : 'none'],
    accessibilitySummary: [
      [phrases.reflows, ofPictures, charts && phrases.charts, moves && phrases.animated, phrases.unevaluated]
        .filter(Boolean)
        .join(' '),
    ],
  };
  return Object.entries(properties).flatMap(([name, values]) =>
    values.flatMap((value): [string, string][] => (value ? [[name, value]] : [])),
  );
}
