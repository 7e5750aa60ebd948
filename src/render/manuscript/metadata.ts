import type { Book } from '../../book/load.js';
import { humanize } from '../../locale/casing.js';
import type { Document } from '../../markdown/document.js';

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
}

export function metadataOf(book: Book, documents: readonly Document[], art: string): Metadata {
  const { title, subtitle = '', edition = '', licence = '', authors, language } = book.settings.data;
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
  };
}
