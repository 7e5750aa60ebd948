// The browser prints each field as an empty link, which gives its exact rectangle. The link becomes the widget.
import { type PDF, PdfArray, PdfDict, PdfName, PdfNumber, PdfRef, PdfString } from '@libpdf/core';
import { numbers, resolverOf, valuesOf } from '../read/objects.js';
import { tagOwners } from '../read/tags.js';

export interface FormField {
  name: string;
  label: string;
  kind: 'text' | 'lines' | 'tick';
  centred: boolean;
}

const FONT = 'Form';
const [PRINTS, MULTILINE] = [4, 1 << 12];
const LARGEST_TYPE = { text: 11, lines: 9.5, centred: 24 };

/** `font` is embedded whole: a reader's own form font shows "Łukasz" as "?ukasz". */
export function addForm(pdf: PDF, fields: readonly FormField[], font: () => Uint8Array): void {
  if (fields.length === 0) return;
  const resolve = resolverOf(pdf);
  const owners = tagOwners(pdf);
  const widgets = new Map<number, PdfRef>();
  for (const page of pdf.getPages()) {
    const annotations = (page.dict.getArray('Annots', resolve)?.toArray() ?? []).flatMap((ref) => {
      const link = ref instanceof PdfRef ? pdf.getObject(ref) : undefined;
      if (!(link instanceof PdfDict)) return [];
      const address = link.getDict('A', resolve)?.getString('URI')?.asString() ?? '';
      const index = Number(/^field:(\d+)$/.exec(address)?.[1] ?? -1);
      const field = fields[index];
      if (field && widgets.has(index)) return [];
      if (field) {
        widgets.set(index, ref as PdfRef);
        makeWidget(pdf, link, field, page.ref);
        const tag = owners.get(link.getNumber('StructParent')?.value ?? -1);
        if (tag instanceof PdfDict) tag.set('S', PdfName.of('Form'));
      }
      return { ref, index };
    });
    page.dict.set(
      'Annots',
      new PdfArray(annotations.sort((a, b) => a.index - b.index).map(({ ref }) => ref)),
    );
    page.dict.set('Tabs', PdfName.of('S'));
  }
  const form = PdfDict.of({
    Fields: new PdfArray([...widgets].sort(([a], [b]) => a - b).map(([, ref]) => ref)),
  });
  if (fields.some(({ kind }) => kind !== 'tick'))
    form.set('DR', PdfDict.of({ Font: PdfDict.of({ [FONT]: embedWhole(pdf, font()) }) }));
  pdf.getCatalog().set('AcroForm', pdf.register(form));
}

function embedWhole(pdf: PDF, bytes: Uint8Array): PdfRef {
  const font = pdf.embedFont(bytes);
  // Widths and letters are written only for characters that have been used.
  for (let code = 0x20; code < 0x2800; code++) {
    const char = String.fromCodePoint(code);
    if (font.canEncode(char)) font.encodeText(char);
  }
  font.markUsedInForm();
  return font.ref;
}

function makeWidget(
  pdf: PDF,
  widget: PdfDict,
  { name, label, kind, centred }: FormField,
  page: PdfRef,
): void {
  for (const key of ['A', 'Contents']) widget.delete(key);
  const [left = 0, bottom = 0, right = 0, top = 0] = valuesOf(widget.getArray('Rect'));
  const [width, height] = [right - left, top - bottom];
  const look = (drawing: string): PdfRef =>
    pdf.createStream(
      { Type: PdfName.of('XObject'), Subtype: PdfName.of('Form'), BBox: numbers(0, 0, width, height) },
      Buffer.from(drawing),
    );
  const size = Math.min(height * 0.7, LARGEST_TYPE[kind === 'lines' ? kind : centred ? 'centred' : 'text']);
  const cross = `${(width / 8).toFixed(2)} w 1 J ${[
    [0.25, 0.25, 'm'],
    [0.75, 0.75, 'l'],
    [0.25, 0.75, 'm'],
    [0.75, 0.25, 'l S'],
  ]
    .map(
      ([x, y, operator]) =>
        `${(Number(x) * width).toFixed(2)} ${(Number(y) * height).toFixed(2)} ${operator}`,
    )
    .join(' ')}`;
  const own =
    kind === 'tick'
      ? {
          FT: PdfName.of('Btn'),
          V: PdfName.of('Off'),
          AS: PdfName.of('Off'),
          AP: PdfDict.of({ N: PdfDict.of({ Yes: look(cross), Off: look('') }) }),
        }
      : {
          FT: PdfName.of('Tx'),
          Ff: PdfNumber.of(kind === 'lines' ? MULTILINE : 0),
          Q: PdfNumber.of(Number(centred)),
          DA: PdfString.fromString(`/${FONT} ${size.toFixed(1)} Tf 0 g`),
        };
  const entries = {
    Subtype: PdfName.of('Widget'),
    T: PdfString.fromString(name),
    TU: PdfString.fromString(label),
    F: PdfNumber.of(PRINTS),
    P: page,
    ...own,
  };
  for (const [key, value] of Object.entries(entries)) if (value) widget.set(key, value);
}
