import { feature } from '../page.js';

feature('#rp-characters', () => {});
