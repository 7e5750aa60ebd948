// The settings at the head of a Markdown file.
import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';

const FENCED = /^(---|\+\+\+)[ \t]*\n((?:[^\n]*\n)*?)\1[ \t]*(?:\n|$)/;
const SETTING = /^([\w"'][\w "'.-]*(:(\s|$)|=)|[\s#[\]]|- |$)/;

/** A file may also open with a rule and have another further down, with prose between. */
function find(text: string): RegExpExecArray | undefined {
  const found = FENCED.exec(text.slice(0, 100_000));
  const lines = found?.[2]?.split('\n').filter((line) => line.trim() !== '');
  const isSettings =
    lines?.every((line) => SETTING.test(line)) &&
    (lines.length === 0 || lines.some((line) => /^[\w"']/.test(line)));
  return (isSettings && found) || undefined;
}

export const frontMatterLength = (text: string): number => find(text)?.[0].length ?? 0;

export const hasFrontMatter = (text: string): boolean => frontMatterLength(text) > 0;

/** Names are in lower case. */
export type Properties = Readonly<Record<string, unknown>>;

const BREW_METADATA = /^\s*```metadata[ \t]*\n([\s\S]{0,100000}?)^```/my;
const PLAIN_SETTING = /^([\w-]+)[ \t]*[:=][ \t]*(["']?)(.*?)\2[ \t]*$/gm;

/** These settings are mostly for other tools, so the plain ones are read even if the rest has errors. */
export function readProperties(typed: string, format: 'yaml' | 'toml'): Properties {
  let read: unknown;
  try {
    read = format === 'yaml' ? parseYaml(typed, { schema: 'failsafe', logLevel: 'error' }) : parseToml(typed);
  } catch {
    read = Object.fromEntries([...typed.matchAll(PLAIN_SETTING)].map(([, key, , value]) => [key, value]));
  }
  return Object.fromEntries(Object.entries(read ?? {}).map(([key, value]) => [key.toLowerCase(), value]));
}

/** A file's front matter, or else a brew's `metadata` fence. */
export function propertiesOf(text: string): Properties {
  const [, fence, settings] = find(text) ?? [];
  return readProperties(
    settings ?? new RegExp(BREW_METADATA).exec(text)?.[1] ?? '',
    fence === '+++' ? 'toml' : 'yaml',
  );
}

/** The first of some properties that holds one piece of text. */
export const textIn = (properties: Properties, ...names: string[]): string | undefined =>
  names
    .map((name) => properties[name])
    .map((value) => (value === undefined || typeof value === 'object' ? '' : `${value}`.trim()))
    .find((value) => !/^(|~|null)$/.test(value));

/** The other addresses that a site or a vault gives to a file. */
export function aliasesOf(text: string): string[] {
  if (!/^(permalink|redirect_from|aliases) *[:=]/m.test(text)) return [];
  const { permalink, redirect_from, aliases } = propertiesOf(text);
  return [permalink, redirect_from, aliases]
    .flat()
    .filter((alias): alias is string => typeof alias === 'string' && alias !== '');
}
