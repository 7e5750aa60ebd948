import { isSame } from '../../rules/characters/draft.js';
import type { Group } from '../../schema/data.js';
import { find } from '../page.js';
import { Editor } from './editor.js';
import { loadFile, saveFile } from './files.js';
import { Game } from './game.js';
import { type Entry, nameOf, showRoster } from './roster.js';
import { Store } from './store.js';

/** The dialog, which shows either the roster or one character. */
export class Maker {
  private readonly game = new Game();
  private readonly store = new Store(this.game.title);
  private readonly editor: Editor;
  private current?: Required<Entry>;
  /** Those that the storage refused, which last as long as the page. */
  private readonly unkept = new Map<string, Group>();

  constructor(private readonly dialog: HTMLDialogElement) {
    this.editor = new Editor(this.part('.rp-editor'), this.game, (character) => this.keep(character));
    this.part('.rp-all').onclick = () => this.showRoster();
    this.part('.rp-print').onclick = () => print();
    this.part('.rp-save').onclick = () => saveFile(this.editor.draft, this.name);
    this.part('.rp-remove').onclick = () => this.remove();
    const picker = find<HTMLInputElement>('#rp-load');
    picker.onchange = async () => {
      const [file] = picker.files ?? [];
      if (file) await this.load(file);
      picker.value = '';
    };
    addEventListener('storage', ({ key }) => this.follow(key));
    dialog.addEventListener('close', () => this.editor.close());
  }

  private part(selector: string): HTMLElement {
    return find(selector, this.dialog);
  }

  private get name(): string {
    return nameOf(this.current?.character ?? {}, this.game);
  }

  /** Shows what was shown when the dialog closed. */
  resume(): void {
    if (this.current) this.open(this.current);
    else this.showRoster();
  }

  private kept(): Partial<Entry>[] {
    const keys = [...new Set([...this.store.keys(), ...this.unkept.keys()])];
    return keys.map((key) => ({ key, character: this.unkept.get(key) ?? this.store.read(key) }));
  }

  private showView(title: string): void {
    this.part('.rp-roster').hidden = this.current !== undefined;
    for (const selector of ['.rp-editor', '.rp-all']) this.part(selector).hidden = !this.current;
    this.part('#rp-character-title').textContent = title;
    this.part('#rp-character-title').focus();
    this.dialog.scrollTop = 0;
    this.editor.close();
  }

  private tell(message: string, undo?: () => void): void {
    const [text, button] = [this.part('.rp-alert p'), this.part('.rp-undo')];
    if (text.textContent !== message) text.textContent = message;
    button.hidden = !undo;
    button.onclick = undo ?? null;
  }

  private showRoster(): void {
    this.current = undefined;
    this.showView(this.game.say('characters'));
    this.listKept();
  }

  private listKept(): void {
    const all = this.kept();
    const whole = all.filter((entry): entry is Entry => entry.character !== undefined);
    const count = all.length - whole.length;
    showRoster(this.part('.rp-roster'), this.game, whole, (entry) => this.open(entry));
    this.tell(count > 0 ? this.game.say('unreadable', { count }) : '');
  }

  private open({ character, key = this.store.newKey() }: Entry): void {
    this.current = { character, key };
    this.showView(this.name);
    this.tell(this.unkept.has(key) ? this.game.say('notKept') : '');
    this.editor.open(character);
  }

  private keep(character: Group): void {
    const { key } = this.current as Required<Entry>;
    this.current = { character, key };
    if (this.store.write(key, character)) this.unkept.delete(key);
    else this.unkept.set(key, character);
    this.tell(this.unkept.has(key) ? this.game.say('notKept') : '');
    this.part('#rp-character-title').textContent = this.name;
  }

  private remove(): void {
    const [removed, { name }] = [this.current as Required<Entry>, this];
    this.store.remove(removed.key);
    this.unkept.delete(removed.key);
    this.showRoster();
    this.tell(this.game.say('removed', { name }), () => {
      this.open(removed);
      this.keep(removed.character);
    });
  }

  /** A file becomes a character of its own, so it never replaces one that is kept. */
  private async load(file: File): Promise<void> {
    const character = await loadFile(file, this.game);
    if (typeof character === 'string') return this.tell(character);
    this.open({ character, key: this.kept().find((entry) => isSame(entry.character, character))?.key });
    this.keep(character);
  }

  /** Another tab has changed a character. */
  private follow(key: string | null): void {
    const character = key && key === this.current?.key ? this.store.read(key) : undefined;
    if (!this.current) this.listKept();
    else if (character) {
      this.current.character = character;
      this.part('#rp-character-title').textContent = this.name;
      if (this.dialog.open) this.editor.open(character);
    }
  }
}
