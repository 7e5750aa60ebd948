export type FileKind = 'text' | 'code' | 'picture' | 'other';

const KINDS: [FileKind, RegExp][] = [
  ['text', /\.(md|markdown|ya?ml|csv|tsv|hbs|css|txt)$/i],
  ['code', /\.([cm]?[jt]sx?|json|html?|toml|py|sh)$/i],
  ['picture', /\.(png|jpe?g|gif|webp|avif|svg)$/i],
];

/** Only text is ever edited. Code is only shown, so the editor cannot make a book run anything new. */
export const kindOf = (name: string): FileKind =>
  KINDS.find(([, ending]) => ending.test(name))?.[0] ?? 'other';
