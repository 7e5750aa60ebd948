import { unescape as unescaped } from 'node:querystring';
import { reference, referencesAt } from '../join/raw.js';
import { fromUtf16 } from '../read/objects.js';
import { eachTag, isTag, type Tag, type TagTree } from './tree.js';

/** The words of each marked drawing, under its page's key in the parent tree and its own id. */
export type MarkedWords = ReadonlyMap<string, string>;

const linkIn = (kid: Tag | string): number | undefined =>
  isTag(kid) ? undefined : referencesAt({ text: kid }, 'Obj')[0];

function stringAt(text: string, key: string): string {
  const [, coded, plain = ''] =
    new RegExp(`/${key}\\s*(?:<FEFF(\\w*)>|\\(((?:[^\\\\)]|\\\\.)*)\\))`, 'is').exec(text) ?? [];
  return coded === undefined ? plain.replace(/\\([()\\])/g, '$1') : fromUtf16(coded);
}

export const descriptionOf = ({ rest }: Tag): string => stringAt(rest, 'Alt').trim();

function wordsUnder(tag: Tag, tree: TagTree, words: MarkedWords): string {
  const wordsOf = (kid: Tag | string): string => {
    if (isTag(kid)) return wordsUnder(kid, tree, words);
    const own = { text: kid + tag.rest };
    const holder = tree.pdf.follow(own, kid.includes('/Stm') ? 'Stm' : 'Pg').text;
    const id = /(?:^|\/MCID )(\d+)/.exec(kid)?.[1];
    return words.get(`${/\/StructParents (\d+)/.exec(holder)?.[1]} ${id}`) ?? '';
  };
  return descriptionOf(tag) || tag.kids.map(wordsOf).join('');
}

/** Gives every link a `Link` tag and a description: its words, or else where it leads. */
export function mendLinks(tree: TagTree, pages: readonly number[], words: MarkedWords): void {
  const { pdf, root, parentTree } = tree;
  const pageOf = new Map(
    pages.flatMap((page) => referencesAt(pdf.get(page), 'Annots').map((link) => [link, page] as const)),
  );
  if (pageOf.size === 0 || !parentTree) return;
  const entries = pdf.get(parentTree).text.matchAll(/(\d+) (\d+) 0 R/g);
  const owners = new Map([...entries].map(([, key, owner]) => [Number(key), Number(owner)]));
  let nextKey = [...owners.keys()].reduce((most, key) => Math.max(most, key + 1), 0);
  const tagged = (link: number): Tag => {
    const entry = `<</Type /OBJR /Obj ${reference(link)} /Pg ${reference(pageOf.get(link) ?? 0)}>>`;
    const [tag, key] = [tree.add('Link', [entry]), /\/StructParent (\d+)/.exec(pdf.get(link).text)?.[1]];
    if (!key) tree.edit(link, (text) => `<</StructParent ${nextKey} ${text.slice(2)}`);
    owners.set(key ? Number(key) : nextKey++, tag.number);
    return tag;
  };
  const untagged = new Set(pageOf.keys());
  const describe = (tag: Tag): void => {
    for (const [index, kid] of tag.kids.entries()) {
      const link = linkIn(kid);
      if (link && tag.role !== 'Link') tag.kids[index] = tagged(link);
      else if (link && untagged.delete(link))
        tree.edit(link, (text) => {
          const address =
            stringAt(text, 'URI') ||
            unescaped(/\/Dest \/(\S*)/.exec(text)?.[1]?.replaceAll('#25', '%') ?? '');
          const said = wordsUnder(tag, tree, words).replace(/\s+/g, ' ').trim() || address || '#';
          return `<</Contents <FEFF${Buffer.from(said, 'utf16le').swap16().toString('hex')}> ${text.slice(2)}`;
        });
    }
  };
  eachTag(root, describe);
  // What is hidden from screen readers has no tag, but can still be clicked.
  for (const tag of [...untagged].map(tagged)) {
    root.kids.push(tag);
    describe(tag);
  }
  const list = [...owners].map(([key, owner]) => `${key} ${reference(owner)}`);
  tree.edit(parentTree, () => `<</Nums [${list.join(' ')}]>>`);
}
