/**
 * The strongly connected components of a graph, by Tarjan's method: the sets of states that can each come round to
 * the others. None leads to one that is listed before it.
 */
export function componentsOf(targets: readonly (readonly number[] | undefined)[]): number[][] {
  const components: number[][] = [];
  const [reached, lowest, cursor] = [0, 0, 0].map(() => new Int32Array(targets.length)) as [
    Int32Array,
    Int32Array,
    Int32Array,
  ];
  const DONE = 2 ** 30;
  const open: number[] = [];
  let count = 0;
  for (const root of targets.keys()) {
    // A loop with its own stack, since a chain of states can be longer than the call stack is deep.
    const path = reached[root] ? [] : [root];
    for (let state = path.at(-1); state !== undefined; state = path.at(-1)) {
      if (!reached[state]) {
        reached[state] = lowest[state] = ++count;
        open.push(state);
      }
      const exits = targets[state] ?? [];
      let [index, low] = [cursor[state] as number, lowest[state] as number];
      for (; index < exits.length && reached[exits[index] as number]; index++)
        low = Math.min(low, lowest[exits[index] as number] as number);
      cursor[state] = index;
      lowest[state] = low;
      if (index < exits.length) path.push(exits[index] as number);
      else if (path.pop() !== undefined && low === reached[state]) {
        const component = open.splice(open.lastIndexOf(state));
        for (const member of component) lowest[member] = DONE;
        components.push(component);
      }
    }
  }
  return components.reverse();
}
