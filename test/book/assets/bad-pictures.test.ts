import { expect, test } from 'vitest';
import { loadBook } from '../../../src/book/load.js';
import { prepare } from '../../../src/formats/prepare.js';
import { check, makeBook } from '../../support/books.js';
import { png } from '../../support/png.js';
import { hex, JPEG_START, svg, TTF, WOFF2 } from './samples.js';

const LFS = 'version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n';
const said = async (files) =>
  (await check(makeBook({ 'a.md': '# A', ...files }))).diagnostics.map(
    ({ file, line, code, message }) => `${file}:${line} ${code}: ${message}`,
  );

test.each([
  ['m.png', 'is a Git LFS pointer', LFS],
  ['m.svg', 'is a Git LFS pointer', LFS],
  ['m.png', 'is an empty file', ''],
  ['m.png', 'is a web page', '<!DOCTYPE html><body><svg></svg>'],
  ['m.jpg', 'is a HEIC photograph', '\0\0\0\x18ftypheic\0\0\0\0mif1heic'],
  ['m.jpg', 'is a Photoshop file', '8BPS\0\x01'],
  ['m.gif', 'is not a picture', 'Not found'],
  ['m.png', 'is cut short or damaged', png(99).subarray(0, -20)],
  ['m.png', 'is cut short or damaged', png(99).fill(7, 45, 50)],
  ['m.jpg', 'is cut short or damaged', hex(JPEG_START)],
  ['m.webp', 'is cut short or damaged', 'RIFF\x7f\0\0\0WEBPVP8L'],
  ['m.svg', 'has no xmlns', '<svg width="9" height="9"/>'],
  ['m.svg', 'is not valid XML, at its line 2', svg('<text>D&D</text>')],
  ['m.svg', 'is not valid XML, at its line 2', svg('<rect width=9/>')],
  ['m.svg', 'is not valid XML, at its line 3', svg('<g>')],
  ['m.svg', 'is not valid XML, at its line 2', svg('<g/>').slice(0, -6)],
])('check says that %s %s: %#', async (name, cause, bytes) => {
  expect(await said({ 'a.md': `# A\n\n![Map](${name})`, [name]: bytes })).toEqual([
    expect.stringContaining(`a.md:3 missing-image: ${name} ${cause}`),
  ]);
});

test.each([
  ['m.jpg', 'image/png', png(8)],
  ['m.jpg', 'image/jpeg', hex(`${JPEG_START} ffd9 0000`)],
  ['m.png', 'image/svg+xml', svg('')],
  ['m.svg', 'image/svg+xml', Buffer.from(`\ufeff${svg('')}`, 'utf16le')],
  [
    'm.svg',
    'image/svg+xml',
    `\ufeff<?xml version="1.0"?><!-- <b> & -->${svg(`<style><![CDATA[a>b{fill:url(#c)}]]></style><a href="x.html" id='>'>&amp;</a>`)}`,
  ],
  ['m.svg', 'image/svg+xml', '<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]><svg xmlns="&ns;"/>'],
])('%s is taken in as %s: %#', async (name, type, bytes) => {
  const { diagnostics, context } = prepare(
    await loadBook(makeBook({ 'a.md': `![Map](${name})`, [name]: bytes })),
  );
  expect(diagnostics).toEqual([]);
  expect([...context.assets.origins.values()]).toMatchObject([{ name, type }]);
});

test.each([
  ['book.yaml:1', { 'book.yaml': 'cover: m.png' }],
  ['s.css:2', { 'book.yaml': 'css: s.css', 's.css': '\np { background: url(m.png) }' }],
  ['templates/cover.hbs:1', { 'templates/cover.hbs': '<img src="m.png">' }],
  ['d.csv:2', { 'book.yaml': 'handouts: { deck: { data: d.csv } }', 'd.csv': 'title,image\nA,m.png' }],
])('a bad picture is named where %s uses it', async (place, files) => {
  expect(await said({ 'm.png': '', ...files })).toEqual([`${place} missing-image: m.png is an empty file`]);
});

test('a data: address is looked at like a file', async () => {
  const uses = (url) =>
    said({ 'a.md': `# A\n\n<img alt="Map" src='${url}'>\n\n<style>p { mask: url('${url}') }</style>` });
  expect(await uses(`data:image/svg+xml,${encodeURIComponent(svg(''))}`)).toEqual([]);
  expect(await uses(`data:image/png;base64,${png(8).toString('base64').slice(0, 60)}`)).toEqual([
    expect.stringMatching(/a.md:3 .*cut short/),
    expect.stringMatching(/a.md:5 .*cut short/),
  ]);
});

test('an SVG that links to another file is named at that line', async () => {
  expect(await said({ 'a.md': '![Map](m.svg)', 'm.svg': svg('<image href="hills.png"/>') })).toEqual([
    expect.stringContaining('m.svg:2 missing-image: m.svg links to hills.png'),
  ]);
});

test.each([
  ['f.ttf', 'is a Git LFS pointer', LFS, TTF],
  ['f.ttf', 'is cut short', TTF.subarray(0, -999), TTF],
  ['f.woff2', 'is cut short', WOFF2.subarray(0, -999), WOFF2],
])('check says that the font %s %s', async (name, cause, bad, good) => {
  const settings = { 'book.yaml': `fonts: { body: ${name} }` };
  expect(await said({ ...settings, [name]: bad })).toEqual([expect.stringContaining(`${name} ${cause}`)]);
  expect(await said({ ...settings, [name]: good })).toEqual([]);
});
