// The browser prints each field as an empty link, which gives its exact rectangle. The link becomes the widget.
import { type EmbeddedFont, type PDF, PdfArray, PdfDict, PdfName, PdfRef } from '@libpdf/core';
import { resolverOf } from '../read/objects.js';
import { tagOwners } from '../read/tags.js';
import { liftText } from './lift-text.js';
import { FONT, type FormField, makeWidget } from './widget.js';

/** The address of the empty link that covers a field, and that of the link around its value. */
export const placeAddress = (index: number): string => `field:${index}`;
export const valueAddress = (index: number): string => `value:${index}`;

/** `font` is embedded whole: a reader's own form font shows "Łukasz" as "?ukasz". */
export function addForm(pdf: PDF, fields: readonly FormField[], font: () => Uint8Array): void {
  if (fields.length === 0) return;
  const resolve = resolverOf(pdf);
  const owners = tagOwners(pdf);
  const typeface = fields.some(({ kind }) => kind !== 'tick') ? embedWhole(pdf, font()) : undefined;
  const widgets = new Map<number, PdfRef>();
  for (const page of pdf.getPages()) {
    const links = (page.dict.getArray('Annots', resolve)?.toArray() ?? []).flatMap((ref) => {
      const link = ref instanceof PdfRef ? pdf.getObject(ref) : undefined;
      if (!(link instanceof PdfDict)) return [];
      const address = link.getDict('A', resolve)?.getString('URI')?.asString() ?? '';
      const [, role, index = -1, query] = /^(field|value):(\d+)(\?.*)?$/.exec(address) ?? [];
      return { ref: ref as PdfRef, link, role, index: Number(index), look: new URLSearchParams(query) };
    });
    const values = liftText(
      pdf,
      page.dict,
      links.filter(({ role }) => role === 'value'),
    );
    const kept = links.filter(({ ref, link, role, index, look }) => {
      const field = fields[index];
      if (!field) return true;
      if (role === 'value' || widgets.has(index)) return false;
      widgets.set(index, ref);
      makeWidget(pdf, link, field, { page: page.ref, typeface, look, printed: values.get(index) });
      const tag = owners.get(link.getNumber('StructParent')?.value ?? -1);
      if (tag instanceof PdfDict) tagAsField(tag, ref, page.ref);
      return true;
    });
    page.dict.set('Annots', new PdfArray(kept.sort((a, b) => a.index - b.index).map(({ ref }) => ref)));
    page.dict.set('Tabs', PdfName.of('S'));
  }
  const form = PdfDict.of({
    Fields: new PdfArray([...widgets].sort(([a], [b]) => a - b).map(([, ref]) => ref)),
  });
  if (typeface) form.set('DR', PdfDict.of({ Font: PdfDict.of({ [FONT]: typeface.ref }) }));
  pdf.getCatalog().set('AcroForm', pdf.register(form));
}

/** A field's tag holds its widget and nothing else. */
function tagAsField(tag: PdfDict, widget: PdfRef, page: PdfRef): void {
  tag.set('S', PdfName.of('Form'));
  tag.set('K', PdfDict.of({ Type: PdfName.of('OBJR'), Obj: widget, Pg: page }));
}

function embedWhole(pdf: PDF, bytes: Uint8Array): EmbeddedFont {
  const font = pdf.embedFont(bytes);
  // Widths and letters are written only for characters that have been used.
  for (let code = 0x20; code < 0x2800; code++) {
    const char = String.fromCodePoint(code);
    if (font.canEncode(char)) font.encodeText(char);
  }
  font.markUsedInForm();
  return font;
}
