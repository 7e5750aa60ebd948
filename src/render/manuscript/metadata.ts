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
  const onlyFile =
    documents.length === 1 ? documents[0]?.headings.find(({ depth }) => depth === 1)?.text : undefined;
  return {
    title:
      title ??
      onlyFile ??
      book.folderName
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
