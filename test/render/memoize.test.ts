import { expect, test, vi } from 'vitest';
import { memoize } from '../../src/render/memoize.js';

test('a result is kept while it is used, and the oldest make room for others', () => {
  const work = vi.fn((text) => `${text}!`);
  const shout = memoize(work);
  shout('once');
  for (let count = 0; count < 500; count++)
    expect([shout('often'), shout(count)]).toEqual(['often!', `${count}!`]);
  shout('once');
  const calls = (text) => work.mock.calls.filter(([given]) => given === text).length;
  expect([calls('often'), calls('once')]).toEqual([1, 2]);
});
