import { expect, test } from 'vitest';
import { ruleName } from '../../../src/commands/diff/errata-content.js';

test.each([
  ['test.outcomes.rate', 'fr', 'Test rate'],
  ['butin.rows.2', 'fr', 'Butin 2'],
  ['monstres.2.name', 'fr', 'Monstres 2 nom'],
  ['probe.dice', 'de', 'Probe wurf'],
  ['move.outcomes.miss', 'en-GB', 'Move outcomes miss'],
])('errata call %s, in %s, "%s"', (name, language, expected) =>
  expect(ruleName(name, language).toLowerCase()).toBe(expected.toLowerCase()),
);
