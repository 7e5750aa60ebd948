// Completes directives, their options and the names of the rules, in Markdown and in templates.
import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippetCompletion,
} from '@codemirror/autocomplete';
import type { DirectiveHelp, Help, NameHelp } from '../../protocol.js';

export interface Sources {
  help(): Promise<Help>;
  icons(typed: string): Promise<{ name: string; path: string }[]>;
}

export type IconCompletion = Completion & { path: string };

type Result = Promise<CompletionResult | null>;

/** A line may be a whole paragraph, and no directive is longer than this. */
const REACH = 400;
const WORD = /^[\p{L}\d_.-]*$/u;
const KINDS_TAKEN: Record<string, NameHelp['kind'][]> = {
  value: ['value', 'list', 'result'],
  is: ['value', 'list', 'result'],
  claim: ['value', 'result'],
  table: ['list', 'collection', 'roll', 'result'],
  check: ['list', 'collection', 'roll', 'result'],
  list: ['list', 'collection'],
  each: ['collection'],
};

function around({ state, pos }: CompletionContext): { before: string; after: string } {
  const { from, to } = state.doc.lineAt(pos);
  return {
    before: state.sliceDoc(Math.max(from, pos - REACH), pos),
    after: state.sliceDoc(pos, Math.min(to, pos + REACH)),
  };
}

const offer = ({ pos }: CompletionContext, typed: string, options: Completion[]): CompletionResult | null =>
  options.length > 0 ? { from: pos - typed.length, options, validFor: WORD } : null;

const asOption = ({ name, detail }: NameHelp): Completion => ({
  label: name,
  detail,
  boost: -name.split('.').length,
});

async function offerIcons({ pos }: CompletionContext, typed: string, { icons }: Sources): Result {
  const options = (await icons(typed)).map(({ name, path }): IconCompletion => ({ label: name, path }));
  return { from: pos - typed.length, options, filter: false };
}

function namesFor(directive: string, { names, choices }: Help): Completion[] {
  if (directive === 'handout') return (choices.handout ?? []).map((label) => ({ label }));
  const kinds = KINDS_TAKEN[directive] ?? ['roll', 'result'];
  return names.filter(({ kind }) => kinds.includes(kind)).map(asOption);
}

function valuesFor(key: string, directive: string, subject: NameHelp | undefined, help: Help): Completion[] {
  if (key === 'of') return namesFor(directive, help);
  const inputs = subject?.inputs ?? [];
  const input = inputs.find(({ name }) => name === key);
  if (input) return input.values.map((label, index) => ({ label, boost: -index }));
  if (/^(rows|columns)$/.test(key))
    return inputs.map(({ name, domain }) => ({ label: name, detail: domain }));
  const labels = /^(show|sort|group|where)$/.test(key)
    ? subject?.fields
    : Object.hasOwn(help.choices, key) && help.choices[key];
  return (labels || []).map((label) => ({ label, apply: /\s/.test(label) ? `"${label}"` : label }));
}

function inAttributes(
  context: CompletionContext,
  name: string,
  typed: string,
  help: Help,
): CompletionResult | null {
  const all = typed + around(context).after.replace(/\}.*/, '');
  const of = /\bof=["']?([^\s"']+)/.exec(all)?.[1];
  const subject = help.names.find((one) => one.name === of);
  const [, key, quoted, bare] = /([\p{L}\d_-]+)=(?:"([^"]*)|([^\s"]*))$/u.exec(typed) ?? [];
  if (key)
    return offer(context, (quoted ?? bare ?? '').replace(/.*\s/, ''), valuesFor(key, name, subject, help));

  const word = /(?<=^|\s)[\p{L}\d_-]*$/u.exec(typed)?.[0];
  const keys = [
    ...(subject?.inputs ?? []).map(({ name: label, domain }) => ({ label, detail: domain, boost: 1 })),
    ...(help.directives.find((one) => one.name === name)?.options ?? []).map((label) => ({
      label,
      boost: label === 'of' ? 2 : 0,
    })),
  ].filter(({ label }) => !all.split(/\s/).some((one) => one.startsWith(`${label}=`)));
  return word === undefined
    ? null
    : offer(
        context,
        word,
        keys.map((one) => ({ ...one, apply: `${one.label}=`, type: 'opener' })),
      );
}

function directiveOption({ name, colons, summary, snippet }: DirectiveHelp): Completion {
  const label = ':'.repeat(colons) + name;
  // The last field lets Tab leave the directive.
  return snippetCompletion(`${label}${snippet}#{}`, {
    label,
    detail: summary,
    type: /^[[{][\w=]*#\{\}/.test(snippet) ? 'opener' : undefined,
  });
}

export const completeText =
  (sources: Sources) =>
  async (context: CompletionContext): Result => {
    const { before } = around(context);
    const icon = /:icon\[([\w -]*)$/i.exec(before)?.[1];
    if (icon !== undefined) return offerIcons(context, icon, sources);

    const [, name, typed] = /^.*:([\w-]+)(?:\[(?:[^[\]]|\[[^[\]]*\])*\])?\{([^{}]*)$/.exec(before) ?? [];
    if (name && typed !== undefined)
      return inAttributes(context, name.toLowerCase(), typed, await sources.help());

    // Enter takes what is offered, so nothing is offered for a colon of the prose, or for the fence that ends a box.
    const [opening] = /(?<![\p{L}\d:\\]):{1,3}[a-z-]*$/u.exec(before) ?? [];
    if (!opening || !(context.explicit || /[a-z]/.test(opening))) return null;
    const startsLine = /^[\s>]*$/.test(before.slice(0, -opening.length));
    const stem = opening.replaceAll(':', '');
    const options = (await sources.help()).directives
      .filter(({ colons, name }) => (startsLine || colons === 1) && name.startsWith(stem.slice(0, 1)))
      .map(directiveOption);
    return { from: context.pos - opening.length, options };
  };

export const completeTemplate =
  (sources: Sources) =>
  async (context: CompletionContext): Result => {
    const { before } = around(context);
    const icon = /\{\{icon "([\w -]*)$/.exec(before)?.[1];
    if (icon !== undefined) return offerIcons(context, icon, sources);
    const name = /(?:\{\{(?:#each )?|[{(](?:value|fact|table|is "[^"]*") ")([\p{L}\d_.]*)$/u.exec(
      before,
    )?.[1];
    if (name !== undefined) return offer(context, name, (await sources.help()).names.map(asOption));
    const [, of, word = ''] =
      /[{(](?:value|fact|table|is "[^"]*") "([^"]+)"[^{}]* ([\p{L}\d_]*)$/u.exec(before) ?? [];
    const inputs = of ? (await sources.help()).names.find((one) => one.name === of)?.inputs : [];
    return offer(
      context,
      word,
      (inputs ?? []).map(({ name: label, domain }) => ({ label, detail: domain, apply: `${label}=` })),
    );
  };
