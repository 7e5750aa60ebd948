// The Insert menu, and files that are dropped or pasted.

import { EditorSelection } from '@codemirror/state';
import { MARKDOWN } from '../../book/paths.js';
import { kindOf } from '../kinds.js';
import type { Group, Help } from '../protocol.js';
import type { Desk } from './desk.js';
import { attempt, type MenuItem, tell } from './dialogs.js';
import { chooseFiles, type FileActions, saveAsset } from './file-actions.js';
import { OWN_FILE } from './file-list.js';
import type { OpenFile } from './open-file.js';
import { insertBlock, insertBox, toTypeOver } from './writing/insert.js';

export const takesBlocks = (file: OpenFile | undefined): file is OpenFile =>
  file !== undefined && !file.locked && MARKDOWN.test(file.path);

/** Its name stands as its description, until the author types a better one. */
function placePicture({ view, path: within }: OpenFile, path: string): void {
  const description = path.replace(/.*\/|\.\w+$/g, '').replace(/[-_[\]]+/g, ' ');
  const address = '../'.repeat(within.split('/').length - 1) + path;
  insertBlock(view, `![${toTypeOver(description)}](${/[\s()]/.test(address) ? `<${address}>` : address})`);
}

async function placePictures(file: OpenFile, pictures: readonly File[]): Promise<void> {
  for (const picture of pictures) placePicture(file, await saveAsset(picture));
}

export function insertItems(file: OpenFile, { odds, names }: Help, actions: FileActions): MenuItem[] {
  const { view } = file;
  const block = (label: string, text: string): MenuItem => [label, () => insertBlock(view, text)];
  const entriesOf = (name: string): string => `::each{of=${name.includes(' ') ? `"${name}"` : name}}`;
  const dice = `{dice="${toTypeOver('2d6')}"}`;
  return [
    ['Picture…', async () => placePictures(file, await chooseFiles('image/*'))],
    ['Sidebar', () => insertBox(view, `sidebar[${toTypeOver('Title')}]`, 'The words of the sidebar.')],
    ['Text to read aloud', () => insertBox(view, 'read-aloud', 'The words to read.')],
    block(
      'Table to fill in',
      `| d6 | ${toTypeOver('Result')} |\n|---|---|\n| 1-3 | One thing |\n| 4-6 | Another |`,
    ),
    block('Page break', '::pagebreak'),
    'Table of odds',
    ...odds.map(({ name, table }) => block(name, table)),
    block('Any dice', `::table${dice}`),
    'Chart of odds',
    ...odds.flatMap(({ name, chart }) => (chart ? [block(name, chart)] : [])),
    block('Any dice', `::chart${dice}`),
    'Stat blocks',
    ...names.filter(({ kind }) => kind === 'collection').map(({ name }) => block(name, entriesOf(name))),
    [
      'From a new spreadsheet…',
      () =>
        actions.add('data', ({ name, path }) => {
          insertBlock(view, entriesOf(name));
          tell(`The entries are in ${path}, under Data.`);
        }),
    ],
  ];
}

/** A picture is placed in the text that it is dropped on. Any other file is copied into the book. */
export function takeFiles(desk: Desk, actions: FileActions): void {
  const take = (event: Event, data: DataTransfer | null, point?: { x: number; y: number }): void => {
    const [files, own] = [[...(data?.files ?? [])], data?.getData(OWN_FILE) ?? ''];
    const target = event.target as HTMLElement;
    const file = desk.element.contains(target) && takesBlocks(desk.file) ? desk.file : undefined;
    if (files.length === 0 && !(own && desk.element.contains(target))) return;
    event.preventDefault();
    event.stopPropagation();
    // CodeMirror is not told of the drop, and would go on showing where it might land.
    desk.file?.view.contentDOM.dispatchEvent(new DragEvent('dragend'));
    const at = point && file?.view.posAtCoords(point, false);
    if (at !== undefined) file?.view.dispatch({ selection: EditorSelection.cursor(at) });
    const pictures = file ? files.filter(({ type }) => type.startsWith('image/')) : [];
    void attempt(async () => {
      if (file && kindOf(own) === 'picture') placePicture(file, own);
      if (file) await placePictures(file, pictures);
      const group = target.closest<HTMLElement>('[data-group]')?.dataset.group as Group | undefined;
      await actions.bringIn(
        files.filter((one) => !pictures.includes(one)),
        group,
      );
    });
  };
  // Otherwise the browser would leave the editor to show the file.
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => take(event, event.dataTransfer, event), true);
  // A word processor copies a picture of the words along with them.
  addEventListener(
    'paste',
    (event) => event.clipboardData?.getData('text/plain') || take(event, event.clipboardData),
    true,
  );
}
