/** A run of pages in one PDF. */
export interface Run {
  /** Stays the same from one print to the next, so that a reader's place can be found again. */
  key: string;
  pdf: string;
  /** Counted from 1. */
  first: number;
  count: number;
}

/** The book, or one handout, as it now looks. */
export interface View {
  name: string;
  title: string;
  width: number;
  height: number;
  /** Whether its pages face each other. */
  bound: boolean;
  runs: Run[];
}

/** What the preview shows. */
export interface PreviewState {
  title: string;
  views: View[];
  problems: { failed: boolean; summary: string; text: string };
  /** True while later pages or page numbers may still change. */
  busy: boolean;
}
