export { ensureBrowser } from '../pdf/install-browser.js';
