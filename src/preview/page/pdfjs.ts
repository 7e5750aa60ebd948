// The viewer finds the library through a global, so the library must load first. The legacy build runs in older browsers too.
export * from 'pdfjs-dist/legacy/build/pdf.mjs';
export * from 'pdfjs-dist/legacy/web/pdf_viewer.mjs';
