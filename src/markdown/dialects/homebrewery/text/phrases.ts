// Rewrites what is within one line of a brew.
import type { Doubt } from './draft.js';
import { hasOwnLook, keptStyle, OWN_LOOK, TAG_PART, tagsInBraces, tagsInHtml, tagsWith } from './tags.js';
import type { Token, Tokens } from './tokens.js';

const TAGS = `${TAG_PART}{0,500}`;
/** Braces that Rulepress itself reads. */
export const OWN_BRACES = String.raw`\{(?:[.:]|#[\w-]+\}|(?:width|height|art)=)`;
const SHAPES = {
  asTyped: [
    String.raw`\\[^\w\s]`,
    // A directive's options, a picture's description, and addresses.
    String.raw`(?=\{)(?<=:[a-z][\w-]{0,20}(?:\[[^\n]{0,500}\])?)\{(?!\{)(?:"[^"\n]{0,500}"|[^{}\n]){0,500}\}`,
    String.raw`!\[[^[\]\n]{0,500}(?=\]\()|\]\([^\s()]*|\[\^[^\s[\]]{1,99}\]|<!--.{0,500}?-->`,
  ].join('|'),
  open: String.raw`\{\{(?!\{)(?:(?:${TAG_PART}|(?<=[,:]) ){0,500}[ \t]*$|${TAGS} *)`,
  close: String.raw`\}\}`,
  inject: String.raw`(?: (?=\{))?(?!${OWN_BRACES})\{(?:${TAG_PART}|(?<=[,:;]) ){1,500}\}`,
  tag: String.raw`</?[a-z]\w*(?:[\s/][^<>]*)?>`,
  icon: String.raw`:(?:df|gi|ei|fa[srb]?)_[\w-]{1,60}:`,
  script: String.raw`\^\^[^\s^](?:[^^|\n]{0,200}[^\s^])?\^\^|\^[^\s^[|](?:[^^|\n]{0,200}[^\s^[])?\^(?![ \t]*\|)`,
  space: ':>+',
  define: String.raw`[ \t]{0,40}(?<!:)::(?!:)[ \t]*`,
  joinAbove: String.raw`\^[ \t]{0,9}(?=\|)`,
  joinLeft: String.raw`\|(?=\|)`,
  percent: '%(?=%)',
};
type Shape = keyof typeof SHAPES;
const PHRASE = new RegExp(
  Object.entries(SHAPES)
    .map(([name, shape]) => `(?<${name}>${shape})`)
    .join('|'),
  'gi',
);

export interface Line {
  /** Its words, with code blotted out, and where they start. */
  text: string;
  start: number;
  /** The marks of the quotes that it is in. */
  lead: string;
  /** Nothing in a row of a table can be a block. */
  role: 'row' | 'html-row' | 'definition' | 'text';
}

interface Phrase {
  shape: Shape;
  typed: string;
  index: number;
  /** For `{{` and `}}`: the other is on this line. */
  isPaired?: boolean;
}

function phrasesIn(text: string): Phrase[] {
  const open: Phrase[] = [];
  return [...text.matchAll(PHRASE)].map(({ 0: typed, index, groups = {} }) => {
    const phrase: Phrase = { shape: Object.keys(groups).find((name) => groups[name]) as Shape, typed, index };
    if (phrase.shape === 'open') open.push(phrase);
    const opening = phrase.shape === 'close' && open.pop();
    if (opening) opening.isPaired = phrase.isPaired = true;
    return phrase;
  });
}

export class Phrases {
  /** How many blocks are open on this page, and how many tables in HTML. */
  blocks = 0;
  tables = 0;
  private inIcon = false;
  private isEdge = false;

  constructor(
    private readonly tokens: Tokens,
    private readonly isLegacy: boolean,
    private readonly doubt: Doubt,
  ) {}

  write(line: Line): void {
    const { draft } = this.tokens;
    let done = 0;
    for (const phrase of phrasesIn(line.text)) {
      draft.copy(line.start + done, line.start + phrase.index);
      done = phrase.index + phrase.typed.length;
      if (!this.rewrite(phrase, line)) draft.copy(line.start + phrase.index, line.start + done);
      // What follows a block's edge is not indented code.
      if (this.isEdge) done += /^[ \t]*/.exec(line.text.slice(done))?.[0].length ?? 0;
      this.isEdge = false;
    }
    draft.copy(line.start + done, line.start + line.text.length);
  }

