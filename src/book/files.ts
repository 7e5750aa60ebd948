/** A text file of a book, or of the package. */
export interface Source {
  /** Relative to the book's folder. */
  path: string;
  /** The path to show in messages. */
  file: string;
  text: string;
}

/**
 * The only way that a book's files are read. Names are relative, with `/`, and cannot lead outside.
 * They may be in any letter case, so that a book reads the same on every system.
 */
export interface Files {
  /** Every file, in natural order. */
  files(): string[];
  has(name: string): boolean;
  /** Every file or folder that has this name in some letter case. */
  spellings(name: string): string[];
  /** The name in the letter case that it has on disk. */
  spelt(name: string): string;
  /** The path to show in messages for this name. */
  shown(name: string): string;
  /** These two throw a Problem if the file cannot be read. */
  bytes(name: string): Buffer;
  text(name: string, kind?: 'text' | 'yaml'): string;
}

/** A picture's data in a Markdown file, as Google Docs exports it. Its groups are the start of the line, and the data. */
export const EMBEDDED_PICTURE =
  /^(\[[^\]\n]{1,99}\]: *<?data:image\/[\w+]+;base64,)([A-Za-z\d+/=]+)(?=>? *$)/gm;

/** Two names with the same key are one file on Windows and macOS. */
export const nameKey = (name: string): string => name.normalize().toLowerCase();

export const readSource = (files: Files, name: string): Source => ({
  path: name,
  file: files.shown(name),
  text: files.text(name),
});

export function decodeAddress(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    // A bare % is part of the name.
    return address;
  }
}
