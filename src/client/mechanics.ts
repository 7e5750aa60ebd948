import { messageOf, Problem } from '../diagnostics/problem.js';
import type { Played } from '../dice/script.js';
import { capitalize } from '../locale/casing.js';
import type { Rules } from '../rules/rules.js';
import type { Data } from '../schema/data.js';
import { bookRules } from './book-rules.js';
import { offerDialog } from './dialog.js';
import { showInputs } from './input-fields.js';
import { OddsTable } from './odds-table.js';
import { feature, find, part } from './page.js';
import { diceShown, rollOnce } from './rolling.js';
import { Wording } from './wording.js';

/** Most hints tell an author how to fix the rules, so only a hint about an input is shown to readers. */
function plainMessage(error: unknown): string {
  const hint = error instanceof Problem && error.code === 'input-out-of-range' && error.details.hint;
  return `${capitalize(messageOf(error))}${hint ? `: ${hint}` : ''}.`;
}

function playShown({ result, throws }: Played<Data>, wording: Wording): Node[] {
  const outcome = wording.outcome(result);
  const parts = wording.parts(result).map(([label, value]) => {
    const pair = part('result');
    find('dt', pair).textContent = label;
    find('dd', pair).textContent = value;
    return pair;
  });
  return [
    ...(throws.length > 0 ? [diceShown(throws)] : []),
    ...(outcome === undefined ? [] : [part('outcome', outcome)]),
    ...(parts.length > 0 ? [part('results', ...parts)] : []),
  ];
}

/** Sets the dialog up for one mechanic, in place of the one before. */
function showMechanic(dialog: HTMLElement, rules: Rules, name: string): void {
  const mechanic = rules.mechanics.get(name);
  const [fields, button] = [find('.rp-inputs', dialog), find('.rp-roll', dialog)];
  const [problem, played, odds] = [
    find('.rp-problem', dialog),
    find('.rp-played', dialog),
    find('.rp-odds', dialog),
  ];
  const clear = (): void => {
    odds.hidden = true;
    for (const holder of [problem, played]) holder.replaceChildren();
  };
  const attempt = (work: () => void): void => {
    try {
      problem.replaceChildren();
      work();
    } catch (error) {
      problem.textContent = plainMessage(error);
    }
  };
  button.hidden = !mechanic?.rolls;
  if (!mechanic) {
    clear();
    fields.replaceChildren();
    problem.textContent = dialog.dataset.unavailable ?? '';
    return;
  }

  const wording = new Wording(mechanic, dialog.dataset);
  const readInputs = showInputs(fields, mechanic.inputs, wording);
  const table = new OddsTable(odds, mechanic, wording, attempt);
  const play = (): void => {
    played.replaceChildren();
    const once = rules.play(mechanic, readInputs(), rollOnce);
    played.append(...playShown(once, wording));
    table.mark(once.result);
  };
  const update = (): void => {
    clear();
    attempt(mechanic.rolls ? () => table.show(rules.resultsOf(mechanic, readInputs())) : play);
  };
  fields.oninput = update;
  button.onclick = () => attempt(play);
  update();
}

feature<HTMLDialogElement>('#rp-mechanics', (dialog) => {
  const picker = find<HTMLSelectElement>('#rp-mechanic');
  let rules: Rules | undefined;
  const show = (): void => {
    rules ??= bookRules();
    showMechanic(dialog, rules, picker.value);
  };
  picker.addEventListener('change', show);
  offerDialog(dialog, find('#rp-open-mechanics'), () => rules ?? show());
});
