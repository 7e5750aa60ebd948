import { Problem } from '../diagnostics/problem.js';
import { exactText, type Fact } from './fact.js';
import type { Inputs } from './game.js';
import type { Rules, Subject } from './rules.js';

/** The attributes of a directive or a template helper. */
export type Attributes = Record<string, string>;

/** What a directive or helper asks about, with its own options set apart from the inputs. */
export interface Query {
  rules: Rules;
  subject: Subject;
  options: Partial<Attributes>;
  inputs: Attributes;
  /** Values that inputs named with `@`. */
  uses: string[];
}

/** A mechanic's input wins over an option of the same name. */
export function readQuery(rules: Rules, attributes: Attributes, optionNames: readonly string[]): Query {
  const { of, dice, ...others } = attributes;
  const rest = of !== undefined && dice !== undefined ? { ...others, dice } : others;
  if (of === undefined && dice === undefined) {
    throw new Problem('missing-option', 'this does not name a value or roll', {
      hint: 'add of=NAME ("rulepress facts BOOK" lists the names), or dice="2d6"',
    });
  }
  const offered = [...new Set([...Object.keys(rest), others.rows ?? '', others.columns ?? ''])];
  const subject = of === undefined ? rules.diceSubject(dice as string, offered) : rules.subject(of);
  const query: Query = { rules, subject, options: {}, inputs: {}, uses: [] };
  const isInput = (name: string): boolean => subject.inputs.some((input) => input.name === name);
  for (const [key, text] of Object.entries(rest)) {
    if (optionNames.includes(key) && !isInput(key)) query.options[key] = text;
    else if (text.startsWith('@') && isInput(text.slice(1))) query.inputs[key] = text;
    else query.inputs[key] = text.replace(/@([\p{L}_]\w*(?:\.\w+)*)/gu, (_, name) => valueText(query, name));
  }
  return query;
}

function valueText(query: Query, name: string): string {
  const fact = query.rules.fact(name);
  query.uses.push(...fact.uses);
  return fact.kind === 'data' && Array.isArray(fact.value) ? fact.value.join(',') : exactText(fact);
}

/** The query's inputs with some replaced. One written as `theirs=@mine` follows the other. */
export function inputsAt(query: Query, point: Inputs = {}): Inputs {
  const inputs: Inputs = { ...query.inputs, ...point };
  for (const [name, value] of Object.entries(inputs)) {
    if (typeof value === 'string' && value.startsWith('@')) inputs[name] = inputs[value.slice(1)] ?? value;
  }
  return inputs;
}

export function ask(query: Query, point: Inputs = {}, subject: Subject = query.subject): Fact {
  const fact = query.rules.fact(subject, inputsAt(query, point));
  return { ...fact, uses: [...new Set([...fact.uses, ...query.uses])] };
}
