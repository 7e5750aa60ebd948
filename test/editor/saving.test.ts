import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plainText, withEndsOf } from '../../src/editor/files/line-ends.js';
import { makeBook, scratch, writeFiles } from '../support/books.js';
import { editing } from './server.js';

describe('a save', () => {
  test.each([
    ['# A\r\n\r\nOld.\r\n', '# A\r\n\r\nNew.\r\nMore.\r\n'],
    ['\ufeff# A\n\nOld.\n', '\ufeff# A\n\nNew.\nMore.\n'],
    ['# A\r\rOld.\r', '# A\r\rNew.\rMore.\r'],
    ['# A\n\r\nOld.\r\n', '# A\n\r\nNew.\r\nMore.\r\n'],
  ])('keeps the line ends and mark of %j', async (before, after) => {
    const { call, save, read } = await editing({ 'a.md': before });
    expect((await call('read', { path: 'a.md' })).text).toBe('# A\n\nOld.\n');
    await save('a.md', '# A\n\nNew.\nMore.\n');
    expect(read('a.md')).toBe(after);
  });

  test('gives back the typed text whatever the old line ends, and the old bytes if nothing was typed', () => {
    const text = (...units) => fc.string({ unit: fc.constantFrom('a', 'b', ...units) });
    const holds = (stored, typed) => {
      expect(plainText(withEndsOf(stored, typed))).toBe(typed);
      expect(withEndsOf(stored, plainText(stored))).toBe(stored);
    };
    fc.assert(fc.property(text('\n', '\r', '\r\n'), text('\n'), holds), { seed: 1, numRuns: 2_000 });
  });

  test('puts a whole new file in the place of the old, with its permissions, and leaves nothing beside it', async () => {
    const { folder, save } = await editing({ 'a.md': '# A' });
    const file = path.join(folder, 'a.md');
    chmodSync(file, 0o640);
    const before = statSync(file);
    await save('a.md', '# B');
    expect([statSync(file).ino === before.ino, statSync(file).mode]).toEqual([false, before.mode]);
    expect(readdirSync(folder)).toEqual(['a.md']);
  });

  test('never replaces what was changed or removed elsewhere, and can keep a version that is given up', async () => {
    const { folder, call, read } = await editing({ 'a.md': '# A', 'b.md': '# B' });
    const { version: base } = await call('read', { path: 'a.md' });
    writeFiles(folder, { 'a.md': '# Theirs' });
    const { changed } = await call('save', { path: 'a.md', text: '# Mine', base });
    expect([changed.text, read('a.md')]).toEqual(['# Theirs', '# Theirs']);
    expect(await call('save', { path: 'a.md', text: '# Mine', base: null })).toEqual({ changed });

    await call('setAside', { path: 'a.md', text: changed.text });
    await call('save', { path: 'a.md', text: '# Mine', base: changed.version });
    const restored = await call('restore', (await call('outline')).removed[0]);
    expect([read('a.md'), restored.path, read('a-2.md')]).toEqual(['# Mine', 'a-2.md', '# Theirs']);

    rmSync(path.join(folder, 'b.md'));
    expect(await call('save', { path: 'b.md', text: '# Mine', base })).toEqual({ changed: null });
  });

  test('leaves alone a file that is not UTF-8', async () => {
    const bytes = Buffer.from('# Caf\xe9', 'latin1');
    const { folder, call } = await editing({ 'a.md': bytes });
    await expect(call('save', { path: 'a.md', text: '# B', base: null })).rejects.toThrow(
      'not saved as UTF-8',
    );
    expect(readFileSync(path.join(folder, 'a.md'))).toEqual(bytes);
  });
});

