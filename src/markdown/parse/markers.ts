// Other tools' syntax is tokenized during parsing, so that code and backslash escapes still protect it.
import type { Literal } from 'mdast';
import type { Construct, State, TokenType } from 'micromark-util-types';
import type { Processor } from 'unified';

const PICTURE_FILE = String.raw`\.(?:png|jpe?g|gif|webp|avif|svg)`;
const VALUE = String.raw`"[^"\n]*"|'[^'\n]*'|“[^”\n]*”|[^\n"'{}=]{1,200}?${PICTURE_FILE}\b|[^\s"'{}]*[^\s"'{},;]`;

/** One class, id or `key=value`. Its groups are the sign and the name, or else the key and the value. */
export const ATTRIBUTE = String.raw`(?:([.#])([\p{L}_][\p{L}\p{N}_:-]*)|([\w-]+)[ \t]*=[ \t]*(${VALUE}))`;
const attributes = (one: string): string =>
  String.raw`[ \t]*${one}(?:(?:[ \t,;]+|(?=\.))${one}){0,20}[ \t,;]*\}`;
const KRAMDOWN = String.raw`\{:${attributes(`(?:${ATTRIBUTE}|toc|no_toc)`)}`;
// Without its colon, `{hp=3}` is likelier to be the author's words.
const pandoc = (signs: string): string =>
  String.raw`\{(?=[ \t]*(?:[${signs}]|(?:width|height|art)[ \t]*=))${attributes(ATTRIBUTE)}`;
const CAPTION = String.raw`[ \t]+["“”][^\n]{0,500}?["“”]`;
const PANDOC_PART = String.raw`(?:[.#][^\s{}]+|(?:custom-style|lang|dir|style|data-[\w-]+)=(?:"[^"\n]*"|[^\s{}"]+))`;
const BOX_KIND = 'note|tip|info|important|warning|caution|danger|details';
/** A tag of Liquid's, or a shortcode of Hugo's or mdBook's. */
const SITE_TAG = String.raw`\{%-?[ \t]*[a-z][^\n]{0,500}?%\}|\{\{[<%][^\n]{1,500}?[>%]\}\}|\{\{ ?#(?!each|if|unless|with)[a-z_]+ [^\n{}]{1,300}\}\}`;
const SITE_VALUE = String.raw`\{\{-? *(?:(?:site|page|include)\.\w|[^\n{}|]{1,200}\| *(?:relative|absolute)_url)[^\n{}]{0,200}\}\}`;

/** Each marker's first characters, and the pattern of the whole. */
const LINE_MARKERS = {
  breakLine: ['\\', /\\(?:(?:page|column)(?:break)?|newpage)[ \t]*(?:\{[^\n]*\}[ \t]*)?$/my],
  attributeLine: [
    '{',
    new RegExp(String.raw`(?:${KRAMDOWN}|${pandoc('.')}|\{::options [^\n]*/\})[ \t]*$`, 'imuy'),
  ],
  tocLine: ['[', /(?:\[toc\]|\[\[_?toc_?\]\])[ \t]*$/imy],
  divStart: [
    ':',
    new RegExp(
      String.raw`:{3,}(?: *\{ *${PANDOC_PART}(?: +${PANDOC_PART}){0,20} *\}[ :]*| +(?:${BOX_KIND})(?: .*)?)$`,
      'my',
    ),
  ],
  divEnd: [':', /:{3,}[ \t]*$/my],
  mkDocs: [
    '!?=',
    /(?:(?:!!!|\?\?\?\+?) +\w[\w -]{0,40}(?:".*")?|=== +".*") *(?=\n[\n> ]{0,40}?(?: {4}|\t))/y,
  ],
  siteLine: ['{', new RegExp(String.raw`(?=(${SITE_TAG}))\1[ \t]*$`, 'my')],
} as const;

