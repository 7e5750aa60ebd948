// A folder with no manifest: version 0.1 wrote none, and a copy may lose it. Its files are known by their content.
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { readFactsFile } from '../../formats/record/facts-file.js';
import { hashOfFile, type Manifest } from './manifest.js';

/** Files that are copied together get nearly the same time. */
const SLACK_MS = 5_000;

function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function manifestOfUnmarked(folder: string, book: string): Manifest {
  const manifest: Manifest = new Map();
  const bytesOf = (name: string): Buffer | undefined =>
    orNothing(() => readFileSync(path.join(folder, name)));
  const savedAt = (name: string): number =>
    orNothing(() => statSync(path.join(folder, name)).mtimeMs) ?? Infinity;
  // A build wrote facts.json last, or the errata's PDF. A program that saves a PDF changes the second of its ids.
  const isEdited = (name: string, bytes: Buffer): boolean =>
    savedAt(name) > savedAt(/-errata\.\w+$/.test(name) ? `${book}-errata.pdf` : 'facts.json') + SLACK_MS ||
    (name.endsWith('.pdf') &&
      !/\/ID *\[ *(<\w+>) *\1/.test(bytes.toString('latin1', bytes.lastIndexOf('/ID'))));
  const adopt = (name: string, isBuilt: (bytes: Buffer) => boolean): void => {
    const bytes = bytesOf(name);
    if (bytes && isBuilt(bytes)) manifest.set(name, isEdited(name, bytes) ? '' : hashOfFile(name, bytes));
  };
  const holding = (mark: string) => (bytes: Buffer) => bytes.includes(mark);
  const isPdf = holding('(Rulepress)');

  adopt(`${book}-errata.pdf`, isPdf);
  adopt(`${book}-errata.md`, () => manifest.has(`${book}-errata.pdf`));
  const record = orNothing(() => readFactsFile(path.join(folder, 'facts.json')));
  if (record?.book === book) adopt('facts.json', () => true);

  const handouts = ['kit', ...Object.keys(record?.book === book ? record.handouts : {})];
  for (const name of handouts) adopt(`handouts/${path.basename(name)}.pdf`, isPdf);
  for (const ending of ['', '-booklet', '-press', '-press-cover']) adopt(`${book}${ending}.pdf`, isPdf);
  adopt(`${book}.html`, holding('<meta name="generator" content="Rulepress">'));
  adopt(`${book}.epub`, holding('EPUB/chapter-1'));
  for (const page of ['index.html', 'download.html']) adopt(page, holding('class="download-page"'));

  const cover = `${book}-cover.jpg`;
  const zip = bytesOf(`${book}.zip`);
  const files =
    zip && orNothing(() => unzipSync(zip, { filter: ({ name }) => /^[^/]+\.(jpg|png|html)$/.test(name) }));
  const [packed, page] = [files?.[cover], files?.['download.html'] ?? files?.['index.html']];
  if (packed && page && Buffer.from(page).includes('class="download-page"')) {
    adopt(`${book}.zip`, () => true);
    for (const picture of [cover, `${book}-itch.png`])
      adopt(picture, (bytes) => bytes.equals(files?.[picture] ?? new Uint8Array()));
  }
  return manifest;
}
