import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { amountsIn, withAmounts } from '../../src/client/tables/amounts.js';

beforeEach(() => {
  vi.stubGlobal('document', { documentElement: { lang: 'en' } });
  // A d4 gives 2, a d6 3, a d8 4 and a d100 41.
  vi.spyOn(Math, 'random').mockReturnValue(0.4);
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test.each([
  '10 × d6 = 30 ep',
  '2d6x10 = 60 gp and 1d4x100 = 200 sp',
  '2d6x10 = 60gp',
  '2d6/4 = 1.5 miles, or d8/3 ≈ 1.33 leagues',
  '3d6*10 = 90 gp, (d6+1) × 10 = 40 cp',
  '2 + d6 × 2 = 8 rats',
  'd6 + 2d4 = 7 nails, d6-1 = 2 leaks',
  '2d4 = 4 wolves and d6 = 3 crows',
  'Wolves (2d4 = 4 of them, or more by d4 = 2)',
  'a d4+1 = 3-hour rest, and d% = 41 gems',
  '4d6kh3 = 9 ghosts with d4 = 2 chains',
  '2W6 = 6 Wölfe',
  '2d6 [6] + Wits bats',
  'Level × d6 [3] gold',
  '1d6 [3]+1/level',
  '1d6 [3]/1d8 [4] damage',
  'Your lantern die becomes a d8.',
  'It steps up to d8, and you save on d20 or drown.',
  'Gain a d8 weapon and one d6 die.',
  '3d6! sparks and 4d6dl1 ghosts',
  '10 × 3 feet, in room K12',
])('a row reads "%s"', (rolled) => {
  const text = rolled.replace(/ [=≈] [\d.]*\d| \[\d+\]/g, '');
  expect(withAmounts(text, amountsIn(text), String).join('')).toBe(rolled);
});
