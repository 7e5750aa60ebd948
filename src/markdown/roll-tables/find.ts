import type { Element, Nodes } from 'hast';
import type { Range } from '../../dice/range.js';
import { childElements, hasClass, headingDepth } from '../../html/elements.js';
import { shareCovered } from './coverage.js';
import { type Die, diceIn, sameRange, usualDie } from './die.js';
import { introductionOf, type Lead, modifies, type Naming } from './introduction.js';
import { type Entry, type Layout, layoutsOf, rangesOf, saysRoll } from './layout.js';
import { type Manner, mannerOf } from './manner.js';
import { extentOf, zeroAs } from './rolls.js';

export interface RollTable {
  /** More than one where a long table was typed in pieces. */
  layouts: Layout[];
  /** The die that the entries are written for. */
  die: Die;
  entries: Entry[];
  /** The total may fall outside the die's own range. */
  modified: boolean;
  vague: boolean;
  /** The text names a die for it, or its header says to roll. Otherwise its numbers only happen to fit one. */
  named: boolean;
  manner: Manner;
  /** Where the text names another die than the entries are for. */
  misnamed?: Naming;
}

interface Candidate extends Lead {
  layouts: [Layout, ...Layout[]];
}

/** The author has said that this is a roll table, whatever its headings are. */
export const asksToRoll = (table: Element): boolean => hasClass(table, 'roll');

const MAX_FACES = 10_000;
const entriesOf = ({ layouts }: Candidate): Entry[] => layouts.flatMap(({ entries }) => entries);

/** Whether this table continues an earlier one: it has the same heading, and its numbers follow on. */
function continues(layout: Layout, earlier: Candidate): boolean {
  const [{ heading, table }] = earlier.layouts;
  if (table === layout.table || heading !== layout.heading) return false;
  const [before, now] = [extentOf(rangesOf(entriesOf(earlier))), extentOf(rangesOf(layout.entries))];
  const [named] = diceIn(heading);
  if (!named) return now.min === before.max + 1;
  return (
    before.max < named.die.max && now.min > before.min && now.min > named.die.min && now.max > before.max
  );
}

/** Every table below `root` that has a column of ranges. */
function candidatesIn(root: Nodes): Candidate[] {
  const found: Candidate[] = [];
  let [above, sections, latest]: [Element[], Element[], Candidate[]] = [[], [], []];
  const visit = (node: Element): void => {
    if (node.tagName === 'table') {
      latest = layoutsOf(node, asksToRoll(node)).map((layout) => {
        const begun = latest.find((earlier) => continues(layout, earlier));
        if (begun) begun.layouts.push(layout);
        else found.push({ layouts: [layout], above, sections });
        return begun ?? (found.at(-1) as Candidate);
      });
      above = [];
    } else if (headingDepth(node) > 0) {
      above = [node];
      sections = [node, ...sections.filter((outer) => headingDepth(outer) < headingDepth(node))];
    } else if (node.tagName === 'summary') above = [node];
    else if (node.tagName === 'p') above = [node, ...above.slice(0, 1)];
    else {
      if (/^([uod]l|pre|hr)$/.test(node.tagName)) above = [];
      for (const child of childElements(node)) visit(child);
    }
  };
  for (const child of childElements(root)) visit(child);
  return found;
}

/** Reads a 0 as the highest face where the entries stop just short of it. */
function withZeroRead(entries: Entry[]): Entry[] {
  const { min, max } = extentOf(rangesOf(entries));
  const wraps = min === 0 && (max === 9 || max === 99) && !isOpen(entries);
  return wraps ? entries.map((entry) => ({ ...entry, ranges: zeroAs(max + 1, entry.ranges) })) : entries;
}

const isOpen = (entries: Entry[]): boolean =>
  rangesOf(entries).some(({ min, max }) => max - min === Infinity);

