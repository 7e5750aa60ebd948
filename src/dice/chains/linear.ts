import { spend } from '../limits.js';

/** The terms of one equation that are not zero. The last column, one past the unknowns, is the right-hand side. */
export type Row = Map<number, bigint>;

/** About what it costs to multiply and divide numbers of this size. */
export const costOfProduct = (a: bigint, b: bigint): number =>
  150 + (a.toString(16).length * b.toString(16).length) / 100;

/**
 * Solves equations exactly, by Bareiss's method, which keeps every number whole. Each unknown is its value over the
 * one denominator. The equations are those of a cycle that can be left, so no pivot is zero.
 */
export function solve(rows: readonly Row[]): { values: bigint[]; denominator: bigint } {
  const size = rows.length;
  const users = rows.map(() => new Set<number>());
  for (const [index, row] of rows.entries()) for (const column of row.keys()) users[column]?.add(index);
  // A row is left alone until it is needed. It then divides by the pivot that it last met.
  const met = rows.map(() => 1n);
  let pivot = 1n;
  for (const [step, top] of rows.entries()) {
    if (met[step] !== pivot)
      for (const [column, term] of top) top.set(column, (term * pivot) / (met[step] as bigint));
    pivot = top.get(step) as bigint;
    const cost = 3 * costOfProduct(pivot, pivot);
    spend(top.size * cost);
    for (const index of users[step] as Set<number>) {
      if (index <= step) continue;
      const row = rows[index] as Row;
      const factor = row.get(step) as bigint;
      for (const column of top.keys()) {
        if (!row.has(column)) row.set(column, 0n);
        users[column]?.add(index);
      }
      row.delete(step);
      spend(row.size * cost);
      for (const [column, term] of row)
        row.set(column, (term * pivot - factor * (top.get(column) ?? 0n)) / (met[index] as bigint));
      met[index] = pivot;
    }
  }
  const values: bigint[] = new Array(size);
  for (let index = size - 1; index >= 0; index--) {
    const row = rows[index] as Row;
    let rest = (row.get(size) ?? 0n) * pivot;
    for (const [column, term] of row)
      if (column > index && column < size) rest -= term * (values[column] as bigint);
    values[index] = rest / (row.get(index) as bigint);
  }
  return { values, denominator: pivot };
}
