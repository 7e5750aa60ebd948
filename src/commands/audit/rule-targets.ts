// The changes to try on the rolls, formulas, processes, tables and creation rules of rules.yaml.
import { parseRange, type Range, spellRange } from '../../dice/range.js';
import { isCondition, isOtherwise } from '../../rules/expressions/outcomes.js';
import type {
  FormulaSpec,
  OutcomeSpec,
  ProcessSpec,
  RollSpec,
  RowSpec,
  TableSpec,
} from '../../rules/expressions/schema.js';
import type { CollectionSpec, CreationSpec, RulesFile } from '../../rules/rules-schema.js';
import { type Change, otherDice, type Path, STEPS, shifted, type Target, target } from './target.js';

const MAX_NUMBERS = 3;
/** A whole number or a name, but nothing in quotes. */
const NUMBER = /"[^"]*"|'[^']*'|(@[\p{L}\d_.]+|\d+\.\d+)|(\d+)/gu;

const eachOf = <Spec>(
  specs: Record<string, Spec> = {},
  path: Path,
  targets: (spec: Spec, path: Path) => Target | Target[],
): Target[] => Object.entries(specs).flatMap(([name, spec]) => targets(spec, [...path, name]));

export const ruleTargets = ({
  data,
  rolls,
  formulas,
  processes,
  tables,
  characters,
}: RulesFile): Target[] => [
  ...eachOf<CollectionSpec>(data, ['data'], ({ derive }, path) =>
    eachOf(derive, [...path, 'derive'], expressionTarget),
  ),
  ...eachOf(rolls, ['rolls'], rollTargets),
  ...eachOf(formulas, ['formulas'], formulaTargets),
  ...eachOf(processes, ['processes'], processTargets),
  ...eachOf(tables, ['tables'], tableTargets),
  ...(characters ? creationTargets(characters, ['characters']) : []),
];

/** One of its numbers or names is moved by one, or else it is denied or added to as a whole. */
function expressionTarget(typed: string | undefined, path: Path): Target[] {
  if (typed === undefined || isOtherwise(typed)) return [];
  const parts = [...typed.matchAll(NUMBER)];
  const [numbers, names] = [2, 1].map((group) => parts.filter((part) => part[group]).slice(0, MAX_NUMBERS));
  const moved = [...(numbers ?? []), ...(names ?? [])].flatMap(({ 0: part, 2: digits, index }) =>
    STEPS.map((step) => {
      const other = digits ? Number(digits) + step : `(${part} ${step < 0 ? '-' : '+'} 1)`;
      return `${typed.slice(0, index)}${other}${typed.slice(index + part.length)}`;
    }),
  );
  const denied = isCondition(typed) || !/\d/.test(typed) ? [`not (${typed})`] : [];
  return [
    {
      ...target(path, typed, [...moved, `(${typed}) + 1`, ...denied, `(${typed}) - 1`, '"changed"']),
      any: true,
    },
  ];
}

const formulaTargets = (formula: FormulaSpec, path: Path): Target[] =>
  typeof formula === 'string'
    ? expressionTarget(formula, path)
    : [
        ...eachOf(formula.let, [...path, 'let'], expressionTarget),
        ...expressionTarget(formula.is, [...path, 'is']),
      ];

const processTargets = (process: ProcessSpec, path: Path): Target[] => [
  ...(['start', 'let', 'step'] as const).flatMap((key) =>
    eachOf(process[key], [...path, key], expressionTarget),
  ),
  ...(['until', 'steps'] as const).flatMap((key) => expressionTarget(process[key], [...path, key])),
  ...eachOf(process.outcomes, [...path, 'outcomes'], expressionTarget),
];

/** A row is given another row's result, which moves their chances, or else other words. */
function tableTargets({ dice, rows }: TableSpec, path: Path): Target[] {
  const all = Object.entries<RowSpec>(rows);
  const byRow = all.flatMap(([key, row]): Target[] => {
    const at = [...path, 'rows', Array.isArray(rows) ? Number(key) : key];
    if (typeof row === 'object' && 'result' in row && row.amount)
      return expressionTarget(row.amount, [...at, 'amount']);
    const text = typeof row === 'string' ? row : 'table' in row ? row.table : row.result;
    const more = text.replace(/\d+/, (digits) => `${Number(digits) + 1}`);
    const others = all.flatMap(([, other]) => (typeof other === 'string' ? other : [])).slice(0, 2);
    return [{ ...target(at, text, [more, `${text} (changed)`, ...others]), any: true }];
  });
  // A changed total mostly has no row, so the dice are swapped for the first row's.
  const first = Array.isArray(rows) ? undefined : parseRange(all[0]?.[0] ?? '');
  const fixed = [first?.min, first?.max].filter(Number.isFinite).map(String);
  const byDice =
    dice === undefined
      ? []
      : [
          {
            ...target([...path, 'dice'], dice, [
              ...otherDice(dice),
              ...fixed,
              ...(first ? [] : [`d${all.length}`]),
            ]),
            any: true,
          },
        ];
  return [...byDice, ...byRow];
}

