import { h } from 'hastscript';
import type { RenderContext } from '../../render/context.js';
import type { Metadata } from '../../render/manuscript/metadata.js';
import { wholePage } from '../../render/page-shell.js';
import type { Styles } from '../../render/styles/styles.js';
import { Templates } from '../../render/templates/templates.js';

export interface Download {
  /** From the page's folder. */
  file: string;
  title: string;
  bytes: number;
}

export interface Downloads {
  metadata: Metadata;
  cover: Uint8Array;
  groups: { title: string; files: Download[] }[];
}

const sizeOf = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

/** One page, whole in itself, that links each file of a release. */
export function downloadPage(
  { metadata, cover, groups }: Downloads,
  styles: Styles,
  context: RenderContext,
): string {
  const listed = groups
    .filter(({ files }) => files.length > 0)
    .map(({ title, files }) => ({
      title,
      files: files.map(({ file, title, bytes }) => ({
        title,
        address: file.split('/').map(encodeURIComponent).join('/'),
        kind: file.replace(/.*\./, '').toUpperCase(),
        size: sizeOf(bytes),
      })),
    }));
  const data = { book: metadata, groups: listed, cover: context.assets.add(cover, 'image/jpeg') };
  const page = wholePage({
    ...metadata,
    sources: 'data:',
    classes: ['download-page'],
    css: styles.css('download'),
    head: [h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' })],
    body: new Templates(context).fill(context.template('download.hbs'), data),
  });
  return context.assets.inline(page);
}
