// Text that is not yet on disk is kept in the browser, so that it outlives a reload and a stopped server.

export interface Draft {
  path: string;
  text: string;
  /** The version that it was typed over. */
  base: string | null;
  /** A checksum of text that was sent, and that may have been saved with no answer. */
  sent?: number;
}

const TAB = crypto.randomUUID();
// The lock is held for as long as this page lives, which tells other tabs to leave its drafts alone.
void navigator.locks.request(TAB, () => new Promise(() => {}));

export function checksum(text: string): number {
  let sum = text.length;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
  return sum;
}

export class Drafts {
  private readonly prefix: string;

  constructor(folder: string) {
    this.prefix = `rulepress draft\n${folder}\n`;
  }

  /** False if the browser has no room. */
  keep(draft: Draft): boolean {
    try {
      localStorage.setItem(`${this.prefix}${TAB}\n${draft.path}`, JSON.stringify(draft));
      return true;
    } catch {
      return false;
    }
  }

  drop(path: string): void {
    localStorage.removeItem(`${this.prefix}${TAB}\n${path}`);
  }

  /** Hands over each draft of another page once that page has gone. It is deleted only if `take` says that it has it. */
  adopt(take: (draft: Draft) => Promise<boolean>): void {
    for (const key of Object.keys(localStorage).filter((one) => one.startsWith(this.prefix))) {
      const [owner = ''] = key.slice(this.prefix.length).split('\n');
      if (owner === TAB) continue;
      void navigator.locks.request(owner, async () => {
        const kept = localStorage.getItem(key);
        if (kept !== null && (await take(JSON.parse(kept)))) localStorage.removeItem(key);
      });
    }
  }
}
