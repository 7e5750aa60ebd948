/** Pictures are worked on two at a time. One that is larger than this has the memory to itself. */
const LARGE_PIXELS = 30e6;

const lanes: Promise<unknown>[] = [Promise.resolve(), Promise.resolve()];

/** Does the work on a picture when its turn comes. All the builds of one process share the queue. */
export function inTurn<T>(pixels: number, work: () => Promise<T>): Promise<T> {
  const taken = lanes.splice(0, pixels > LARGE_PIXELS ? lanes.length : 1);
  const result = Promise.all(taken).then(work);
  const done = result.then(
    () => {},
    () => {},
  );
  lanes.push(...taken.map(() => done));
  return result;
}
