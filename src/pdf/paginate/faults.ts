/** Something that could not be placed as its author asked. */
export interface Fault {
  kind: 'too-tall' | 'cropped' | 'blank-page' | 'own-page' | 'no-spread';
  file: string;
  line: number;
}

export const faultAt = (kind: Fault['kind'], node: HTMLElement, chapter: HTMLElement): Fault => ({
  kind,
  file: chapter.dataset.file ?? '',
  line: Number(node.dataset.line ?? 1),
});
