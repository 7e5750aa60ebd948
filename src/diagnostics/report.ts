import { type Diagnostic, hasErrors, inFileOrder, type Place } from './diagnostic.js';
import { type Insert, whereWritten } from './inserts.js';
import { Problem, type ProblemDetails } from './problem.js';
import { type Silence, withoutSilenced } from './silence.js';

const spanOf = ({ file, line, column, endLine = line, endColumn = column }: Place): Required<Place> => ({
  file,
  line,
  column,
  endLine,
  endColumn,
});

/** Collects diagnostics, so that one run tells the author everything. */
export class Report {
  private readonly found = new Map<string, Diagnostic>();
  /** Warnings to leave out, whenever they are added. */
  silences: readonly Silence[] = [];
  /** For each file, the text that it takes from others. */
  inserts = new Map<string, readonly Insert[]>();

  add(found: Diagnostic): void {
    const written = <P extends Place>(place: P): P => whereWritten(place, this.inserts.get(place.file));
    const diagnostic = { ...written(found), ...(found.related && { related: found.related.map(written) }) };
    const { file, line, column, code, message } = diagnostic;
    const key = JSON.stringify([file, line, column, code, message]);
    if (!this.found.has(key)) this.found.set(key, diagnostic);
  }

  error(place: Place, code: string, message: string, details: ProblemDetails = {}): void {
    const { place: origin, ...rest } = details;
    if (origin && origin.file !== place.file) rest.related = [{ ...place, message: 'needed here' }];
    this.add({ ...spanOf(origin ?? place), severity: 'error', code, message, ...rest });
  }

  warn(
    place: Place,
    code: string,
    message: string,
    hint: string,
    details: Pick<Diagnostic, 'related' | 'cause'> = {},
  ): void {
    this.add({ ...spanOf(place), severity: 'warning', code, message, hint, ...details });
  }

  /** Runs `work`, and reports at `place` any Problem that it throws. */
  attempt<T>(place: Place, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.error(place, error.code, error.message, error.details);
      return undefined;
    }
  }

  /** Whether this has been reported, even if it is silenced. */
  has(code: string): boolean {
    return [...this.found.values()].some((found) => found.code === code);
  }

  get failed(): boolean {
    return hasErrors([...this.found.values()]);
  }

  /** Files in the order first met, and each file from top to bottom. */
  get diagnostics(): Diagnostic[] {
    const all = withoutSilenced([...this.found.values()], this.silences);
    const files = new Map([...new Set(all.map(({ file }) => file))].map((file, order) => [file, order]));
    const order = ({ file }: Diagnostic): number => files.get(file) ?? 0;
    return all.sort((a, b) => order(a) - order(b) || inFileOrder(a, b));
  }
}
