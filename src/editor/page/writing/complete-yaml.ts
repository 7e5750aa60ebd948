// Completes the keys and values of book.yaml and rules.yaml from their schemas.
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import type { Text } from '@codemirror/state';

export interface Schema {
  $ref?: string;
  anyOf?: Schema[];
  allOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  definitions?: Record<string, Schema>;
  description?: string;
  doNotSuggest?: boolean;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  examples?: unknown[];
}

/** A schema and all that it may stand for. A list stands for its items, so only keys need be followed. */
function formsOf(schemas: readonly Schema[], root: Schema): Schema[] {
  const forms = new Set(schemas);
  for (const { $ref, anyOf = [], allOf = [], items } of forms)
    for (const form of [root.definitions?.[$ref?.split('/').at(-1) ?? ''], items, ...anyOf, ...allOf])
      if (form) forms.add(form);
  return [...forms];
}

const under = (forms: readonly Schema[], key: string, root: Schema): Schema[] =>
  formsOf(
    forms.flatMap(
      ({ properties, additionalProperties: other }) =>
        properties?.[key.toLowerCase()] ?? (typeof other === 'object' ? other : []),
    ),
    root,
  );

const indentOf = (line: string): number => line.search(/[^ -]|-\S|$/);

/** The keys of the lines that a line is indented under. */
function keysAbove(doc: Text, number: number, start: number): string[] {
  const keys: string[] = [];
  for (let [at, indent] = [number - 1, start]; at > 0 && indent > 0; at--) {
    const { text } = doc.line(at);
    const key = /^["']?([^#"':{]+)["']?:/.exec(text.slice(indentOf(text)))?.[1];
    if (!key || indentOf(text) >= indent) continue;
    keys.unshift(key);
    indent = indentOf(text);
  }
  return keys;
}

/** The keys that are open at the end of a line, with or without braces, and whether a value is due. */
function keysWithin(typed: string): { keys: string[]; isValue: boolean } | undefined {
  const open: { key?: string; isList?: boolean }[] = [{}];
  for (const [token, key] of typed.matchAll(
    /"[^"]*"?|(?<=^|[\s[{,])'[^']*'?|(?<=^|\s)#|([^\s{}[\],"]+): |[{}[\],]/g,
  )) {
    const inner = open.at(-1) as (typeof open)[number];
    if (/^(#|"[^"]*|'[^']*)$/.test(token)) return undefined;
    if (key) inner.key ??= key;
    else if (token === '{' || token === '[') open.push({ isList: token === '[' });
    else if (open.length > 1 && token === ',') inner.key = undefined;
    else if (open.length > 1 && /[}\]]/.test(token)) open.pop();
  }
  return {
    keys: open.flatMap(({ key }) => key ?? []),
    isValue: Boolean(open.at(-1)?.key ?? open.at(-1)?.isList),
  };
}

function valuesOf(forms: readonly Schema[]): Completion[] {
  const values = forms.flatMap((form) =>
    [
      form.const ?? [],
      form.enum ?? [],
      form.examples ?? [],
      form.type === 'boolean' ? [true, false] : [],
    ].flat(),
  );
  return [...new Set(values.map(String))].map((label) => ({ label }));
}

function keysOf(forms: readonly Schema[], hasColon: boolean): Completion[] {
  const known = new Map(forms.flatMap(({ properties = {} }) => Object.entries(properties)).reverse());
  return [...known]
    .filter(([, { doNotSuggest }]) => !doNotSuggest)
    .map(([label, { description }]) => ({
      label,
      detail: description,
      apply: hasColon ? label : `${label}: `,
      type: 'opener',
    }));
}

export function completeYaml(
  load: () => Promise<Schema>,
): (context: CompletionContext) => Promise<CompletionResult | null> {
  let schema: Schema | undefined;
  return async ({ state, pos, explicit }) => {
    const line = state.doc.lineAt(pos);
    const typed = line.text.slice(0, pos - line.from);
    const word = /(?<=^[ -]*|: +|[{[,] *)(?:\w[\w-]*)?$/.exec(typed)?.[0];
    const within = keysWithin(typed.slice(indentOf(typed)));
    if (word === undefined || !within || (word === '' && !explicit && !typed.endsWith(': '))) return null;
    schema ??= await load();
    const root = schema;
    const forms = [...keysAbove(state.doc, line.number, indentOf(typed)), ...within.keys].reduce(
      (outer, key) => under(outer, key, root),
      formsOf([root], root),
    );
    const options = within.isValue
      ? valuesOf(forms)
      : keysOf(forms, /^[\w-]*:/.test(line.text.slice(typed.length)));
    // A whole word needs no help, and Enter should then start a new line.
    const isWhole = within.isValue && options.some(({ label }) => label === word);
    return options.length > 0 && !isWhole ? { from: pos - word.length, options } : null;
  };
}
