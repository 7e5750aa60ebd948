import type { Diagnostic, Place } from '../../diagnostics/diagnostic.js';
import type { Document } from '../document.js';
import type { RollTable } from '../roll-tables/find.js';
import type { Prose } from './prose.js';

/** What a proofreading rule is given for one file. */
export interface LintInput {
  document: Document;
  rollTables: RollTable[];
  prose: Prose;
}

export interface Finding extends Pick<Diagnostic, 'message' | 'related'> {
  place: Place;
  hint: string;
}

export interface Rule {
  code: string;
  find(input: LintInput): Finding[];
}
