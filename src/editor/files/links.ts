import { dirname, join, relative } from 'pathe';
import { decodeAddress, nameKey } from '../../book/files.js';
import { MARKDOWN } from '../../book/paths.js';

/** Where a text names a file: in a link or picture, an attribute, a wiki link, a link's definition, or a style. */
const TARGET = new RegExp(
  [
    // Code is matched only to be passed over.
    '(^(?:```|~~~)[\\s\\S]*?^(?:```|~~~)|`[^`\\n]+`)',
    String.raw`(?<=\]\(<)[^>#\n]+`,
    String.raw`(?<=\]\()[^<)#"\n]+?(?=[)#]| +")`,
    String.raw`(?<=\b(?:file|template|art|to|src|href)=["'])[^"'#\n]+`,
    String.raw`(?<=\b(?:file|template|art|to)=)[^\s"'}]+`,
    String.raw`(?<=\[\[)[^\]\\|#\n]+`,
    String.raw`(?<=^\[[^\]\n]{1,99}\]: )[^\s#]+`,
    String.raw`(?<=\burl\(["']?)[^"')#\n]+`,
  ].join('|'),
  'gm',
);

/** The text of the file `within`, with each mention of the file `from` led to `to`. `paths` are all the book's files. */
export function withLinksMoved(
  text: string,
  within: string,
  from: string,
  to: string,
  paths: ReadonlySet<string>,
): string {
  return text.replace(TARGET, (whole: string, code: string | undefined, offset: number) => {
    if (code) return whole;
    const typed = whole.replace(/#.*/, '');
    const before = text.slice(Math.max(0, offset - 2), offset);
    const isWiki = before === '[[';
    const name = decodeAddress(typed) + (/\.\w+$/.test(typed) ? '' : '.md');
    const [beside, fromTop] = [join(dirname(within), name), join('.', name)];
    const meant = [beside, fromTop].find((one) => paths.has(nameKey(one)));
    const isByName = isWiki && !meant && nameKey(`/${from}`).endsWith(nameKey(`/${name}`));
    if (!isByName && nameKey(meant ?? '') !== nameKey(from)) return whole;
    // A wiki link with no words of its own prints its target.
    const words = text[offset + typed.length] === ']' && text[offset - 3] !== '!' ? `|${typed}` : '';
    const bar = /^\s*\|/.test(text.slice(text.lastIndexOf('\n', offset) + 1, offset)) && words ? '\\' : '';
    if (isWiki) return (name === typed ? to : to.replace(MARKDOWN, '')) + bar + words;
    const path = meant === beside ? relative(dirname(within), to) : to;
    const value = path + whole.slice(typed.length);
    if (before.endsWith('=')) return /[\s}]/.test(path) ? `"${value}"` : value;
    return /["'<]$/.test(before)
      ? path
      : path.replace(/[ ()#%]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  });
}
