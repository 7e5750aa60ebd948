// What the command line and the preview use to make books. They reach the other folders only through here.
export { type LoadOptions, loadBook } from '../book/load.js';
export { build } from '../commands/build/build.js';
export { compile } from '../compile/compile.js';
export { Printer } from '../pdf/browser/printer.js';
