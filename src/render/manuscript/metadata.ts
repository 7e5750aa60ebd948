import { propertiesOf, textIn } from '../../book/front-matter.js';
import type { Book } from '../../book/load.js';
import { wordsOf } from '../../html/elements.js';
import { humanize } from '../../locale/casing.js';
import type { Document } from '../../markdown/document.js';
import { isKind } from '../../markdown/meaning.js';
import { linesOf, type typedCover } from './covers.js';

/** What a book says about itself, as templates see it. */
export interface Metadata {
  title: string;
  subtitle: string;
  edition: string;
  licence: string;
  authors: string[];
  /** The authors as one phrase. */
  byline: string;
  language: string;
  /** The address of the cover's picture, if it has one. */
  art: string;
  /** The other words of a cover that is typed in the text. */
  lines: string[];
}

export function metadataOf(
  book: Book,
  documents: readonly Document[],
  art: string,
  cover: ReturnType<typeof typedCover>,
): Metadata {
  const { edition = '', licence = '', authors, language } = book.settings.data;
  const lines = linesOf(cover?.node);
  /** A typed cover gives way to book.yaml, but not to the settings at the head of its own file. */
  const choose = (kind: 'title' | 'subtitle', inFile: string): string | undefined => {
    const [set, line] = [book.settings.data[kind], lines.find((one) => isKind(one, kind))];
    const isOwn = cover && set === textIn(propertiesOf(cover.document.text), kind, inFile);
    return line && (set === undefined || isOwn) ? wordsOf(line) : set;
  };
  const [title, subtitle = ''] = [choose('title', 'title'), choose('subtitle', 'description')];
  const said = [title, subtitle].map((words) => words?.toLowerCase());
  const [only] = documents.length === 1 ? documents : [];
  const chapters = only?.headings.filter(({ depth }) => depth === 1) ?? [];
  const onlyFile = chapters.length === 1 ? chapters[0]?.text : undefined;
  const stem = only?.path.replace(/^.*\/|\.\w+$/g, '');
  const name = stem && !/^(readme|_?index)$/i.test(stem) ? stem : book.folderName;
  return {
    title:
      title ??
      onlyFile ??
      name
        .split(/[-_ ]+/)
        .map((word) => (/^\d/.test(word) ? word : humanize(word)))
        .join(' '),
    subtitle,
    edition,
    licence,
    authors,
    byline: new Intl.ListFormat(language).format(authors),
    language,
    art,
    lines: lines.map(wordsOf).filter((words) => !said.includes(words.toLowerCase())),
  };
}