const TEXT_MARKERS = {
  wikiLink: ['![', /!?\[\[[^[\]\n]{1,500}\]\](?!\()/y],
  spacedLink: [
    '![',
    new RegExp(
      String.raw`!?\[[^[\]\n*\x60]{0,300}\]\((?!\{[{%])(?=[^\s()]{1,200} +[^"'\s])[^()<>"\n]{1,300}(?:${PICTURE_FILE}|\.md)(?:${CAPTION})?\)`,
      'iy',
    ),
  ],
  callout: ['[', /(?<=>[ \t]{0,4})\[![\w-]+(?:\|[^\]\n]{0,99})?\](?![([])[+-]?[ \t]*/y],
  highlight: ['=', /(?<!=)==(?!=)/y],
  comment: ['%', /%%/y],
  // Nobody types this: it is how a brew's own syntax reaches the parser.
  brewToken: ['<', /<\ufdd4_\d+>/y],
  blockId: ['^', /(?<!\S)\^(?=\d*[a-z]|\d{6})[a-z\d-]+(?=[ \t]*$)/imy],
  inlineNote: ['^', /\^\[(?:[^[\]\n]|\[[^[\]\n]*\]|\[\[[^[\]\n]*\]\])+\]/y],
  attributes: ['{', new RegExp(`${KRAMDOWN}|${pandoc('.#')}`, 'iuy')],
  // After a span's bracket, or at the end of a heading. There, {#1} is likelier to be the author's words.
  pandocAttributes: [
    '{',
    new RegExp(
      String.raw`(?<=\])\{${PANDOC_PART}(?: +${PANDOC_PART}){0,20}\}|\{(?:-|#(?!\d+\})[^\s{}]+)(?: +${PANDOC_PART}){0,20}\}(?=[ \t]*$)`,
      'my',
    ),
  ],
  rawFormat: ['{', /(?<=`)\{=\w+\}/y],
  // Not the signs in x^2+y^2, or in "~5 or ~6".
  script: [
    '^~',
    /(?<!\^)\^(?:[\p{L}\p{N}®™†‡]{1,12}|[+−-]\d{0,3})\^(?![\d^])|(?<=\p{L})~[\p{L}\p{N}]{1,12}~(?![\d~])/uy,
  ],
  tag: ['#', /(?<![^\s>])#(?=[\p{N}_/-]{0,99}\p{L})[\p{L}\p{M}\p{N}_/-]{0,200}[\p{L}\p{M}\p{N}]/uy],
  templater: ['<', /<%[*_+-]?(?:[^\n]{1,500}?%>|(?<=\*)|(?=\s*$))/my],
  // Money has a space before the second sign, or a digit after it, or nothing of maths between.
  maths: [
    '$',
    /(?<![\w$])(?:\$\$(?=\w|[^$\n]{0,300}[\\^_=])[^$\n|]{1,600}\$\$|(?<![^\n])\$\$(?=\n[^$]{1,2000}\$\$)|\$(?=[a-z]\$|[^$\n]{0,300}(?:[\\^_=]|\d ?[d+] ?\d))[\w\\({-](?:[^$\n|]{0,300}[\w})])?\$(?![\w$]))/iy,
  ],
  siteLink: ['![', /!?\[(?:[^[\]\n]|\[[^[\]\n]{0,300}\]){0,300}\]\( *\{[{%][^()\n]{1,500}\)/y],
  siteTag: ['{', new RegExp(`${SITE_TAG}|${SITE_VALUE}`, 'y')],
} as const;

export type MarkerKind = keyof typeof LINE_MARKERS | keyof typeof TEXT_MARKERS;

/** A piece of a dialect's markup, as typed. One that no dialect claims is printed. */
export interface Marker extends Literal {
  type: 'marker';
  kind: MarkerKind;
}

declare module 'mdast' {
  interface RootContentMap {
    marker: Marker;
  }
  interface PhrasingContentMap {
    marker: Marker;
  }
  interface BlockContentMap {
    marker: Marker;
  }
}

function constructFor(kind: string, pattern: RegExp, source: string): Construct {
  const token = kind as TokenType;
  return {
    tokenize(effects, ok, nok) {
      const inside: State = (code) => {
        if (this.now().offset >= end) {
          effects.exit(token);
          return ok(code);
        }
        // A table's cell can end before the match does.
        if (code === null) return nok(code);
        effects.consume(code);
        return inside;
      };
      let end = 0;
      return (code) => {
        pattern.lastIndex = this.now().offset;
        if (!pattern.test(source)) return nok(code);
        end = pattern.lastIndex;
        effects.enter(token);
        return inside(code);
      };
    },
  };
}

/** The plugin that finds markers. `source` is the text that is being parsed. */
export function remarkMarkers(this: Processor, { source }: { source: string }): void {
  const { micromarkExtensions, fromMarkdownExtensions } = this.data();
  for (const [level, markers] of Object.entries({ flow: LINE_MARKERS, text: TEXT_MARKERS })) {
    const constructs: Record<number, Construct[]> = {};
    for (const [kind, [firsts, pattern]] of Object.entries<readonly [string, RegExp]>(markers)) {
      for (const code of [...firsts].map((char) => char.charCodeAt(0)))
        constructs[code] = [...(constructs[code] ?? []), constructFor(kind, new RegExp(pattern), source)];
      fromMarkdownExtensions?.push({
        enter: {
          [kind](token) {
            this.enter(
              { type: 'marker', kind: kind as MarkerKind, value: this.sliceSerialize(token) },
              token,
            );
            this.exit(token);
          },
        },
      });
    }
    micromarkExtensions?.push({ [level]: constructs });
  }
}
