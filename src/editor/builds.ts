import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { loadEditions } from '../book/load.js';
import { build, cacheIn } from '../commands/build/build.js';
import { type Diagnostic, hasErrors } from '../diagnostics/diagnostic.js';
import { UsageError } from '../diagnostics/problem.js';
import { DEFAULT_FORMATS, DEFAULT_OUT, type Format, RELEASE_FORMATS } from '../formats/formats.js';
import { prepare } from '../formats/prepare.js';
import { BOOK } from '../formats/print/page-map.js';
import type { LiveBook } from '../preview/live-book.js';
import { pathIn, problemsOf, stoppedBy } from '../preview/problems.js';
import type { Disk } from './files/disk.js';
import type { BuildKind, BuildState } from './protocol.js';

/** What each button builds, and which of the files it offers. */
const KINDS: Record<BuildKind, { formats: Format[]; offers: RegExp; release?: true }> = {
  book: { formats: DEFAULT_FORMATS, offers: /\.(pdf|html)$/ },
  kit: { formats: ['pdf'], offers: /\/handouts\/kit\.pdf$/ },
  release: { formats: RELEASE_FORMATS, offers: /\.(zip|pdf|epub|html|jpg|png)$/, release: true },
  booklet: { formats: ['booklet'], offers: /\.pdf$/ },
  press: { formats: ['press'], offers: /\.pdf$/ },
};

/** Builds every edition into the book's own folder, as `rulepress build` would from there. */
export class Builds {
  state?: BuildState;

  constructor(
    private readonly book: LiveBook,
    private readonly disk: Disk,
    private readonly onChange: () => void,
  ) {}

  start(kind: BuildKind): void {
    if (this.state?.step) throw new UsageError('a build is running already');
    const out = this.disk.inside(DEFAULT_OUT);
    const started: BuildState = { kind, revision: this.book.follow(), folder: out, files: [] };
    const show = (changes: Partial<BuildState>): void => {
      this.state = { ...started, ...changes };
      this.onChange();
    };
    show({ step: 'checking' });
    this.run(kind, out, (step) => show({ step })).then(show, (error) => show({ problems: stoppedBy(error) }));
  }

  /** Only what the last build offered. */
  download(name: string): { bytes: Uint8Array; saveAs: string } | undefined {
    if (!this.state?.files.some((file) => file.name === name)) return undefined;
    // Every edition has a kit.pdf, and they would all land in one folder of downloads.
    const [book = '', own] = [name.split('/')[0], path.basename(name)];
    const saveAs = own.startsWith(book) ? own : `${book}-${own}`;
    return { bytes: readFileSync(this.disk.inside(`${DEFAULT_OUT}/${name}`)), saveAs };
  }

  private async run(
    kind: BuildKind,
    out: string,
    progress: (step: string) => void,
  ): Promise<Partial<BuildState>> {
    const { offers, ...wanted } = KINDS[kind];
    const { location, options, printer, folder } = this.book;
    const [files, diagnostics]: [string[], Diagnostic[]] = [[], []];
    for (const book of await loadEditions(location, options)) {
      for (const name of [`${book.name}/handouts`, `.cache/${book.name}.rulepress`])
        this.disk.inside(`${DEFAULT_OUT}/${name}`);
      const step = (text: string): void =>
        progress(`${book.edition ? `${book.edition.name}: ` : ''}${text.replace(BOOK, 'the book')}`);
      const cache = cacheIn(out, book.name);
      const built = await build(prepare(book, { cache }), printer, { ...wanted, out, cache, progress: step });
      files.push(...built.files.map((file) => pathIn(out, file)).filter((name) => offers.test(name)));
      const editions = book.edition && [book.edition.name];
      diagnostics.push(...built.diagnostics.map((found) => ({ ...found, editions })));
    }
    if (files.length === 0 && !hasErrors(diagnostics))
      throw new UsageError(
        'there is nothing to build yet',
        kind === 'kit' ? 'add a sheet, a page or cards under Handouts' : 'add a chapter',
      );
    return {
      files: files.map((name) => ({ name, bytes: statSync(path.join(out, name)).size })),
      problems: problemsOf(diagnostics, folder),
    };
  }
}
