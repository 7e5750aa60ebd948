// What the command line and the preview use to make books. They reach the other folders only through here.
export { type LoadOptions, loadBook } from '../book/load.js';
export { Printer } from '../pdf/printer.js';
export { build } from './build.js';
export { compile } from './compile.js';
