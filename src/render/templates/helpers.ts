import Handlebars from 'handlebars';
import type { ElementContent } from 'hast';
import type { Place } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import { suggest } from '../../diagnostics/suggest.js';
import { tidyTable } from '../../html/tidy-table.js';
import { humanize } from '../../locale/casing.js';
import type { Around } from '../../markdown/directives/directive.js';
import { tableElement } from '../../markdown/directives/table-element.js';
import { DIE_OPTIONS, readDie } from '../../markdown/symbols/die.js';
import { ICON_OPTIONS, readIcon } from '../../markdown/symbols/icon.js';
import { checkTyped } from '../../rules/checks/typed.js';
import { answerFor, type Fact } from '../../rules/fact.js';
import { countOf, formatData, readFormat } from '../../rules/format.js';
import { pointsOf } from '../../rules/inputs.js';
import { printed } from '../../rules/mention.js';
import { type Attributes, ask, readQuery } from '../../rules/query.js';
import type { Rules } from '../../rules/rules.js';
import { buildTable, mentionsIn, TABLE_OPTIONS } from '../../rules/tables/table.js';
import type { Data } from '../../schema/data.js';
import { dig, isGroup, pathOf } from '../../schema/data.js';
import type { RenderContext } from '../context.js';
import { toHtml } from '../page-shell.js';
import { cssValue } from '../styles/css.js';
import { Figure, figureOf, readerText } from './figure.js';
import { page } from './page-helper.js';
import { LOOKUP, PRINT } from './strict-names.js';

export interface HelperCall {
  args: unknown[];
  attributes: Attributes;
  place: Place;
  /** The text on either side of the call. */
  around(): Around;
  context: RenderContext;
  rules: Rules;
  /** Gives finished HTML its place in the template. */
  slot(nodes: ElementContent[]): Handlebars.SafeString;
}

export type Helper = (call: HelperCall) => unknown;

/** The name may come first, or as `of=`, as in the text. */
const withName = (name: unknown, attributes: Attributes): Attributes =>
  name === undefined ? attributes : { of: String(name), ...attributes };

function factFor(name: unknown, { attributes: { as, digits: _, ...asked }, rules }: HelperCall): Fact {
  const fact = ask(readQuery(rules, withName(name, asked), []));
  return as === 'count' ? countOf(fact) : fact;
}

function dataOf(fact: Fact, { context, place }: HelperCall): Data | Figure {
  const mention = printed(fact, place);
  context.mentions.push(mention);
  if (fact.kind === 'data') return fact.value;
  return fact.kind === 'number' && !fact.odds ? fact.value.valueOf() : figureOf(mention);
}

/** A name that the template's own data lacks is asked of the rules. */
function lookUp(call: HelperCall): unknown {
  const [base, name, typed] = call.args as [Data | undefined, string, string];
  if (typed.startsWith('@') && base === undefined) {
    throw new Problem('unknown-name', `there is no "${typed}" here`, {
      hint: suggest(typed, ['@index', '@key', '@first', '@last', '@root']),
    });
  }
  const path = pathOf(name);
  const own = name === '' ? base : dig(base, path);
  if (own !== undefined) return own;
  if (path.at(-1) === 'length') {
    const measured = lookUp({ ...call, args: [base, path.slice(0, -1).join('.'), typed] });
    if (Array.isArray(measured) || typeof measured === 'string') return measured.length;
  }
  const depth = path.findIndex((_, index) => dig(base, path.slice(0, index + 1)) === undefined);
  const holder = dig(base, path.slice(0, depth));
  const names = isGroup(holder)
    ? Object.keys(holder).map((key) => [...path.slice(0, depth), key].join('.'))
    : [];
  if (depth === 0 && typed === '') {
    if (call.rules.knows(path[0] as string)) return dataOf(call.rules.fact(name), call);
    names.push(...call.rules.names().map((known) => known.name));
  }
  throw new Problem('unknown-name', `there is no "${typed || name}" here`, { hint: suggest(name, names) });
}

function numberIn(given: unknown): number {
  const number = Number(String(given).replace('−', '-'));
  if (Number.isFinite(number)) return number;
  throw new Problem('not-a-number', `"${given}" is not a number`, { hint: 'give add only numbers' });
}

const symbolHelper =
  (name: string, read: typeof readIcon, options: string[]): Helper =>
  ({ args, attributes, place, context }) => {
    const stray = Object.keys(attributes).find((key) => !options.includes(key));
    if (stray)
      throw new Problem('bad-option', `${name} has no option "${stray}"`, { hint: suggest(stray, options) });
    if (args.length > 1) {
      throw new Problem('bad-option', `${name} takes one argument, and is given ${args.length}`, {
        hint: 'write {{icon "crossed-swords"}} or {{die 17 sides=20}}',
      });
    }
    return context.symbols.markFor(read(String(args[0] ?? ''), attributes, place));
  };

export const HELPERS: Record<string, Helper> = {
  [LOOKUP]: lookUp,
  [PRINT]({ args: [shown, medium], context: { language } }) {
    if (shown instanceof Handlebars.SafeString) return shown;
    const isCompound = typeof shown === 'object' && shown !== null && !(shown instanceof Figure);
    if (medium === 'css') return cssValue(isCompound ? formatData(shown as Data) : String(shown ?? ''));
    if (isCompound) return formatData(shown as Data, { language });
    return medium === 'attribute' ? String(shown ?? '') : readerText(shown, language);
  },
  value(call) {
    const fact = factFor(call.args[0], call);
    const asked = readFormat(call.attributes);
    const format = asked.as === 'count' ? {} : asked;
    const mention = printed(fact, call.place, format);
    call.context.mentions.push(mention);
    return figureOf(mention, format);
  },
  is(call) {
    const { args, place, rules, context } = call;
    const [text, fact] = [readerText(args[0], rules.language), factFor(args[1], call)];
    const hint = 'change the text, or use {{value}} to follow the rules';
    context.mentions.push(checkTyped({ ...call.around(), text, place, hint }, fact, rules, context.report));
    return text;
  },
  fact: (call) => dataOf(factFor(call.args[0], call), call),
  table({ args, attributes, rules, context, place }) {
    const table = buildTable(readQuery(rules, withName(args[0], attributes), [...TABLE_OPTIONS, 'caption']));
    for (const mention of mentionsIn(table, place)) context.mentions.push(mention);
    const element = tableElement(table, attributes.caption);
    tidyTable(element);
    return new Handlebars.SafeString(toHtml(element));
  },
  page,
  icon: symbolHelper('icon', readIcon, ICON_OPTIONS),
  die: symbolHelper('die', readDie, DIE_OPTIONS),
  format({ args: [data], attributes, context: { language } }) {
    const format = { ...readFormat(attributes), language };
    if (data instanceof Figure) return data;
    if (typeof data !== 'number') return formatData(data as Data, format);
    const fact = { name: '', inputs: {}, uses: [], ...answerFor(data) };
    return figureOf({ fact, text: formatData(data, format) }, format);
  },
  range: ({ args }) =>
    args.length === 2 && Number(args[1]) < Number(args[0])
      ? []
      : pointsOf({ name: 'range', range: { min: -Infinity, max: Infinity } }, args.join('..')),
  add: ({ args }) => args.reduce<number>((sum, number) => sum + numberIn(number), 0),
  equal: ({ args: [a, b] }) => String(a) === String(b),
  join: ({ args, context }) =>
    Figure.of(args.join(''), args.map((part) => readerText(part, context.language)).join('')),
  caption: ({ args: [name, ...labels] }) => labels.find(Boolean) ?? humanize(String(name)),
};
