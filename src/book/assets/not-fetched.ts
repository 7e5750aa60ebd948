import { Problem } from '../../diagnostics/problem.js';
import { decodeAddress } from '../files.js';

/** An address outside the book, for which no file stands in. */
export class NotFetched extends Problem {
  constructor(address: string) {
    const name = /^(?:https?:)?\/\/[^?#]*\/([^/?#]+\.\w+)(?:[?#]|$)/i.exec(address)?.[1];
    const how = name ? `as ${decodeAddress(name)}` : 'and name that';
    super('missing-image', `${address.slice(0, 80)} is not a file of the book`, {
      hint: `save a copy in the book's folder ${how}: a build never uses the network`,
    });
  }
}
