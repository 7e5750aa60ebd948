import { expect, onTestFinished, test } from 'vitest';
import { LiveBook } from '../../src/preview/live-book.js';
import { edit, makeBook } from '../support/books.js';
import { eventually } from '../support/preview.js';

const chapter = (name, text) =>
  `# ${name}\n\n${text}\n\n## Of ${name}\n\nThe :index[weir].${'\n\n::pagebreak\n\nMore.'.repeat(2)}`;

test('an edited chapter is shown before the book is checked, with the very pages that the whole book gives it', async () => {
  const folder = makeBook({
    'book.yaml': 'paper: a5',
    'rules.yaml': 'values: { bonus: 3 }',
    '1.md': chapter('One', 'See :page{to=of-three}.'),
    '2.md': chapter('Two', 'Żółw.\n\n# Two and a half'),
    '3.md': chapter(
      'Three',
      'Add :value{of=bonus}, as in :page{to=of-four} and [there](1.md).[^1]\n\n[^1]: A note.',
    ),
    '4.md': chapter('Four', 'The end.'),
  });
  const book = new LiveBook(folder, {});
  onTestFinished(() => book.close());
  await book.update();
  const pdfsIn = ({ views }) => views[0].runs.map(({ pdf }) => pdf);
  const [before, states] = [pdfsIn(book.state), []];
  book.onChange = (state) => states.push(state);

  edit(folder, '3.md', 'Add', 'Subtract');
  book.follow();
  await eventually(() => expect(book.state.busy).toBe(false));
  const first = states.find((state) => `${pdfsIn(state)}` !== `${before}`);
  expect(first.checked).toBeLessThan(first.revision);
  expect(pdfsIn(first)).toEqual(pdfsIn(book.state));
  const changed = [...book.printed.values()][0].parts.filter(({ id }) => !before.includes(id));
  expect(changed.map(({ pages }) => pages[0].text)).toEqual([
    expect.stringMatching(/Subtract3,asinOfFour\(page.\d+\)/),
  ]);
});
