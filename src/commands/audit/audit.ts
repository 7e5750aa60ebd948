import { type Book, type LoadOptions, loadEditions } from '../../book/load.js';
import { type Diagnostic, hasErrors, type Place } from '../../diagnostics/diagnostic.js';
import { prepare } from '../../formats/prepare.js';
import { Cache } from '../../render/cache.js';
import type { RuleSource } from '../../rules/source.js';
import { type Finding, Judge } from './judge.js';
import { ruleTargets } from './rule-targets.js';
import { type Scalar, type Target, withChange } from './target.js';
import { type Untied, untiedNumbers } from './untied.js';
import { columnTargets, valueTargets } from './value-targets.js';

/** The result of changing one value or rule in rules.yaml. */
export interface Trial extends Place, Finding {
  name: string;
  from: Scalar;
  to: Scalar;
}

export interface Audit {
  book: string;
  passed: boolean;
  /** Errors in the unchanged book. If there are any, no change is tried. */
  diagnostics: Diagnostic[];
  rules: Trial[];
  untied: Untied[];
}

export const isNoticed = ({ verdict }: Trial): boolean => verdict === 'caught' || verdict === 'followed';

export async function auditBook(
  location: string,
  options: LoadOptions,
  progress: (step: string) => void,
): Promise<Audit> {
  const books = await loadEditions(location, options);
  const [first] = books as [Book];
  const name = books.length > 1 ? first.folderName : first.name;
  const cache = new Cache();
  const editions = books.map((book) => prepare(book, { progress, cache }));
  const { diagnostics = [] } = editions.find((edition) => hasErrors(edition.diagnostics)) ?? {};
  if (diagnostics.length > 0 || !first.rules)
    return { book: name, passed: false, diagnostics, rules: [], untied: [] };

  const judges = editions.map((edition) => ({
    source: edition.book.rules as RuleSource,
    judge: new Judge(edition, cache),
  }));
  const { yaml, collections = {} } = first.rules;
  const plain = Object.fromEntries(
    Object.entries(yaml.data.values).filter(([key]) => !Object.hasOwn(collections, key)),
  );
  const targets = [
    ...valueTargets(plain, ['values']),
    ...columnTargets(first.rules),
    ...ruleTargets(yaml.data),
  ];
  const rules = targets.map((target, index) => {
    progress(`${name}: changing ${target.name} (${index + 1} of ${targets.length})`);
    // It is enough that one edition notices.
    return judges.reduce<Trial | undefined>(
      (earlier, { source, judge }) =>
        earlier && isNoticed(earlier) ? earlier : trialOf(target, source, judge),
      undefined,
    ) as Trial;
  });
  const untied = new Map(
    editions
      .flatMap(({ documents }) =>
        untiedNumbers(
          documents,
          targets.filter(({ any }) => !any),
        ),
      )
      .map((one) => [JSON.stringify(one), one]),
  );
  return { book: name, passed: rules.every(isNoticed), diagnostics: [], rules, untied: [...untied.values()] };
}

/** Tries each change until one does not crash or, if `any` will do, until one is noticed. */
function trialOf({ name, path, value, changes, any }: Target, source: RuleSource, judge: Judge): Trial {
  const { yaml } = source;
  const about = { name, ...yaml.placeOf(path), from: value };
  const missed: Trial[] = [];
  for (const change of changes) {
    const rules = { ...source, yaml: { ...yaml, data: withChange(yaml.data, change) } };
    const finding = judge.verdictOn(rules, path[0] === 'values' ? name : undefined);
    const trial = { ...about, to: change[0]?.to ?? value, ...finding };
    if (any ? isNoticed(trial) : trial.verdict !== 'crashed') return trial;
    missed.push(trial);
  }
  return (
    missed.find(({ verdict }) => verdict === 'nothing') ??
    missed[0] ?? { ...about, to: value, verdict: 'nothing' }
  );
}
