// Part of a page without its text, as a small PDF of its own. Equal parts give equal bytes.
import { PdfArray, PdfDict, type PdfObject, PdfStream } from '@libpdf/core';
import { numbers, type Resolver } from '../../read/objects.js';
import type { Box } from '../../read/page-content.js';
import { overlaps } from '../boxes.js';
import { drawText, penOf, written } from '../draw.js';
import { isLettering, type Mark, type Paint, type Text } from '../marks.js';
import type { Resources } from '../resources.js';
import { drawable } from './gradients.js';

export interface Excerpt {
  marks: Mark[];
  box: Box;
  /** What to draw in place of a text. */
  standIn?: (text: Text) => string;
}

const paintOf = (paint: Paint): string =>
  typeof paint === 'string'
    ? `/Pattern cs ${paint} scn`
    : `${written(...paint.map((value) => value / 255))} rg`;

const strokeOf = (paint: Paint): string =>
  paintOf(paint).replace(/ (cs|scn|rg)/g, (name) => name.toUpperCase());

function draw({ marks, box, standIn }: Excerpt, resources: Resources): string {
  const bodyOf = (mark: Mark): string => {
    if (isLettering(mark)) return standIn?.(mark) ?? '';
    if (mark.kind === 'group') {
      const drawing = draw({ marks: mark.marks, box, standIn }, resources);
      if (!drawing) return '';
      const { stream, resources: used } = resources.bind(drawing);
      for (const key of ['Subtype', 'BBox', 'Matrix', 'Group'])
        if (mark.form.has(key)) stream.set(key, mark.form.get(key) as PdfObject);
      stream.set('Resources', used);
      return `${resources.name('XObject', stream)} Do`;
    }
    if (!overlaps(mark.box, box)) return '';
    if (mark.kind === 'picture') return `${resources.name('XObject', mark.picture)} Do`;
    return mark.kind === 'path' ? mark.drawing : drawText(mark, () => '');
  };
  return marks
    .map((mark) => {
      const [body, { local, blending, fill, stroke }] = [bodyOf(mark), mark.state];
      return (
        body && `q\n${local}${blending}${penOf(mark.state)}${paintOf(fill)} ${strokeOf(stroke)}\n${body}\nQ\n`
      );
    })
    .join('');
}

export function excerptPdf(excerpt: Excerpt, resources: Resources, resolve: Resolver): Buffer {
  const objects: (string | Uint8Array)[][] = [
    ['<</Type/Catalog/Pages 2 0 R>>'],
    ['<</Type/Pages/Count 1/Kids[3 0 R]>>'],
    [],
  ];
  const numbered = new Map<PdfObject, number>();
  const entries = (dict: PdfDict): string =>
    [...dict]
      .map(([key, value]) => (key.value === 'Length' ? '' : `${inline(key)} ${inline(value)}`))
      .join('');
  const reference = (object: PdfObject): string => {
    if (!numbered.has(object)) {
      const parts: (string | Uint8Array)[] = [];
      numbered.set(object, objects.push(parts));
      if (object instanceof PdfStream)
        parts.push(`<<${entries(object)}/Length ${object.data.length}>>stream\n`, object.data, '\nendstream');
      else parts.push(inline(object));
    }
    return `${numbered.get(object)} 0 R`;
  };
  const inline = (object: PdfObject): string => {
    if (object instanceof PdfStream) return reference(object);
    if (object instanceof PdfDict) return `<<${entries(object)}>>`;
    if (object instanceof PdfArray) return `[${object.toArray().map(inline).join(' ')}]`;
    if (object.type === 'ref') return reference(drawable(resolve(object) as PdfObject, resolve));
    if (object.type === 'name') return `/${encodeURIComponent(object.value).replaceAll('%', '#')}`;
    if (object.type === 'string') return `<${Buffer.from(object.bytes).toString('hex')}>`;
    if (object.type === 'number') return written(object.value);
    return object.type === 'bool' ? `${object.value}` : 'null';
  };

  const { stream, resources: used } = resources.bind(draw(excerpt, resources));
  const { left, bottom, right, top } = excerpt.box;
  const page = PdfDict.of({ MediaBox: numbers(left, bottom, right, top), Resources: used, Contents: stream });
  objects[2]?.push(`<</Type/Page/Parent 2 0 R${entries(page)}>>`);

  const file: Uint8Array[] = [Buffer.from('%PDF-1.4\n')];
  let [offset, table] = ['%PDF-1.4\n'.length, '0000000000 65535 f \n'];
  for (const [index, parts] of objects.entries()) {
    table += `${`${offset}`.padStart(10, '0')} 00000 n \n`;
    for (const part of [`${index + 1} 0 obj\n`, ...parts, '\nendobj\n']) {
      file.push(typeof part === 'string' ? Buffer.from(part) : part);
      offset += part.length;
    }
  }
  const size = objects.length + 1;
  const ending = `xref\n0 ${size}\n${table}trailer<</Size ${size}/Root 1 0 R>>\nstartxref\n${offset}\n%%EOF\n`;
  return Buffer.concat([...file, Buffer.from(ending)]);
}
