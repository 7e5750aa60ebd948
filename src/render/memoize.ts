/** More than one book needs, and few enough that a long preview does not fill the memory. */
const KEPT = 100;

/**
 * Keeps the latest results of a pure function for as long as the process lasts. It is for work that most books
 * share, such as that on the built-in templates. Callers must not change a result.
 */
export function memoize<Input, Result>(
  work: (input: Input) => Result,
  keyOf: (input: Input) => string = String,
): (input: Input) => Result {
  const results = new Map<string, Result>();
  return (input) => {
    const key = keyOf(input);
    const result = results.has(key) ? (results.get(key) as Result) : work(input);
    // A map keeps its order, so the first key is the one that was used longest ago.
    results.delete(key);
    results.set(key, result);
    if (results.size > KEPT) results.delete(results.keys().next().value as string);
    return result;
  };
}
