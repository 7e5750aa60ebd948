import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type YAMLError,
  YAMLParseError,
} from 'yaml';
import { type Place, placeBetween, startOf } from '../diagnostics/diagnostic.js';
import { messageOf, Problem } from '../diagnostics/problem.js';
import type { Report } from '../diagnostics/report.js';
import { MARKED_NUMBER } from '../schema/scalars.js';
import type { Located } from '../schema/validate.js';
import type { Files } from './files.js';

const MAX_ALIASES = 1_000;
const MAX_DEPTH = 32;

export const emptyYaml = (file: string): Located<object> => ({ data: {}, placeOf: () => startOf(file) });

export interface Yaml extends Located<unknown> {
  /** The same data, but a number such as `+1` or `007` is the text that was typed. */
  written(): unknown;
}

/** Reads a YAML file. If it is invalid, reports why and returns undefined. */
export function readYaml(
  folder: Pick<Files, 'shown' | 'text'>,
  name: string,
  report: Report,
): Yaml | undefined {
  const file = folder.shown(name);
  return report.attempt(startOf(file), () => {
    const text = plainSpaces(folder.text(name, 'yaml'));
    const lineCounter = new LineCounter();
    const pointAt = (offset: number): Pick<Place, 'line' | 'column'> => {
      const { line, col } = lineCounter.linePos(offset);
      return { line: Math.max(line, 1), column: Math.max(col, 1) };
    };
    const placeAt = ([start = 0, end = start]: readonly number[]): Place =>
      placeBetween(file, pointAt(start), pointAt(end));
    const document = parseDocument(text, {
      lineCounter,
      prettyErrors: false,
      merge: true,
      // Neither a tag nor a %YAML line may bring in dates, sets or bytes, which a book has no use for.
      schema: 'core',
      resolveKnownTags: false,
      logLevel: 'error',
    });
    // Later errors mostly follow from the first.
    const error = document.errors[0] ?? silentFault(document);
    refuseSplitBrackets(document, text, placeAt, error);
    if (error) {
      const place = placeAt(error.pos);
      const hint = hintFor(error, text.split('\n')[place.line - 1] ?? '');
      throw new Problem('bad-yaml', `this is not valid YAML: ${error.message}`, { place, hint });
    }
    refuseLostHash(document, text, placeAt);
    keepAsTyped(document);
    warnOfThousands(document, placeAt, report);
    const data = toData(() => document.toJS({ maxAliasCount: MAX_ALIASES })) ?? {};
    return {
      data,
      placeOf: (path) => placeAt(rangeOf(document.contents, path)),
      written: () => written(document),
    };
  });
}

/** Text copied from a web page has no-break spaces where YAML needs plain ones: in indents, and after a key. */
const plainSpaces = (text: string): string =>
  text.replace(/^[ \u00a0-]*(?:[\p{L}\d_-]+:[ \u00a0]+)?/gmu, (lead) => lead.replaceAll('\u00a0', ' '));

/** Text such as `!important` or `*bold*` parses as a tag or an alias, and its words would be lost. */
function silentFault(document: Document): YAMLError | undefined {
  let fault: YAMLError | undefined = document.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
  const anchors = new Set<string | undefined>();
  visit(document, {
    Value: (_, { anchor }) => void anchors.add(anchor),
    Alias(_, { source, range }) {
      if (anchors.has(source) || !range) return;
      fault ??= new YAMLParseError([range[0], range[1]], 'BAD_ALIAS', `no earlier anchor is &${source}`);
    },
  });
  return fault;
}

/** In `{ best: max(d6, d8) }`, YAML ends the value at the comma. `error` is one that this may have caused. */
function refuseSplitBrackets(
  document: Document,
  text: string,
  placeAt: (range: number[]) => Place,
  error?: YAMLError,
): void {
  visit(document, {
    Map(_, { flow, items }) {
      for (const [index, { value }] of flow ? items.entries() : []) {
        if (!isScalar(value) || value.type !== 'PLAIN' || !value.range || !isUnclosed(`${value.source}`))
          continue;
        const [start, end] = value.range;
        const pieces = text.slice(start, start + 500).split(/(?=[,}\n])/);
        const length = pieces.findIndex((_, last) => !isUnclosed(pieces.slice(0, last + 1).join('')));
        const whole = pieces
          .slice(0, length + 1)
          .join('')
          .trim();
        const isLost =
          items[index + 1]?.value === null ||
          (error && error.pos[0] >= end && error.pos[0] < start + whole.length);
        if (length < 1 || !isLost) continue;
        throw new Problem('bad-yaml', 'inside { }, YAML ends this value at its first comma', {
          place: placeAt([start, start + whole.length]),
          hint: `put the value in quotes: ${whole.includes('"') ? `'${whole}'` : `"${whole}"`}`,
        });
      }
    },
  });
}

const isUnclosed = (text: string): boolean => text.split('(').length > text.split(')').length;

