// The editor's server with no page, and no browser to print with.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { editorSite } from '../../src/editor/site.js';
import { LiveBook } from '../../src/preview/live-book.js';
import { LocalServer } from '../../src/preview/server.js';
import { makeBook } from '../support/books.js';

export async function editing(files, within = '') {
  const folder = typeof files === 'string' ? files : makeBook(files);
  const book = new LiveBook(path.join(folder, within), { safe: true });
  const site = editorSite(book, () => {});
  const server = new LocalServer(site);
  const address = await server.listen(0, 0);
  onTestFinished(() => Promise.all([book.close(), server.close()]));
  await book.update();

  async function call(name, asked = {}) {
    const response = await fetch(`${address}call/${name}?token=${site.token}`, {
      method: 'POST',
      body: JSON.stringify(asked),
    });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()).answer;
  }
  return {
    folder,
    book,
    address,
    token: site.token,
    call,
    read: (name) => readFileSync(path.join(folder, name), 'utf8'),
    save: async (name, text) =>
      call('save', { path: name, text, base: (await call('read', { path: name }))?.version ?? null }),
    /** The errors and warnings of the files as they now are. */
    async faults() {
      book.follow();
      return (await book.checked).diagnostics.map(({ code, message }) => `${code}: ${message}`);
    },
    pathsIn: async (group) =>
      (await call('outline')).entries.filter((entry) => entry.group === group).map((entry) => entry.path),
  };
}
