/** Something that could not be placed as its author asked. */
export interface Fault {
  kind: 'too-tall' | 'cropped' | 'blank-page' | 'own-page' | 'no-spread' | 'no-room';
  file: string;
  line: number;
}

export const faultAt = (kind: Fault['kind'], node: HTMLElement, chapter: HTMLElement): Fault => ({
  kind,
  file: chapter.dataset.file ?? '',
  line: Number(node.dataset.line ?? 1),
});

const MOST_CROPPED = 0.4;

type Shape = { width: number; height: number };

/** Whether a picture loses much of itself to cover a place. */
export function isMuchCropped(picture: Shape, place: Shape): boolean {
  const stretch = (place.width / place.height) * (picture.height / picture.width);
  return Math.min(stretch, 1 / stretch) < 1 - MOST_CROPPED;
}
