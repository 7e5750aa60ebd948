export { ensureBrowser } from '../pdf/browser/install.js';
