import { PDF, PdfName } from '@libpdf/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compact } from '../../../src/pdf/edit/compact.js';
import { resolverOf } from '../../../src/pdf/read/objects.js';

test('a compacted file has the last of each object once, where its table says', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.boolean(), { minLength: 1, maxLength: 20 }), async (changes) => {
      const made = PDF.create();
      for (const _ of changes) made.addPage().dict.set('Mark', PdfName.of('Old'));
      const pdf = await PDF.load(await made.save());
      for (const [index, page] of pdf.getPages().entries())
        if (changes[index]) page.dict.set('Mark', PdfName.of('New'));
      pdf.getCatalog().set('Added', pdf.createStream({}, Buffer.from('xref\ntrailer\nstartxref\n0')));
      const bytes = Buffer.from(compact(await pdf.save({ incremental: true })));

      const text = bytes.toString('latin1');
      expect(text.split('/Old').length - 1).toBe(changes.filter((changed) => !changed).length);
      expect(text).not.toContain('/Prev');
      const table = text.slice(Number(/(\d+)\n%%EOF\n$/.exec(text)[1]));
      const entries = [...table.matchAll(/^(\d{10}) 00000 n $/gm)];
      expect(entries.length).toBeGreaterThan(changes.length);
      for (const [index, [, offset]] of entries.entries())
        expect(text.startsWith(`${index + 1} 0 obj`, Number(offset))).toBe(true);
      const read = await PDF.load(bytes);
      expect(read.getPages().map(({ dict }) => dict.getName('Mark').value === 'New')).toEqual(changes);
      expect(read.getCatalog().get('Added', resolverOf(read)).data).toHaveLength(24);
    }),
    { seed: 3, numRuns: 25 },
  ));