  private mark(token: Token, { typed, index }: Phrase, { start, lead }: Line): true {
    const [from, to] = [start + index, start + index + typed.length];
    this.isEdge = 'isBlock' in token && token.isBlock;
    if (!this.isEdge) this.tokens.mark(token, from, to);
    else {
      this.tokens.markBlock(token, lead, from, to);
      this.blocks = Math.max(0, this.blocks + (token.kind === 'open' ? 1 : -1));
    }
    return true;
  }

  /** Writes what a phrase becomes, unless it stays as typed. */
  private rewrite(phrase: Phrase, line: Line): boolean {
    const { shape, typed, index, isPaired } = phrase;
    const [from, to] = [line.start + index, line.start + index + typed.length];
    const mark = (token: Token): true => this.mark(token, phrase, line);
    const put = (text: string): true => {
      this.tokens.draft.put(text, from, to);
      return true;
    };
    const isBlock = !isPaired && !line.role.endsWith('row');
    const joinsCells = line.role === 'row' && !this.isLegacy;
    switch (shape) {
      case 'open':
        return mark({ kind: 'open', by: '{{', tags: tagsInBraces(typed.slice(2)), isBlock });
      case 'close':
        return mark({ kind: 'close', by: '{{', isBlock });
      case 'inject': {
        // After plain words, braces are likelier to be words too.
        const follows = /(?:[*_)\]>\0]|\w:|\}\})$/.test(line.text.slice(Math.max(0, index - 2), index));
        if (!(follows && !this.isLegacy) && !/\{.*[a-z]{3}:[\w#"-]/.test(typed)) return false;
        return mark({ kind: 'inject', tags: tagsInBraces(typed.trim().slice(1, -1)), isBlock: false });
      }
      case 'tag':
        return this.rewriteTag(phrase, line);
      case 'icon':
        return mark({ kind: 'icon', name: typed.slice(1, -1) });
      case 'script': {
        if (this.isLegacy) return false;
        const [by, marks] = typed.startsWith('^^') ? (['sub', 2] as const) : (['sup', 1] as const);
        this.tokens.mark({ kind: 'open', by, tags: tagsWith({}), isBlock: false }, from, from + marks);
        this.write({ ...line, role: 'html-row', text: typed.slice(marks, -marks), start: from + marks });
        this.tokens.mark({ kind: 'close', by, isBlock: false }, to - marks, to);
        return true;
      }
      case 'space':
        return put('\u00a0'.repeat(typed.length - 1));
      case 'define':
        return line.role === 'definition' && mark({ kind: 'define' });
      case 'joinAbove':
        return joinsCells && mark({ kind: 'join-above' });
      case 'joinLeft':
        return joinsCells && index > 0 && put('|') && mark({ kind: 'join-left' });
      case 'percent':
        return put('\\%');
      default:
        return false;
    }
  }

  /** The HTML that brews use for layout is read as their braces are. */
  private rewriteTag(phrase: Phrase, line: Line): boolean {
    const [, closes, typedName = '', rest = ''] = /^<(\/?)(\w+)(.*)>$/s.exec(phrase.typed) ?? [];
    const [name, tags] = [typedName.toLowerCase(), tagsInHtml(rest)];
    const mark = (token: Token): true => this.mark(token, phrase, line);
    const [from, to] = [line.start + phrase.index, line.start + phrase.index + phrase.typed.length];
    if (/^(table|svg|pre)$/.test(name)) this.tables = Math.max(0, this.tables + (closes ? -1 : 1));
    if (name === 'br') return mark({ kind: 'line-end' });
    if (name === 'img' && !closes) return mark({ kind: 'picture', tags });
    const isIcon: boolean = name === 'i' && (closes ? this.inIcon : /\bfa-/.test(rest));
    if (name === 'i') this.inIcon = isIcon && !closes;
    if (isIcon || /^(div|center|section|span|font)$/.test(name)) {
      const by = /^(div|center|section)$/.test(name) ? 'div' : 'span';
      const isBlock = by === 'div' && !line.role.endsWith('row') && this.tables === 0;
      if (name === 'center') tags.styles['text-align'] = 'center';
      if (closes) return mark({ kind: 'close', by, isBlock });
      // A spacer may close itself, which HTML does not allow.
      return (rest.endsWith('/') && tags.classes.length === 0) || mark({ kind: 'open', by, tags, isBlock });
    }
    if (
      !('style' in tags.attributes) ||
      /^(svg|g|path|rect|circle|ellipse|line|poly\w+|text|stop)$/.test(name)
    )
      return false;
    if (hasOwnLook(tags)) this.doubt(from, to, ...OWN_LOOK);
    const restyled = phrase.typed.replace(/\bstyle\s*=\s*("[^"]*"|'[^']*')/i, `style="${keptStyle(tags)}"`);
    this.tokens.draft.put(restyled, from, to);
    return true;
  }
}
