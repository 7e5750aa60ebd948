import { isMap, isScalar, parseDocument } from 'yaml';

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

export function titleInFrontMatter(text: string): string | undefined {
  const [, fence, settings = ''] = find(text) ?? [];
  if (fence === '+++') return /^title\s*=\s*(["'])(.*)\1/m.exec(settings)?.[2];
  // Front matter is mostly for other tools, so its title is read even if the rest has errors.
  const { contents, errors } = parseDocument(settings, { logLevel: 'error' });
  if (errors.length > 0) return /^title:[ \t]+(["']?)(.*?)\1[ \t]*$/m.exec(settings)?.[2];
  const title = isMap(contents) ? contents.get('title', true) : undefined;
  return isScalar(title) && title.value !== null ? title.source : undefined;
}
