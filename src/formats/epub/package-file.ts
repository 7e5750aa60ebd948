import { createHash } from 'node:crypto';
import mime from 'mime';
import { x } from 'xastscript';
import { baseOf } from '../../locale/tags.js';
import type { Metadata } from '../../render/manuscript/metadata.js';
import { xmlFile } from './xml.js';

export const FOLDER = 'EPUB';
export const PACKAGE_FILE = 'package.opf';
export const NAVIGATION_FILE = 'nav.xhtml';

export interface Package {
  metadata: Metadata;
  date: Date;
  accessibility: [string, string][];
  files: string[];
  /** The files that are read, in order. */
  spine: string[];
  /** Those that have SVG in their text. */
  withSvg: ReadonlySet<string>;
  cover: string;
}

/** It outlasts corrections and new editions, so that a reader's library sees the same book. */
function identifierOf({ title, authors, language }: Metadata): string {
  const hash = createHash('sha256')
    .update(JSON.stringify([title, authors, language]))
    .digest('hex');
  return `urn:uuid:${hash.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5')}`;
}

export const containerFile = (): string =>
  xmlFile(
    x('container', { version: '1.0', xmlns: 'urn:oasis:names:tc:opendocument:xmlns:container' }, [
      x('rootfiles', [
        x('rootfile', {
          'full-path': `${FOLDER}/${PACKAGE_FILE}`,
          'media-type': 'application/oebps-package+xml',
        }),
      ]),
    ]),
  );

export function packageFile({
  metadata,
  date,
  accessibility,
  files,
  spine,
  withSvg,
  cover,
}: Package): string {
  const idOf = (file: string): string => file.replaceAll('/', '-');
  const given = (name: string, text: string, attributes = {}) =>
    text.trim() ? [x(name, attributes, text)] : [];
  const titled = (type: string, text: string) =>
    given('dc:title', text, { id: type }).flatMap((title) => [
      title,
      x('meta', { refines: `#${type}`, property: 'title-type' }, type),
    ]);
  const described = x('metadata', { 'xmlns:dc': 'http://purl.org/dc/elements/1.1/' }, [
    x('dc:identifier', { id: 'identifier' }, identifierOf(metadata)),
    ...titled('main', metadata.title),
    ...titled('subtitle', metadata.subtitle),
    ...metadata.authors.flatMap((author) => given('dc:creator', author)),
    x('dc:language', metadata.language),
    ...given('dc:rights', metadata.licence),
    ...given('meta', metadata.edition, { property: 'schema:bookEdition' }),
    x('meta', { property: 'dcterms:modified' }, date.toISOString().replace(/\.\d+/, '')),
    ...accessibility.map(([name, value]) =>
      x(
        'meta',
        {
          property: `schema:${name}`,
          'xml:lang': name.endsWith('Summary') ? baseOf(metadata.language) : undefined,
        },
        value,
      ),
    ),
    // Readers made for EPUB 2 find the cover by this.
    x('meta', { name: 'cover', content: idOf(cover) }),
  ]);
  const items = files.map((href) =>
    x('item', {
      id: idOf(href),
      href,
      'media-type': mime.getType(href),
      properties: withSvg.has(href) ? 'svg' : { [cover]: 'cover-image', [NAVIGATION_FILE]: 'nav' }[href],
    }),
  );
  const attributes = {
    xmlns: 'http://www.idpf.org/2007/opf',
    version: '3.0',
    'unique-identifier': 'identifier',
    'xml:lang': metadata.language,
  };
  const order = spine.map((file) => x('itemref', { idref: idOf(file) }));
  return xmlFile(x('package', attributes, described, x('manifest', items), x('spine', order)));
}
