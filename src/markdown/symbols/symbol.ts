import type { Place } from '../../diagnostics/diagnostic.js';

/** An icon or a die that stands in a line of text. */
export type TextSymbol = {
  /** The author's own text alternative. An empty one marks decoration. */
  label?: string;
  classes: string[];
  place: Place;
} & ({ kind: 'icon'; name: string } | { kind: 'die'; face: string; sides: number });

export const classesIn = (typed = ''): string[] => typed.split(/\s+/).filter(Boolean);

export const nameInWords = (name: string): string => name.replaceAll('-', ' ');

/** What stands for it where only text can, as in a bookmark: "Rolling a 6". */
export const plainWordsOf = (symbol: TextSymbol): string =>
  symbol.label ?? (symbol.kind === 'die' ? symbol.face : nameInWords(symbol.name));
