import { h } from 'hastscript';
import type { About, Studio } from '../../render/context.js';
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
  about: About;
  cover: Uint8Array;
  groups: { title: string; files: Download[] }[];
}

const sizeOf = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

/** One page, whole in itself, that links each file of a release. */
export function downloadPage({ about, cover, groups }: Downloads, styles: Styles, studio: Studio): string {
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
  const context = { book: about, groups: listed, cover: studio.assets.add(cover, 'image/jpeg') };
  const page = wholePage({
    ...about,
    sources: 'data:',
    classes: ['download-page'],
    css: styles.css('download'),
    head: [h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' })],
    body: new Templates(studio).fill(studio.template('download.hbs'), context),
  });
  return studio.assets.inline(page);
}
