import { meaningsIn } from '../meaning.js';
import type { Rule } from './rule.js';

/** One warning names them all, since a manuscript from the web may have hundreds. */
export const remotePictures: Rule = {
  code: 'missing-image',
  find({ document }) {
    const all = meaningsIn(document.tree).filter((meaning) => meaning.kind === 'remote-picture');
    const [first] = all;
    if (!first) return [];
    const addresses = [...new Set(all.map(({ address }) => address))];
    if (addresses.length === 1) return [{ place: first.place, message: first.message, hint: first.hint }];
    const message = `${addresses.length} pictures are not files of the book, and a build never uses the network`;
    const hint = `save each in the book's folder, under the name that ends its address: ${addresses.join(' ')}`;
    return [{ place: first.place, message, hint }];
  },
};
