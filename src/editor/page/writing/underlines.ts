import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import type { Finding } from '../../../preview/view.js';
import { offsetIn } from './places.js';

/** A fault with no extent gets the rest of its line, and one of a whole block gets the first line. */
function rangeOf(doc: Text, { line, column, endLine, endColumn }: Finding): { from: number; to: number } {
  const [from, end] = [offsetIn(doc, line, column), offsetIn(doc, endLine, endColumn)];
  return { from, to: end > from && endLine <= line + 1 ? end : doc.lineAt(from).to };
}

/** Where the stale words are in their directive, helper or cell, if that is sure. */
function staleIn(source: string, typed: string): number | undefined {
  const marked = [`:is[${typed}]`, `is "${typed}"`]
    .map((whole) => [source.indexOf(whole), whole.length - typed.length - 1] as const)
    .find(([at]) => at >= 0);
  if (marked) return marked[0] + marked[1];
  const label = source.replace(/\]\{[^{}]*\}$/, '');
  const at = label.indexOf(typed);
  return at >= 0 && at === label.lastIndexOf(typed) ? at : undefined;
}

/** False if the text there is no longer what was checked. */
export function applyFix(
  view: EditorView,
  finding: Finding,
  { from, to } = rangeOf(view.state.doc, finding),
): boolean {
  const { typed = '', corrected } = finding.fix ?? {};
  const at = staleIn(view.state.sliceDoc(from, to), typed);
  if (at === undefined || corrected === undefined || view.state.readOnly) return false;
  view.dispatch({
    changes: { from: from + at, to: from + at + typed.length, insert: corrected },
    selection: { anchor: from + at + corrected.length },
    scrollIntoView: true,
    userEvent: 'input',
  });
  return true;
}

const shown = new WeakMap<EditorView, { doc: Text; findings: string }>();

export function underline(view: EditorView, findings: readonly Finding[]): void {
  const { doc } = view.state;
  const now = { doc, findings: JSON.stringify(findings) };
  // Setting them again would close a message that is being read.
  if (shown.get(view)?.doc === doc && shown.get(view)?.findings === now.findings) return;
  shown.set(view, now);
  const diagnostics = findings.map((finding): Diagnostic => {
    const { severity, message, hint, fix } = finding;
    const range = rangeOf(doc, finding);
    const canFix = fix && staleIn(doc.sliceString(range.from, range.to), fix.typed) !== undefined;
    return {
      ...range,
      severity,
      message: hint ? `${message}\nHint: ${hint}` : message,
      actions: canFix
        ? [
            {
              name: `Change to “${fix.corrected}”`,
              apply: (_, from, to) => applyFix(view, finding, { from, to }),
            },
          ]
        : [],
    };
  });
  view.dispatch(setDiagnostics(view.state, diagnostics));
}
