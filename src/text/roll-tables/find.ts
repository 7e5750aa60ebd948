import type { Element, Nodes } from 'hast';
import { childElements, headingDepth } from '../elements.js';
import { shareCovered } from './coverage.js';
import { type Die, diceIn, sameRange, usualDie } from './die.js';
import { introductionOf, modifies, type Naming } from './introduction.js';
import { type Entry, type Layout, layoutsOf, rangesOf } from './layout.js';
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
  /** Where the text names another die than the entries are for. */
  misnamed?: Naming;
}

export interface Candidate {
  layouts: [Layout, ...Layout[]];
  /** The paragraphs and heading just above, nearest first. */
  above: Element[];
}

const MOST_FACES = 10_000;
const entriesOf = ({ layouts }: Candidate): Entry[] => layouts.flatMap(({ entries }) => entries);

/** A table that takes up the numbers where one with the same heading left off is the rest of it. */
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
export function candidatesIn(root: Nodes): Candidate[] {
  const found: Candidate[] = [];
  let [above, latest]: [Element[], Candidate[]] = [[], []];
  const visit = (node: Element): void => {
    if (node.tagName === 'table') {
      latest = layoutsOf(node).map((layout) => {
        const begun = latest.find((earlier) => continues(layout, earlier));
        if (begun) begun.layouts.push(layout);
        else found.push({ layouts: [layout], above });
        return begun ?? (found.at(-1) as Candidate);
      });
      above = [];
    } else if (headingDepth(node) > 0 || node.tagName === 'summary') above = [node];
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
export function withZeroRead(entries: Entry[]): Entry[] {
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

export function recognise(candidate: Candidate): RollTable | undefined {
  const { layouts, above } = candidate;
  const [{ table, heading, head, columns }] = layouts;
  const entries = withZeroRead(entriesOf(candidate));
  if (repeatsByDesign(entries)) return undefined;
  const extent = extentOf(rangesOf(entries));
  const introduction = introductionOf(table, above);
  const headed = diceIn(heading).map(({ die }) => ({ die, node: head ?? table, firm: true }));
  const namings = [...headed, ...introduction.namings].filter(({ die }) => die.max <= MOST_FACES);
  const firm = namings.filter((naming) => naming.firm);
  const open = isOpen(entries);
  const adjusted = open || modifies(heading) || introduction.modified;

  const fitting = namings.find(({ die }) => sameRange(die, extent))?.die;
  const usual = open ? undefined : usualDie(extent);
  const named = (headed.length > 0 ? firm[0] : namings[0])?.die;
  // The rows and columns of a grid each give one digit of a d66 or a d100.
  if (named && !fitting && /^d(66+|100)$/.test(named.notation) && isDigitGrid(entries)) return undefined;
  const die = fitting ?? (adjusted ? undefined : usual) ?? named ?? usual;
  if (!die) return undefined;

  const beyond = extent.min < die.min || extent.max > die.max;
  const modified = open || beyond || modifies(heading) || (adjusted && !sameRange(die, extent));
  // The less that says it is a roll table, the more it must look like one.
  const least =
    headed.length > 0 && columns[0] === 0 ? 0.3 : firm.length > 0 || /roll/i.test(heading) ? 0.5 : 0.75;
  if (shareCovered(die, entries) < least) return undefined;
  const wrong = firm.filter(
    ({ node }) => !namings.some((other) => other.node === node && sameRange(other.die, die)),
  );
  const misnamed = adjusted || layouts[0].vague ? undefined : wrong[0];
  return { layouts, die, entries, modified, misnamed, vague: layouts.some(({ vague }) => vague) };
}

const isDigitGrid = (entries: Entry[]): boolean =>
  entries.length <= 10 && entries.every(({ results }) => results.length >= 6);

export const findRollTables = (root: Nodes): RollTable[] =>
  candidatesIn(root).flatMap((candidate) => recognise(candidate) ?? []);
