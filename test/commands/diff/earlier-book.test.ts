import { expect, test } from 'vitest';
import { loadBook } from '../../../src/book/load.js';
import { withEarlierBook } from '../../../src/commands/diff/earlier-book.js';
import { prepare } from '../../../src/formats/prepare.js';
import { makeBook, writeFiles } from '../../support/books.js';
import { run, succeeds } from '../../support/cli.js';
import { png } from '../../support/png.js';

test('a revision is read with names in any case, and with the pictures that Git LFS holds', async () => {
  const location = makeBook({
    'Book.YML': 'cover: art.png',
    'Rules.ts': 'export default () => ({ mechanics: { oil: { play: () => 4 } } });',
    'a.md': '# A\n\n:is[4]{of=oil}',
    'art.png': 'version https://git-lfs.github.com/spec/v1\n',
  });
  const env = { GIT_DIR: undefined, GIT_INDEX_FILE: undefined, GIT_WORK_TREE: undefined };
  const who = '-c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false';
  for (const line of ['init', 'add .', `${who} commit -m Draft`])
    await succeeds(run('git', line.split(' '), { cwd: location, env }));
  const present = await loadBook(writeFiles(location, { 'art.png': png(8) }));

  await withEarlierBook({ location, present, revision: 'HEAD' }, undefined, async ({ book, codeChanged }) => {
    const { diagnostics, manuscript } = prepare(book);
    expect({ diagnostics, codeChanged }).toEqual({ diagnostics: [], codeChanged: false });
    expect(manuscript.metadata.art).toMatch(/\.png$/);
  });
});