describe('the editor', () => {
  test('shows code, but never writes, moves or makes any', async () => {
    const code = 'export default () => ({});';
    const folder = makeBook({ 'a.md': '# A', 'rules.ts': code });
    symlinkSync('rules.ts', path.join(folder, 'alias.txt'));
    const { call, save, read } = await editing(folder);
    expect(await call('read', { path: 'rules.ts' })).toMatchObject({
      text: code,
      locked: expect.stringContaining('code'),
    });
    for (const name of [
      'rules.ts',
      'alias.txt',
      'new.js',
      'RULES.TS',
      'package.json',
      'rules.ts.',
      'rules.ts::$DATA',
    ])
      await expect(save(name, 'evil')).rejects.toThrow(/cannot be changed|not a text file/);
    for (const name of ['new.ts', 'new.bat'])
      await expect(call('setAside', { path: name, text: 'evil' })).rejects.toThrow();
    await expect(call('remove', { path: 'rules.ts' })).rejects.toThrow('cannot be changed');
    expect(await call('rename', { path: 'a.md', to: 'other.ts' })).toBe('other.ts.md');
    expect(read('rules.ts')).toBe(code);
  });

  test('reads and writes nothing outside the folder, by name or by link', async () => {
    const outside = writeFiles(scratch(), { 'secret.md': 'Secret' });
    const folder = makeBook({ 'a.md': '# A' });
    for (const name of ['out', 'art', 'data', '.rulepress', 'dist'])
      symlinkSync(outside, path.join(folder, name), 'junction');
    symlinkSync(path.join(outside, 'secret.md'), path.join(folder, 'linked.txt'));
    symlinkSync(path.join(outside, 'new.md'), path.join(folder, 'dangling.txt'));
    const { call } = await editing(folder);
    const up = path.relative(folder, path.join(outside, 'secret.md'));
    for (const name of [
      up,
      `x/../${up}`,
      path.join(outside, 'secret.md'),
      'out/secret.md',
      'out/new.md',
      'linked.txt',
      'dangling.txt',
      '.git/a.md',
      '..\\a.md',
    ]) {
      await expect(call('read', { path: name })).rejects.toThrow();
      await expect(call('save', { path: name, text: 'x', base: null })).rejects.toThrow();
      await expect(call('remove', { path: name })).rejects.toThrow();
      if (name.endsWith('.md')) await expect(call('rename', { path: 'a.md', to: name })).rejects.toThrow();
    }
    const svg = btoa('<svg xmlns="http://www.w3.org/2000/svg"/>');
    for (const [name, asked] of [
      ['addAsset', { name: 'a.svg', base64: svg }],
      ['add', { kind: 'data', title: 'Foes' }],
      ['remove', { path: 'a.md' }],
      ['build', { kind: 'book' }],
    ])
      await expect(call(name, asked)).rejects.toThrow("outside the book's folder");
    expect([readdirSync(outside), existsSync(path.join(folder, 'a.md'))]).toEqual([['secret.md'], true]);
  });

  test('answers only with its token, to its own pages, under its own name', async () => {
    const { address, token, read } = await editing({ 'a.md': '# A', 'a.svg': '<svg/>' });
    const { port, origin } = new URL(address);
    const statusOf = (route, headers = {}) =>
      new Promise((resolve) => {
        const method = route.startsWith('/call') ? 'POST' : 'GET';
        request(address, { path: route, method, headers }, (answer) =>
          resolve(answer.destroy().statusCode),
        ).end(method === 'POST' ? '{"path":"a.md"}' : undefined);
      });
    for (const route of ['/call/read', '/events', '/picture/a.svg']) {
      expect(await statusOf(`${route}?token=${token}`, { origin, 'sec-fetch-site': 'same-origin' })).toBe(
        200,
      );
      for (const wrong of ['', '?token=', `?token=${token.slice(1)}x`])
        expect(await statusOf(route + wrong)).toBe(403);
    }
    for (const headers of [
      { origin: 'https://example.org' },
      { origin: 'null' },
      { origin: 'http://127.0.0.1:1' },
      { 'sec-fetch-site': 'same-site' },
      { host: `example.org:${port}` },
    ])
      expect(await statusOf(`/call/remove?token=${token}`, headers)).toBe(403);
    expect(read('a.md')).toBe('# A');
    expect(await (await fetch(address)).text()).not.toContain(token);
    expect(
      (await fetch(`${address}picture/a.svg?token=${token}`)).headers.get('content-security-policy'),
    ).toBe('sandbox');
  });
});
