import { spellRange } from '../../dice/range.js';
import { hasClass } from '../../html/elements.js';
import { coverageOf, shareCovered } from './coverage.js';
import { asksToRoll, type RollTable } from './find.js';
import { rangesOf } from './layout.js';

/** Marks, for the web edition's roller, each table that is rolled on, if every roll finds exactly one entry. */
export function markRollTables(rollTables: readonly RollTable[]): void {
  for (const rollTable of rollTables) {
    const { layouts, die, entries, misnamed, named, manner } = rollTable;
    const table = layouts[0]?.table;
    // A roller has one die for a table, and looks no further than that table.
    if (!table || layouts.length > 1 || table.properties.dataDie || misnamed || manner.isUnread) continue;
    if (hasClass(table, 'no-roll') || !(named || asksToRoll(table))) continue;
    const { gaps, overlaps } = coverageOf(rollTable);
    if (gaps.length + overlaps.length > 0 || shareCovered(die, entries) < 1) continue;
    table.properties.dataDie = die.notation;
    // A row that the dice cannot reach is there for a modifier, whether or not the text names one.
    const isBeyond = rangesOf(entries).some(({ min, max }) => min > die.max || max < die.min);
    table.properties.dataModifier = manner.modifier ?? (isBeyond ? '' : undefined);
    for (const { cell, ranges } of entries) cell.properties.dataRolls = ranges.map(spellRange).join(' ');
  }
}
