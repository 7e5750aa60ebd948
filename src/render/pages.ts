import type { ElementContent } from 'hast';
import type { Size } from '../book/measures.js';

/** Something ready for a browser to print. */
export interface Pages {
  html: string;
  /** What `html` was made from, to check the PDF against. */
  body: ElementContent[];
  paper: Size;
  /** Where to report a fault that has no line. */
  file: string;
}