function creationTargets({ check, derive }: CreationSpec, path: Path): Target[] {
  const checks = eachOf(check, [...path, 'check'], (rule, at) => {
    if (typeof rule === 'string') return expressionTarget(rule, at);
    // A rule is tied to the book if a character is at its edge, or if the text quotes its range.
    const range = target(
      [...at, 'is'],
      rule.is,
      STEPS.map((step) => shifted(rule.is, step)),
    );
    const sums = STEPS.map((step): Change => [{ path: [...at, 'of'], to: `(${rule.of}) + ${step}` }]);
    return { ...range, changes: [...range.changes, ...sums], any: true };
  });
  return [...checks, ...eachOf(derive, [...path, 'derive'], expressionTarget)];
}

function rollTargets(roll: RollSpec, path: Path): Target[] {
  const variants = [roll, ...roll.cases];
  const byVariant = variants.flatMap((variant, index) => {
    const at = index === 0 ? path : [...path, 'cases', index - 1];
    const facesMatter = Object.values(variant.outcomes ?? roll.outcomes ?? {}).some(
      (outcome) => typeof outcome !== 'string',
    );
    const dice = (['dice', 'against'] as const).flatMap((key) => {
      const typed = variant[key];
      if (typed === undefined || roll.let || /\b(if|count|and|or)\b/i.test(typed))
        return expressionTarget(typed, [...at, key]);
      return target([...at, key], typed, otherDice(typed, facesMatter));
    });
    return [...dice, ...outcomeTargets(variant.outcomes ?? {}, [...at, 'outcomes'])];
  });
  return [...eachOf(roll.let, [...path, 'let'], expressionTarget), ...byVariant];
}

function outcomeTargets(outcomes: Record<string, OutcomeSpec>, path: Path): Target[] {
  const texts = Object.entries(outcomes).filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string' && !isOtherwise(entry[1]),
  );
  const ranges = texts.filter(([, typed]) => !isCondition(typed));
  const conditions = Object.fromEntries(texts.filter(([, typed]) => isCondition(typed)));
  const byTotal = ranges.map(([name, typed]): Target => {
    const others = ranges.filter(([other]) => other !== name);
    const allShifted = STEPS.map((step) =>
      [[name, typed] as const, ...others].map(([key, text]) => ({
        path: [...path, key],
        to: shifted(text, step),
      })),
    );
    const changes = [...movedEdges(name, typed, others, path), ...allShifted];
    const denied = /^@[\w.]+$/.test(typed) ? [[{ path: [...path, name], to: `not ${typed}` }]] : [];
    return { ...target([...path, name], typed, []), changes: [...changes, ...denied] };
  });
  const byFaces = Object.entries(outcomes).flatMap(([name, outcome]) => {
    if (typeof outcome === 'string') return [];
    return (['face', 'count', 'matching', 'total'] as const).flatMap((key) => {
      const typed = outcome[key];
      if (typed === undefined || (key === 'count' && outcome.face === undefined)) return [];
      return target(
        [...path, name, key],
        typed,
        STEPS.map((step) => shifted(typed, step)),
      );
    });
  });
  return [...byTotal, ...eachOf(conditions, path, expressionTarget), ...byFaces];
}

/** Moving the edge of one range alone would leave a gap or an overlap, so its neighbour moves with it. */
function movedEdges(name: string, typed: string, others: [string, string][], path: Path): Change[] {
  const own = parseRange(typed);
  if (!own) return [];
  const edges = [
    ['max', 'min', 1],
    ['min', 'max', -1],
  ] as const;
  const changes = edges.flatMap(([edge, facing, outward]) => {
    if (!Number.isFinite(own[edge])) return [];
    const neighbour = others.find(([, text]) => parseRange(text)?.[facing] === own[edge] + outward);
    return STEPS.flatMap((step) => {
      const moved: [string, Range][] = [[name, { ...own, [edge]: own[edge] + step }]];
      if (neighbour) {
        const range = parseRange(neighbour[1]) as Range;
        moved.push([neighbour[0], { ...range, [facing]: range[facing] + step }]);
      }
      if (moved.some(([, { min, max }]) => min > max)) return [];
      return [moved.map(([key, range]) => ({ path: [...path, key], to: spellRange(range) }))];
    });
  });
  // Changes that also move a neighbour come first, since no roll may reach an outer edge.
  return changes.sort((a, b) => b.length - a.length);
}
