import { expect, test } from 'vitest';
import { rulepress } from '../support/cli.js';
import { fakeMachine } from '../support/machine.js';

test('setup names the browser that it found', async () => {
  const machine = fakeMachine();
  const browser = machine.add('bin/chromium');
  const { code, stdout } = await rulepress(['setup'], { env: machine.env });
  expect([code, stdout]).toEqual([0, `Printing with ${browser}\n`]);
});