/** Thresholds (10+, 15+, 20+), and the first digit of a two-dice lookup (1, 1, 1, 2, 2, 2), repeat by design. */
function repeatsByDesign(entries: Entry[]): boolean {
  const ranges = rangesOf(entries);
  return (
    ranges.filter(({ max }) => max === Infinity).length > 1 ||
    ranges.filter(({ min }) => min === -Infinity).length > 1 ||
    (ranges.length > 3 && new Set(ranges.map(({ min }) => min)).size <= ranges.length / 2)
  );
}

/** The rows and columns of a grid each give one digit of a d66 or a d100. */
const isDigitGrid = (die: Die, entries: Entry[]): boolean =>
  /^d(66+|100)$/.test(die.notation) &&
  !sameRange(die, extentOf(rangesOf(entries))) &&
  entries.length <= 10 &&
  entries.every(({ results }) => results.length >= 6);

/** Picks a named die that fits; else the common die that spans the entries, unless the named die may be meant. */
function dieFor(extent: Range, named: Die[], adjusted: boolean): Die | undefined {
  const [nearest] = named;
  const fitting = named.find((die) => sameRange(die, extent));
  // Rows from 2 to 8 under "d8" lack a 1, and are not for 2d4.
  const mayBeNamed = nearest && (adjusted || (extent.max === nearest.max && extent.min > nearest.min));
  return fitting ?? (mayBeNamed ? nearest : (usualDie(extent) ?? nearest));
}

/** The share of a die's faces that a table must cover to count as a roll table. Weaker evidence needs more. */
function leastCovered({ heading, columns }: Layout, namedFirmly: boolean): number {
  if (diceIn(heading).length > 0 && columns[0] === 0) return 0.3;
  return namedFirmly || /roll/i.test(heading) ? 0.5 : 0.75;
}

function recognise(candidate: Candidate): RollTable | undefined {
  const { layouts } = candidate;
  const [{ table, heading, heads }] = layouts;
  const entries = withZeroRead(entriesOf(candidate));
  if (repeatsByDesign(entries)) return undefined;

  const headed = diceIn(heading).map(({ die }) => ({ die, node: heads[0] ?? table, firm: true }));
  const introduction = introductionOf(table, candidate, headed.length > 0);
  const namings = [...headed, ...introduction.namings].filter(({ die }) => die.max <= MAX_FACES);
  const told = mannerOf(heading, introduction.sentences);
  // The author's mark says that the header has the whole roll.
  const manner = told.isUnread && asksToRoll(table) && headed.length > 0 ? mannerOf(heading, []) : told;
  const named = manner.die && manner.die.max <= MAX_FACES ? [manner.die] : namings.map(({ die }) => die);
  if (named[0] && isDigitGrid(named[0], entries)) return undefined;

  const extent = extentOf(rangesOf(entries));
  const shifted = isOpen(entries) || modifies(heading);
  const adjusted = shifted || introduction.modified || manner.die !== undefined;
  const die = isOpen(entries) ? named[0] : dieFor(extent, named, adjusted);
  const firm = namings.filter((naming) => naming.firm);
  if (!die || shareCovered(die, entries) < leastCovered(layouts[0], firm.length > 0)) return undefined;

  const beyond = extent.min < die.min || extent.max > die.max;
  const modified = shifted || beyond || (adjusted && !sameRange(die, extent));
  const vague = layouts.some((layout) => layout.vague);
  const agrees = (node: Element): boolean =>
    namings.some((other) => other.node === node && sameRange(other.die, die));
  const misnamed = adjusted || vague ? undefined : firm.find(({ node }) => !agrees(node));
  return {
    layouts,
    die,
    entries,
    modified,
    misnamed,
    vague,
    manner,
    named:
      named.some((one) => sameRange(one, die)) ||
      (adjusted ? named.includes(die) : named.length === 0 && saysRoll(heading)),
  };
}

export const findRollTables = (root: Nodes): RollTable[] =>
  candidatesIn(root).flatMap((candidate) => recognise(candidate) ?? []);
