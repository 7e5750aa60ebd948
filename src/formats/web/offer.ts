import type { MechanicWords } from '../../rules/game.js';

/** A mechanic as one edition's page offers it, in that edition's language. The page's script reads this. */
export interface Offer extends Omit<MechanicWords, 'rule'> {
  name: string;
  title: string;
  /** Its rule's place in the page. */
  href?: string;
  show?: readonly string[];
  odds?: readonly string[];
  dice?: readonly string[];
  labels?: Record<string, string>;
}
