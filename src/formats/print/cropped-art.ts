import { eachElement, hasClass } from '../../html/elements.js';
import { isMuchCropped } from '../../pdf/paginate/faults.js';
import type { PrintJob } from '../print-job.js';

/** Warns of each picture in book.yaml that loses much of itself to cover the paper. */
export async function reportCroppedArt({
  prepared: { book, manuscript },
  pictures,
  report,
}: PrintJob): Promise<void> {
  const { front, back, left, right } = manuscript.furniture;
  const art = [
    { address: front, key: 'cover', what: "the cover's picture" },
    { address: back, key: 'cover', what: "the back cover's picture" },
    ...[left, right].map((address) => ({ address, key: 'background', what: 'the background' })),
  ];
  for (const { nodes, title } of manuscript.chapters.filter(({ kind }) => kind === 'part'))
    eachElement({ type: 'root', children: nodes }, (node) => {
      if (hasClass(node, 'part-art'))
        art.push({
          address: String(node.properties.src),
          key: 'chapters',
          what: `the picture of "${title}"`,
        });
    });
  const { paper } = book.settings.data;
  for (const { address, key, what } of art) {
    const size = await pictures.sizeOf(address);
    if (size && isMuchCropped(size, paper))
      report.warn(
        book.settings.placeOf([key]),
        'cropped',
        `more than two fifths of ${what} are cut off to fill the page`,
        "crop it to the paper's shape yourself",
      );
  }
}
