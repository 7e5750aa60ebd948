import type { Offer } from '../../formats/web/offer.js';
import type { Inputs } from '../../rules/game.js';
import type { Mechanic } from '../../rules/mechanic.js';
import type { Rules } from '../../rules/rules.js';
import type { Data } from '../../schema/data.js';
import { find, pageLanguage, part } from '../page.js';
import { rollOnce } from '../rolling.js';
import { say } from '../words.js';
import { type Answer, type Failure, failureOf } from './answers.js';
import type { Calculator } from './calculator.js';
import { type ReadInputs, showInputs } from './input-fields.js';
import { markRolled, showOdds } from './odds-table.js';
import { playShown, withRowRolled } from './played.js';
import { type Language, Wording } from './wording.js';

/** Most odds take less than this, and a notice would only flicker. */
const NOTICE_AFTER = 150;

interface Current {
  offer: Offer;
  rules: Rules;
  mechanic: Mechanic;
  wording: Wording;
  read: ReadInputs;
  /** The result whose odds the reader has chosen. */
  field?: string;
  rolled?: Data;
}

function ignoredNote(name: string, { mechanic, wording, read }: Current): string {
  const label = wording.label(
    name,
    mechanic.inputs.map((input) => input.name),
  );
  const value = wording.choice(name, read().inputs[name] ?? '');
  return say('aboutField', {
    label: `${label} (${value})`,
    reason: say(mechanic.rolls ? 'sameOdds' : 'sameResult'),
  });
}

/** The body of "Try the rules", which shows one mechanic at a time. */
export class MechanicPanel {
  private readonly language: Language = { tag: pageLanguage(), yes: say('yes'), no: say('no') };
  private readonly about = part('purpose');
  private readonly ignored = part('ignored');
  private readonly working = part('working');
  private readonly fields: HTMLElement;
  private readonly button: HTMLElement;
  private readonly problem: HTMLElement;
  private readonly played: HTMLElement;
  private readonly odds: HTMLElement;
  private current?: Current;
  private notice?: ReturnType<typeof setTimeout>;

  constructor(
    dialog: HTMLElement,
    private readonly calculator: Calculator,
  ) {
    this.fields = find('.rp-inputs', dialog);
    this.button = find('.rp-roll', dialog);
    this.problem = find('.rp-problem', dialog);
    this.played = find('.rp-played', dialog);
    this.odds = find('.rp-odds', dialog);
    this.fields.before(this.about);
    this.problem.after(this.ignored);
    this.odds.before(this.working);

    this.fields.addEventListener('input', () => this.update());
    this.button.addEventListener('click', () => this.play());
    dialog.addEventListener('keydown', (event) => {
      const isField = (event.target as Element).matches('input, select');
      if (event.key !== 'Enter' || !isField || event.isComposing || this.button.hidden) return;
      event.preventDefault();
      this.play();
    });
    const picker = find<HTMLSelectElement>('select', this.odds);
    picker.addEventListener('change', () => {
      const { current } = this;
      if (!current) return;
      current.field = picker.value;
      this.ask(current, current.read().inputs);
    });
  }

  show(offer: Offer, rules: Rules): void {
    const mechanic = rules.mechanics.get(offer.name);
    const link = part('rule-link', say('readRule'));
    link.setAttribute('href', offer.href ?? '');
    this.about.replaceChildren(offer.description ?? '', ' ', offer.href ? link : '');
    this.about.hidden = !offer.description && !offer.href;
    this.button.hidden = !mechanic?.rolls;
    this.odds.hidden = true;
    this.fields.replaceChildren();
    const wording = mechanic && new Wording(mechanic, offer, this.language);
    this.current = mechanic &&
      wording && { offer, rules, mechanic, wording, read: showInputs(this.fields, mechanic.inputs, wording) };
    this.update();
  }

  private update(): void {
    const { current } = this;
    for (const holder of [this.problem, this.ignored, this.played]) holder.replaceChildren();
    const { inputs, faults } = current?.read() ?? { inputs: {}, faults: [say('unavailable')] };
    if (!current || faults.length > 0) {
      this.calculator.cancel();
      this.settle();
      this.odds.hidden = true;
      this.odds.ariaBusy = 'false';
      this.problem.textContent = faults.join(' ');
      return;
    }
    current.rolled = undefined;
    this.ask(current, inputs);
    if (!current.mechanic.rolls) this.play();
  }

  private ask(current: Current, inputs: Inputs): void {
    const { offer, field, mechanic } = current;
    this.settle();
    this.odds.ariaBusy = 'true';
    this.notice = setTimeout(() => {
      // The picker stays if the reader is using it.
      this.odds.hidden ||= !this.odds.contains(document.activeElement);
      find('tbody', this.odds).replaceChildren();
      find('.rp-average', this.odds).hidden = true;
      if (mechanic.rolls && offer.odds?.length !== 0) this.working.textContent = say('working');
    }, NOTICE_AFTER);
    this.calculator.ask({ offer, inputs, field, language: this.language }, (one) => this.take(one, current));
  }

  /** Ends the notice that work is going on. */
  private settle(): void {
    clearTimeout(this.notice);
    this.working.replaceChildren();
  }

  private take(answer: Answer, current: Current): void {
    const { wording, rolled } = current;
    this.settle();
    if ('ignored' in answer) {
      this.ignored.textContent = answer.ignored.map((name) => ignoredNote(name, current)).join(' ');
      this.odds.ariaBusy = 'false';
    } else if ('odds' in answer && answer.odds) {
      showOdds(this.odds, answer.odds, wording);
      markRolled(this.odds, rolled, wording);
    } else {
      this.odds.hidden = true;
      if ('failure' in answer) this.fail(answer.failure);
    }
  }

  private fail({ isTooLarge, message }: Failure): void {
    this.problem.textContent = isTooLarge ? say('tooLarge') : message;
  }

  private play(): void {
    const { current } = this;
    if (!current) return;
    const { offer, rules, mechanic, wording } = current;
    const { inputs, faults } = current.read();
    this.played.replaceChildren();
    if (faults.length > 0) {
      find('[aria-invalid=true]', this.fields).focus();
      return;
    }
    try {
      const once = rules.engine.run(mechanic.name, () => rollOnce((driver) => mechanic.play(inputs, driver)));
      current.rolled = once.result;
      const result = mechanic.isTable ? withRowRolled(once.result) : once.result;
      this.played.append(...playShown({ ...once, result }, inputs, offer, wording));
      markRolled(this.odds, once.result, wording);
      if (mechanic.rolls) this.played.scrollIntoView({ block: 'nearest' });
    } catch (error) {
      this.fail(failureOf(error));
    }
  }
}
