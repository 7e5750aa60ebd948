// Readies roll tables for the page's script: which are rolled, which cells make an entry, and where an entry leads.
import type { Element } from 'hast';
import { h } from 'hastscript';
import type { Report } from '../../diagnostics/report.js';
import { inRange, parseRange } from '../../dice/range.js';
import { childElements, eachElement, wordsOf } from '../../html/elements.js';
import { gridOf, rowsOf, transpose } from '../../html/grid.js';
import { humanize } from '../../locale/casing.js';
import { type Document, placeOf } from '../../markdown/document.js';
import { isKind, meaningOf } from '../../markdown/meaning.js';
import { diceIn } from '../../markdown/roll-tables/die.js';
import { asksToRoll, findRollTables } from '../../markdown/roll-tables/find.js';
import { type Layout, layoutsOf } from '../../markdown/roll-tables/layout.js';
import { markRollTables } from '../../markdown/roll-tables/mark.js';
import type { Mechanic } from '../../rules/mechanic.js';
import { AGAIN } from '../../rules/rolls/table-rows.js';
import type { Rules } from '../../rules/rules.js';

/** Without its meaning, a table that the rules print is read as if it were typed. It shares its properties. */
const asTyped = (table: Element): Element => ({ ...table, data: undefined });

/** The table of rules.yaml whose rows these are. */
function sourceOf(table: Element, rules: Rules | undefined): Mechanic | undefined {
  const [name = '', part] = meaningOf(table)?.mentions?.[0]?.fact.name.split('.') ?? [];
  const mechanic = part === 'rows' ? rules?.mechanics.get(name) : undefined;
  return mechanic?.table && mechanic;
}

/** Marks a table as one for these dice, if they are a plain sum. */
function markFor(dice: string, table: Element): void {
  const [named] = diceIn(dice);
  if (!named || named.before || named.after) return;
  markRollTables(findRollTables({ type: 'root', children: [h('p', `Roll ${dice}.`), asTyped(table)] }));
}

/** A list from the values, printed with `rows=roll`, is a roll table. Odds by the number of rolls are not. */
function markPrinted(table: Element, above: Element[]): void {
  const cells = rowsOf(table).flatMap((row) => childElements(row));
  const isList = cells.some((cell) => cell.tagName === 'td' && /\p{L}{2}/u.test(wordsOf(cell)));
  if (!isList && !asksToRoll(table)) return;
  const children = [...(asksToRoll(table) ? [] : above), asTyped(table)];
  markRollTables(findRollTables({ type: 'root', children }));
}

function markOwn(table: Element, rules: Rules | undefined, above: Element[] = []): Mechanic | undefined {
  const source = sourceOf(table, rules);
  if (source?.table) markFor(source.table.dice, table);
  else if (isKind(table, 'table')) markPrinted(table, above);
  return source;
}

/** Says so if a table that is marked `.roll` gets no button. */
export function checkRollTables(
  { tree, ...document }: Document,
  rules: Rules | undefined,
  report: Report,
): void {
  eachElement(tree, (node) => {
    if (node.tagName !== 'table' || !asksToRoll(node) || node.properties.dataDie) return;
    const copy = copyOf(node);
    markOwn(copy, rules);
    if (copy.properties.dataDie) return;
    report.warn(
      placeOf(document, node),
      'roll-die',
      'this table is marked .roll, but no die finds exactly one of its rows on every roll',
      'name the whole roll in its header, such as 2d6kh1 or d6+Rank, and give each roll one row; or remove .roll',
    );
  });
}

/** The printed book shares a document's nodes, so marks go on a copy. */
const copyOf = (node: Element): Element => ({
  ...node,
  properties: { ...node.properties },
  children: node.children.map((child) => (child.type === 'element' ? copyOf(child) : child)),
});

/** Away from its table, an entry of several cells needs their headings. */
function nameColumns({ table, sideways, entries, heads: [head] }: Layout): void {
  const grid = sideways ? transpose(gridOf(table)) : gridOf(table);
  const headings = grid.findLast(
    (row) => row.includes(head) && !entries.some(({ cell }) => row.includes(cell)),
  );
  const several = new Set(entries.flatMap(({ results }) => (results.length > 1 ? results : [])));
  for (const row of grid)
    for (const [column, cell] of row.entries()) {
      const heading = (headings ?? grid[0])?.[column];
      if (cell && heading && several.has(cell) && !several.has(heading))
        cell.properties.dataColumn ??= wordsOf(heading);
    }
}

export class RollTables {
  /** Whether the page has any. */
  found = false;
  private readonly shown = new Set<string>();
  private readonly wanted = new Set<string>();
  private count = 0;

  /** `mayAdd` tells whether the page may hold the tables that one leads to, if the text does not print them. */
  constructor(
    private readonly rules: Rules | undefined,
    private readonly mayAdd: (name: string) => boolean,
  ) {}

  /** Changes `table`. `before` is the element just above it. */
  ready(table: Element, before?: Element): void {
    this.tie(table, markOwn(table, this.rules, before?.tagName === 'p' ? [before] : []));
  }

  /** The tables of rules.yaml that a printed row leads to, but that the text does not print. */
  unprinted(): Element[] {
    const tables: Element[] = [];
    for (const name of this.wanted) {
      const source = this.rules?.mechanics.get(name);
      if (!source?.table || this.shown.has(name)) continue;
      const rows = source.table.rows.map(({ range, text }) => h('tr', h('td', range), h('td', text)));
      const table = h('table', { ariaLabel: humanize(name) }, rows);
      markFor(source.table.dice, table);
      this.tie(table, source, true);
      tables.push(table);
    }
    return tables.length > 0 ? [h('div', { hidden: true }, tables)] : [];
  }

  /** Ties each range to the cells that say what happens, however the table is folded or turned. */
  private tie(table: Element, source: Mechanic | undefined, isAdded = false): void {
    if (!table.properties.dataDie) return;
    this.found = true;
    const keyOf = (name: string): string => `rule-${[...(this.rules?.mechanics.keys() ?? [])].indexOf(name)}`;
    table.properties.dataTable = source ? keyOf(source.name) : `${++this.count}`;
    if (source) this.shown.add(source.name);
    const layout = layoutsOf(asTyped(table), true).find(
      ({ entries }) => entries[0]?.cell.properties.dataRolls,
    );
    if (layout) nameColumns(layout);
    for (const [number, { cell, ranges, results }] of layout?.entries.entries() ?? []) {
      for (const { properties } of new Set([cell, ...results]))
        properties.dataEntry = `${properties.dataEntry ?? ''} ${number}`.trim();
      const roll = [ranges[0]?.min, ranges[0]?.max].find(Number.isFinite) ?? 0;
      const row = source?.table?.rows.find(({ range }) => {
        const rolls = parseRange(range);
        return rolls && inRange(roll, rolls);
      });
      const [first] = results;
      if (first && source && row && 'table' in row) {
        first.properties.dataLeads = keyOf(row.table);
        if (isAdded || this.mayAdd(source.name)) this.wanted.add(row.table);
      } else if (first && !source && AGAIN.test(wordsOf(first)))
        first.properties.dataLeads = table.properties.dataTable;
    }
  }
}
