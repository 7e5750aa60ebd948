import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { messageOf, UsageError } from '../diagnostics/problem.js';

/** Finished files, by their path within the book's output folder. */
export type Outputs = Map<string, Uint8Array | string>;

/** Writes every file beside its place, and only then moves them in, so that a failure leaves the last output whole. */
export function writeOutputs(folder: string, outputs: Outputs): string[] {
  const files = [...outputs.keys()].map((name) => path.join(folder, name));
  const draftOf = (file: string): string => path.join(path.dirname(file), `.${path.basename(file)}.part`);
  const drafts: string[] = [];
  try {
    for (const [name, content] of outputs) {
      const draft = draftOf(path.join(folder, name));
      mkdirSync(path.dirname(draft), { recursive: true });
      drafts.push(draft);
      writeFileSync(draft, content);
    }
    for (const file of files) renameSync(draftOf(file), file);
    return files;
  } catch (error) {
    for (const draft of drafts) rmSync(draft, { force: true });
    throw new UsageError(
      `cannot write to ${folder}: ${messageOf(error)}`,
      'close any program that has the PDF open, or choose another folder with --out',
    );
  }
}
