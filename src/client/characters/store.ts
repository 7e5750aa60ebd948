// Characters in the browser's storage. Each has a key of its own, so that no tab or fault can harm another.
import { type Group, isGroup } from '../../schema/data.js';
import { blanksAsText } from '../../schema/scalars.js';

const FORMAT = 1;

export class Store {
  private readonly prefix: string;

  constructor(book: string) {
    // Pages opened from files may all share one storage.
    this.prefix = `rulepress-character ${JSON.stringify(book)} `;
  }

  /** Keys sort by age. */
  newKey(): string {
    return `${this.prefix}${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))}`;
  }

  keys(): string[] {
    try {
      return Object.keys(localStorage)
        .filter((key) => key.startsWith(this.prefix))
        .sort();
    } catch {
      return [];
    }
  }

  /** Undefined if it is gone, damaged, or of a later format. */
  read(key: string): Group | undefined {
    try {
      const { format, character } = JSON.parse(localStorage.getItem(key) ?? '');
      return format === FORMAT && isGroup(character) ? (blanksAsText(character) as Group) : undefined;
    } catch {
      return undefined;
    }
  }

  /** False if the storage is full or forbidden. */
  write(key: string, character: Group): boolean {
    try {
      localStorage.setItem(key, JSON.stringify({ format: FORMAT, character }));
      return true;
    } catch {
      return false;
    }
  }

  remove(key: string): void {
    if (this.keys().includes(key)) localStorage.removeItem(key);
  }
}
