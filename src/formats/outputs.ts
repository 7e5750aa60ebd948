/** Finished files, by their path within the book's output folder. */
export type Outputs = Map<string, Uint8Array | string>;
