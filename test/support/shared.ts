const closers: (() => Promise<void>)[] = [];

/** Gives one thing to all the tests of a file. It is made on first use, and closed when the file ends. */
export function oneForEachFile<Made>(make: () => Made): () => Made {
  let made: Made | undefined;
  async function close() {
    const closing = made;
    made = undefined;
    await (await closing).close();
  }
  return () => {
    if (!made) {
      made = make();
      closers.push(close);
    }
    return made;
  };
}

export const closeAll = () => Promise.all(closers.splice(0).map((close) => close()));
