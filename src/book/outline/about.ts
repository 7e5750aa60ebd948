// What another tool's files say about a book, for the settings that book.yaml does not give.
import type { Files, Source } from '../files.js';
import { type Properties, propertiesOf, readProperties, textIn } from '../front-matter.js';
import { parseLanguage, type Settings } from '../settings.js';

/** A longer description is a blurb, and would not fit a cover. */
const LONGEST_SUBTITLE = 100;

const languageIn = (properties: Properties): string | undefined =>
  parseLanguage(textIn(properties, 'lang', 'language') ?? '');

function propertiesFor(folder: Files, files: readonly Source[]): Properties {
  if (files.length === 1) return propertiesOf(files[0]?.text ?? '');
  const languages = files.map(({ text }) => languageIn(propertiesOf(text)));
  const usual = languages.toSorted()[languages.length >> 1];
  const lang = 2 * languages.filter((one) => one === usual).length > files.length ? usual : undefined;
  if (folder.has('book.toml'))
    return { lang, ...(readProperties(folder.text('book.toml'), 'toml').book as object) };
  return { lang, ...(folder.has('_config.yml') && readProperties(folder.text('_config.yml'), 'yaml')) };
}

export function aboutBook(folder: Files, files: readonly Source[]): Partial<Settings> {
  const properties = propertiesFor(folder, files);
  const authors = [properties.authors ?? properties.author]
    .flat()
    .flatMap(
      (author) => textIn({ author, ...(typeof author === 'object' && author) }, 'author', 'name') ?? [],
    );
  const description = textIn(properties, 'description');
  const about = {
    title: textIn(properties, 'title'),
    subtitle:
      textIn(properties, 'subtitle') ??
      (Number(description?.length) <= LONGEST_SUBTITLE ? description : undefined),
    authors: authors.length > 0 ? authors : undefined,
    language: languageIn(properties),
  };
  return Object.fromEntries(Object.entries(about).filter(([, value]) => value !== undefined));
}
