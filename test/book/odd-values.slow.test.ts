import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { check, makeBook } from '../support/books.js';
import { BOOK, PIM } from './every-key.js';

const ODD =
  `~ | "" | [] | {} | [~] | [[~, 1]] | { a: ~ } | { name: ~ } | true | -1 | 0 | 1.5 | 1e99 | .inf | .nan
  | "@" | "@points" | ../x | "\\0" | !!binary aGk= | !!set { a } | !!timestamp 2001-01-01 | { toString: 1 }
  | { __proto__: 1 } | { constructor: ~ } | { [a]: b } | &a [*a] | { <<: 1 } | constructor`.split(/\s+\| /);

/** Places whose values are turned into text. */
const HARDEST = {
  'book.yaml': [['handouts', 'sheet', 'kind']],
  [PIM]: [['calling'], ['gear', '1', 'oil']],
  'd.yaml': [['0', 'count'], ['1']],
};

const pathsIn = (data) => [
  [],
  ...Object.entries(typeof data === 'object' ? data : {}).flatMap(([key, part]) =>
    pathsIn(part).map((path) => [key, ...path]),
  ),
];

function withValue(text, path, value) {
  const holder = { data: parse(text) };
  const keys = ['data', ...path];
  keys.slice(0, -1).reduce((part, key) => part[key], holder)[keys.at(-1)] = 'HERE';
  return JSON.stringify(holder.data).replace('"HERE"', ` ${value} `);
}

test.each(['book.yaml', 'rules.yaml', PIM, 'd.yaml'])('no value in %s gives a raw error', async (file) => {
  const paths = fc.constantFrom(...pathsIn(parse(BOOK[file])));
  await fc.assert(
    fc.asyncProperty(paths, fc.constantFrom(...ODD), async (path, value) => {
      const { diagnostics } = await check(makeBook({ ...BOOK, [file]: withValue(BOOK[file], path, value) }));
      for (const { message, hint } of diagnostics) {
        expect(message).not.toMatch(/undefined|\[object|Cannot |is not a function|failed:|Invalid/);
        expect(hint).toMatch(/\w/);
      }
    }),
    { seed: 1, numRuns: 30, examples: HARDEST[file]?.map((path) => [path, '{ toString: 1 }']) ?? [] },
  );
});
