// Gives each box of a sheet a control that a player can type in or tap.
import { type Draft, isSame } from '../../rules/characters/draft.js';
import { type FieldPath, isWithin, itemSpec, keyOf, partSpecs } from '../../rules/characters/paths.js';
import { accepted, inputFor, isText } from '../../rules/characters/review.js';
import { isChoice, isTicked, stepsOf, type Tick } from '../../rules/characters/ticks.js';
import type { FieldSpec } from '../../rules/game.js';
import { type Data, isGroup, isList } from '../../schema/data.js';
import { numberOrText } from '../../schema/scalars.js';
import { type Box, boxesAt, boxesIn, fillBox, valueShown } from './boxes.js';

export interface Editing {
  readonly draft: Draft;
  change(path: FieldPath, value: Data | undefined): void;
}

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

interface Control {
  field: Field;
  read(): Data | undefined;
  show(draft: Draft): void;
}

function afterTap(draft: Draft, { element, path }: Box, tick: Tick): Data | undefined {
  const [value, spec, { is, step }] = [draft.shownAt(path), draft.specAt(path), tick];
  const wasTicked = isTicked(value, tick);
  if (is !== undefined) {
    const siblings = boxesAt(path, boxesIn(element.getRootNode() as ParentNode));
    const atFirst = siblings.flatMap(({ tick: one }) => (one?.atFirst && one.is) || []);
    // With nothing there, the blank sheet's own choices would come back.
    const none = atFirst.length > 0 ? false : undefined;
    if (inputFor(spec) || isText(spec)) return wasTicked ? undefined : is;
    const others = tick.isSingle
      ? []
      : [value ?? atFirst].flat().filter((one) => one !== false && !isChoice(one, is));
    const all = wasTicked ? others : [...others, numberOrText(is)];
    return all.length > 1 || itemSpec(spec) ? all : (all[0] ?? none);
  }
  // Tapping a track's last tick clears it. Tapping any other box fills the track up to there.
  const next = step === undefined ? !wasTicked : stepsOf(value) === step ? step - 1 : step;
  return next || tick.atFirst || draft.givenAt(path) !== undefined ? next : undefined;
}

function checkBox(box: Box, tick: Tick, editing: Editing): Control {
  const field = Object.assign(document.createElement('input'), { type: 'checkbox' });
  return {
    field,
    read: () => afterTap(editing.draft, box, tick),
    show(draft) {
      field.checked = isTicked(draft.shownAt(box.path), tick);
    },
  };
}

function picker({ path }: Box, input: Extract<ReturnType<typeof inputFor>, { choices: unknown }>): Control {
  const field = document.createElement('select');
  let offered: (Data | undefined)[] = [];
  return {
    field,
    read: () => offered[field.selectedIndex],
    show(draft) {
      const value = draft.typedAt(path) ?? input.default;
      const chosen = value === undefined ? undefined : (accepted(input, value) ?? value);
      // A choice that the rules no longer offer is kept until the player makes another.
      const all = [...new Set([undefined, ...input.choices, chosen])];
      if (!isSame(all as Data, offered as Data))
        field.replaceChildren(...all.map((one) => new Option(valueShown(one))));
      offered = all;
      field.selectedIndex = all.indexOf(chosen);
    },
  };
}

const readText = (text: string, spec: FieldSpec | undefined): Data | undefined => {
  const number = numberOrText(text.trim());
  return number === '' ? undefined : typeof number === 'number' && !isText(spec) ? number : text;
};

function textBox({ element, path, initial }: Box, spec: FieldSpec | undefined): Control {
  const hasLines = element.dataset.kind === 'lines';
  const field = document.createElement(hasLines ? 'textarea' : 'input');
  const [item, input] = [itemSpec(spec), inputFor(spec)];
  // A phone's pad of digits has no minus sign.
  if (input && 'range' in input && input.range.min >= 0) field.inputMode = 'numeric';
  field.autocomplete = 'off';
  return {
    field,
    read: () =>
      item
        ? field.value.split(hasLines ? '\n' : ',').flatMap((one) => readText(one.trim(), item) ?? [])
        : readText(field.value, spec),
    show(draft) {
      const value = draft.typedAt(path) ?? draft.givenAt(path) ?? initial;
      // The parts of a group are edited one by one, below the sheet.
      field.readOnly = [value].flat().some(isGroup) || partSpecs(item ?? spec) !== undefined;
      if (field.matches(':focus')) return;
      if ((item || hasLines) && isList(value))
        field.value = value.map(valueShown).join(hasLines ? '\n' : ', ');
      else field.value = typeof value === 'number' ? `${value}` : valueShown(value);
    },
  };
}

/** Returns a function that brings the box up to date. */
export function addControl(box: Box, editing: Editing): () => void {
  const { element, path, tick, label } = box;
  const spec = editing.draft.specAt(path);
  const input = inputFor(spec);
  const { field, read, show } = tick
    ? checkBox(box, tick, editing)
    : input && 'choices' in input
      ? picker(box, input)
      : textBox(box, spec);
  field.className = 'rp-control';
  field.ariaLabel = label;
  field.name = path.join('.');
  if (element.dataset.hint && 'placeholder' in field) field.placeholder = label;
  field.addEventListener('input', () => editing.change(path, read()));
  field.addEventListener('blur', () => show(editing.draft));
  element.append(field);
  return () => {
    const { draft } = editing;
    show(draft);
    fillBox(box, draft);
    const isWrong = draft.faults.some(
      ({ kind, path: at }) =>
        (kind === 'invalid' || kind === 'rule') &&
        (keyOf(at) === keyOf(path) || (/^\d+$/.test(at.at(-1) ?? '') && isWithin(path, at))),
    );
    field.ariaInvalid = `${isWrong}`;
    element.classList.toggle(
      'rp-derived',
      !tick && draft.typedAt(path) === undefined && draft.derivedAt(path) !== undefined,
    );
    // The control says the same to a screen reader.
    element.querySelector('.field-value')?.setAttribute('aria-hidden', 'true');
  };
}
