import { type Zippable, zipSync } from 'fflate';

/** The earliest date that a zip file can hold, with a day to spare for time zones. */
const ZIP_EPOCH = Date.UTC(1980, 0, 2);

/** A zip file keeps local time, so the same instant would give other bytes in another time zone. */
function zipDate(date: Date): Date {
  const utc = new Date(Math.max(+date, ZIP_EPOCH));
  return new Date(utc.toISOString().replace('Z', ''));
}

/** The files in the order given. The one named `stored` is not compressed. */
export function zip(
  files: Iterable<readonly [string, string | Uint8Array]>,
  date: Date,
  stored?: string,
): Uint8Array {
  const entries: Zippable = {};
  for (const [name, content] of files)
    entries[name] = [Buffer.from(content), name === stored ? { level: 0 } : {}];
  return zipSync(entries, { mtime: zipDate(date) });
}
