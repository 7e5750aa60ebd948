// Adding, renaming, moving and removing files, as the author asks for them.
import type { Group, NewFile } from '../protocol.js';
import type { Desk } from './desk.js';
import { ask, tell } from './dialogs.js';
import { call } from './server.js';

const MAX_MEGABYTES = 100;

export const NEW: Record<Exclude<NewFile, 'rules' | 'settings'>, [what: string, label: string]> = {
  chapter: ['chapter', 'Title'],
  data: ['spreadsheet', 'What it lists, such as Monsters'],
  page: ['page to hand out', 'Title'],
  sheet: ['character sheet', 'Title'],
  cards: ['deck of cards', 'Title'],
  styles: ['style sheet', 'Name'],
};

export function chooseFiles(accept: string): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple: true });
  return new Promise((resolve) => {
    input.onchange = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

/** Gives its path in the book. */
export async function saveAsset(file: File): Promise<string> {
  if (file.size > MAX_MEGABYTES * 2 ** 20)
    throw new Error(`${file.name} passes the limit of ${MAX_MEGABYTES} MB`);
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    Object.assign(reader, {
      onload: resolve,
      onerror: () => reject(new Error(`${file.name} cannot be read`)),
    });
    reader.readAsDataURL(file);
  });
  return call('addAsset', { name: file.name, base64: String(reader.result).replace(/^[^,]*,?/, '') });
}

export class FileActions {
  constructor(private readonly desk: Desk) {}

  /** Opens the new file, unless `then` is given. */
  add(kind: keyof typeof NEW, then?: (added: { path: string; name: string }) => unknown): void {
    const [what, label] = NEW[kind];
    const create = async (title: string) => {
      const added = await this.saved(() => call('add', { kind, title }));
      if (added.note) tell(added.note);
      if (!then) await this.desk.openAt({ file: added.path, line: Number.MAX_SAFE_INTEGER, column: 1 });
      return added;
    };
    const goOn = (_: unknown, typed: string): void => {
      const view = this.desk.file?.view;
      view?.focus();
      view?.dispatch(view.state.replaceSelection(typed));
      this.desk.onCursor();
    };
    ask({ title: `New ${what}`, label, verb: 'Add' }, create, then ?? goOn);
  }

  startPart(path: string): void {
    const start = (title: string): Promise<void> => this.saved(() => call('startPart', { path, title }));
    ask({ title: `New part, from ${path}`, label: 'Title', verb: 'Add' }, start, () => {});
  }

  async addUsual(kind: 'rules' | 'settings'): Promise<void> {
    await this.desk.open((await call('add', { kind, title: kind })).path);
  }

  /** Copies files in from elsewhere. `group` is where they were dropped. */
  async bringIn(files: readonly File[], group?: Group): Promise<void> {
    for (const file of files) {
      if (/\.(docx?|odt|rtf|pages)$/i.test(file.name))
        throw new Error(`${file.name} must first be exported as Markdown, as the manual's page on Word says`);
      if (/\.(xlsx?|ods|numbers)$/i.test(file.name))
        throw new Error(`${file.name} must first be saved as “CSV UTF-8”`);
      const kind = kindFor(file.name, group);
      if (!kind) {
        const path = await saveAsset(file);
        tell(
          `${path} is saved.${path.startsWith('fonts/') ? ` To use it, write “fonts: { body: ${path} }” in book.yaml.` : ''}`,
        );
        continue;
      }
      const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
      const read = await file
        .arrayBuffer()
        .then((bytes) => text.decode(bytes))
        .catch(() =>
          Promise.reject(
            new Error(
              `${file.name} is not saved as UTF-8: save it again with that encoding (in a spreadsheet: “CSV UTF-8”)`,
            ),
          ),
        );
      const { path, note } = await this.saved(() =>
        call('add', { kind, title: file.name.replace(/\.\w+$/, ''), text: read }),
      );
      if (note) tell(note);
      await this.desk.open(path);
    }
  }

  rename(path: string): void {
    ask(
      { title: `Rename ${path}`, label: 'New name', value: path, verb: 'Rename' },
      (to) => this.saved(() => call('rename', { path, to })),
      async (to) => {
        const wasShown = this.desk.path === path;
        this.desk.close(path);
        if (wasShown) await this.desk.open(to);
      },
    );
  }

  move(path: string, beside?: string, after = true): Promise<void> {
    return this.saved(() => call('move', { path, beside, after }));
  }

  async remove(path: string): Promise<void> {
    const { id, note } = await this.saved(() => call('remove', { path }));
    // Anything typed since must stay in sight.
    if (!this.desk.files.get(path)?.isDirty) this.desk.close(path);
    tell(note, ['Undo', () => this.restore(id)]);
  }

  async restore(id: string): Promise<void> {
    const { path, note } = await this.saved(() => call('restore', { id }));
    tell(note);
    await this.desk.open(path);
  }

  private async saved<T>(change: () => Promise<T>): Promise<T> {
    await this.desk.requireSaved();
    return change();
  }
}

function kindFor(name: string, group?: Group): NewFile | undefined {
  if (/\.(md|markdown|txt)$/i.test(name)) return group === 'handouts' ? 'page' : 'chapter';
  if (/\.[ct]sv$/i.test(name)) return group === 'handouts' ? 'cards' : 'data';
  return /\.css$/i.test(name) ? 'styles' : /\.hbs$/i.test(name) ? 'sheet' : undefined;
}
