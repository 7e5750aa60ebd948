// Reads PDFs back with pdf.js, which the product does not use to write them.
import { readFileSync } from 'node:fs';
import { getDocumentProxy } from 'unpdf';

// pdf.js needs these, and Node 20 lacks them.
Object.getPrototypeOf(Object.getPrototypeOf([].values())).some ??= function (test) {
  return [...this].some(test);
};
ArrayBuffer.prototype.transferToFixedLength ??= function (length) {
  return this.slice(0, length);
};

/** Gives `{ document, text, pages }`. A page has `text`, `width`, `height` and `items` with `str`, `x`, `y` and `size`. */
export async function readPdf(file) {
  const document = await getDocumentProxy(new Uint8Array(readFileSync(file)), { verbosity: 0 });
  const pages = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const { items } = await page.getTextContent();
    const text = items.map((item) => item.str + (item.hasEOL ? '\n' : '')).join('');
    pages.push({
      page,
      width: page.view[2] - page.view[0],
      height: page.view[3] - page.view[1],
      text: text.replace(/[\u2010\u00ad]\n/g, '').replace(/\s+/g, ' '),
      items: items
        .filter((item) => item.str.trim() !== '')
        .map(({ str, width, transform }) => ({
          str,
          width,
          x: transform[4],
          y: transform[5],
          size: Math.hypot(transform[0], transform[1]),
        })),
    });
  }
  return { document, pages, text: pages.map((page) => page.text).join(' ') };
}

/** The form fields of what `readPdf` gave, in tab order. Each has its `page`, counted from 1. */
export async function widgetsOf({ pages }) {
  const lists = await Promise.all(pages.map(({ page }) => page.getAnnotations()));
  return lists.flatMap((list, index) =>
    list.filter(({ subtype }) => subtype === 'Widget').map((widget) => ({ ...widget, page: index + 1 })),
  );
}

/** The text in a form's fields, and the names of its boxes that are on. */
export async function filledIn(pdf) {
  const widgets = await widgetsOf(pdf);
  return {
    text: widgets.flatMap(({ fieldType, fieldValue }) => (fieldType === 'Tx' && fieldValue) || []).join(' '),
    ticked: widgets
      .filter(({ checkBox, fieldValue }) => checkBox && fieldValue === 'Yes')
      .map(({ fieldName }) => fieldName),
  };
}