/** In `accent: #7a1f1f` and `title: Zine #3`, YAML drops the # and what follows as a comment. */
function refuseLostHash(document: Document, text: string, placeAt: (range: number[]) => Place): void {
  visit(document, {
    Scalar(_, { type, value, range, source }) {
      if (type !== 'PLAIN' || !range || (value !== null && typeof value !== 'string')) return;
      const lost = value === null ? /[ \t]*#(?:\d|(?:[\da-f]{3}){1,2}[ \t]*$).*/imy : /[ \t]*#\d.*/y;
      lost.lastIndex = range[1];
      const rest = lost.exec(text)?.[0];
      if (!rest) return;
      throw new Problem('bad-yaml', `YAML takes "${rest.trim()}" for a comment`, {
        place: placeAt([range[0], range[1] + rest.length]),
        hint: `put the value in quotes: "${`${source}${rest}`.trim()}"; for a comment, put a space after the #`,
      });
    },
  });
}

/** YAML reads `edition: 1.10` as 1.1, `title: 007` as 7, and `.inf` as a number with no digits. */
function keepAsTyped(document: Document): void {
  visit(document, {
    Scalar(_, scalar) {
      if (typeof scalar.value === 'number' && !Number.isFinite(scalar.value)) scalar.value = scalar.source;
    },
    Pair(_, { key, value }) {
      if (!isScalar(key) || !isScalar(value) || typeof value.value !== 'number') return;
      if (/^(title|subtitle|edition|name)$/i.test(String(key.value))) value.value = value.source;
    },
  });
}

function written(document: Document): unknown {
  const copy = document.clone();
  visit(copy, {
    Scalar(key, scalar) {
      if (key !== 'key' && MARKED_NUMBER.test(scalar.source ?? '')) scalar.value = scalar.source;
    },
  });
  return copy.toJS({ maxAliasCount: MAX_ALIASES });
}

/** Much of the world writes fifteen hundred as 1.500, and nobody needs that last zero for one and a half. */
function warnOfThousands(document: Document, placeAt: (range: number[]) => Place, report: Report): void {
  visit(document, {
    Scalar(_, { value, source = '', range }) {
      if (typeof value !== 'number' || !range || !/^[1-9]\d{0,2}\.\d\d0$/.test(source)) return;
      const hint = `write ${source.replace('.', '')} or ${value}`;
      report.warn(placeAt(range), 'two-readings', `YAML reads ${source} as ${value}`, hint);
    },
  });
}

function toData(convert: () => unknown): unknown {
  let data: unknown;
  try {
    data = convert();
  } catch (error) {
    if (/alias count/.test(messageOf(error))) {
      throw new Problem('limit', `this passes the limit of ${MAX_ALIASES} YAML aliases`, {
        hint: 'use fewer *aliases',
      });
    }
    throw new Problem('bad-yaml', messageOf(error), { hint: 'if a value starts with *, put it in quotes' });
  }
  checkDepth(data, 0);
  return data;
}

function checkDepth(data: unknown, depth: number): void {
  if (typeof data !== 'object' || data === null) return;
  if (depth >= MAX_DEPTH) {
    throw new Problem('limit', `this passes the limit of ${MAX_DEPTH} levels of nesting`, {
      hint: 'put fewer lists and groups inside each other',
    });
  }
  for (const part of Object.values(data)) checkDepth(part, depth + 1);
}

/** The value on a line, if it starts with a character that is special in YAML and so needs quotes. */
function unquotedValue(line: string): string | undefined {
  const bare = line.replace(/\s+#.*|\s+$/, '');
  const whole = /^\s*(?:- +|(?:- +)?[^:{[]+: +)([@%`*!].*|\{[^:]*\}.+)$/.exec(bare);
  return (whole ?? /[:,[] *([@%`*!][^,}\]]*?) *[,}\]]/.exec(bare))?.[1];
}

function hintFor(error: YAMLError, line: string): string {
  if (line.startsWith('```')) return 'remove the lines that start with ```: they belong to Markdown';
  const value = unquotedValue(line);
  if (value) return `a value that starts with ${value[0]} must be put in quotes: "${value}"`;
  if (error.code === 'TAB_AS_INDENT' || /^\s*\t/.test(line)) return 'indent with spaces, not tabs';
  if (error.code === 'DUPLICATE_KEY') return 'this name is set twice: remove or rename one';
  if (/: .*: /.test(line) && !line.includes('{')) return 'text that holds a colon must be put in quotes';
  return 'check the indentation here and on the line above, and that every quote and bracket is closed';
}

function rangeOf(root: unknown, path: readonly PropertyKey[]): number[] {
  let node = root;
  let range = (isNode(node) && node.range?.slice(0, 1)) || [];
  for (const key of path) {
    const same = (typed: unknown): boolean => String(typed).toLowerCase() === String(key).toLowerCase();
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && same(item.key.value))
      : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    // A nested block starts on the next line, so its key is the better position to report.
    const marker = pair && !(isScalar(node) && node.value !== null) ? pair.key : node;
    if (!isNode(marker)) break;
    range = marker.range ?? range;
  }
  return range;
}
