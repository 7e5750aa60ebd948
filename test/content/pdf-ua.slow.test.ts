import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/books.js';
import { has } from '../support/programs.js';
import { shippedBuild } from '../support/shipped.js';
import { brokenRules } from '../support/verapdf.js';

test.skipIf(!has('verapdf'))(
  'veraPDF passes every game and its handouts as PDF/UA-1',
  { timeout: 600_000 },
  async () => {
    const files = [];
    for (const game of readdirSync(path.join(ROOT, 'content'))) {
      const { out } = await shippedBuild(game);
      const own = readdirSync(out, { recursive: true, encoding: 'utf8' }).filter((file) =>
        /(?<!kit)\.pdf$/.test(file),
      );
      expect(own.length).toBeGreaterThan(1);
      files.push(...own.map((file) => path.join(out, file)));
    }
    expect(await brokenRules(files)).toEqual(Object.fromEntries(files.map((file) => [file, []])));
  },
);
