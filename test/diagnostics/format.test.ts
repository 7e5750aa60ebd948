import { expect, test } from 'vitest';
import { formatDiagnostics } from '../../src/diagnostics/format.js';
import { check, makeBook } from '../support/books.js';

async function shown(text) {
  const book = makeBook({ 'rules.yaml': 'values:\n  bonus: 4\n  cap: 9\n', 'a.md': text });
  return formatDiagnostics((await check(book)).diagnostics).replace(/\S*rules\.yaml/g, 'rules.yaml');
}

test('stale numbers are grouped under the value that they share', async () => {
  expect(
    await shown(':is[3]{of=bonus}\n:is[8]{of=cap}\n:is[12]{dice="@bonus + @cap"}\n:is[three]{of=bonus}'),
  ).toBe(
    `3 errors with one cause:
  rules.yaml:2:10 bonus is set here
  a.md:1:1 error stale-value: the text says "3", the rules give 4
  a.md:3:1 error stale-value: the text says "12", the rules give 13
    rules.yaml:3:8 cap is set here
  a.md:4:1 error stale-value: the text says "three", the rules give 4
    hint: change the text, or use :value to follow the rules
a.md:2:1 error stale-value: the text says "8", the rules give 9
  rules.yaml:3:8 cap is set here
  hint: change the text, or use :value to follow the rules`,
  );
});

test('uses of one unknown name share a hint', async () => {
  expect(await shown(':value{of=bonsu}\n:value{of=bonsu}')).toBe(
    `2 errors because "bonsu" is unknown:
  a.md:1:1 error unknown-name: the rules have nothing called "bonsu"
  a.md:2:1 error unknown-name: the rules have nothing called "bonsu"
    hint: did you mean "bonus"?`,
  );
});

test('a hundred dead links keep their places, and each hint shows once', async () => {
  const links = Array.from({ length: 99 }, (_, index) => `[a](#nowhere-${index})\n`).join('');
  const lines = (await shown(`# Armor\n[a](#armour)\n${links}`)).split('\n');
  expect(lines[0]).toBe('100 warnings of one kind in a.md:');
  expect(lines[2]).toBe('    hint: did you mean "armor"?');
  expect(new Set(lines.flatMap((line) => /a\.md:\d+:1 warning dead-link/.exec(line) ?? [])).size).toBe(100);
  expect(lines).toHaveLength(103);
});
