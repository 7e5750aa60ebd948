/** The ways to choose 0, 1, … `most` things of `count`. */
export function binomials(count: number, most = count): bigint[] {
  const row = [1n];
  for (let taken = 1; taken <= most; taken++) {
    row.push(((row[taken - 1] as bigint) * BigInt(count - taken + 1)) / BigInt(taken));
  }
  return row;
}
