import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadBook } from '../../src/book/load.js';
import { prepare } from '../../src/formats/prepare.js';
import { toHtml } from '../../src/render/page-shell.js';
import { makeBook } from '../support/books.js';

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';

/** Gives each file's HTML on one line, and each diagnostic as "file:line code". */
async function read(files) {
  const book = makeBook({ 'rules.yaml': 'values: { armor: 3 }', 'art/old map.svg': PICTURE, ...files });
  const { documents, diagnostics, manuscript } = prepare(await loadBook(book));
  const pages = documents.map(({ tree }) =>
    toHtml(tree)
      .replace(/\s*\n\s*/g, '\n')
      .replace(/(?<=>)\n(?=<)/g, '')
      .replaceAll('\n', ' ')
      .replaceAll('&#x3C;', '<')
      .replace(/assets\/\w+\.svg/g, 'MAP')
      .trim(),
  );
  const found = diagnostics.map(({ file, line, code }) => `${path.relative(book, file)}:${line} ${code}`);
  return { pages, found, diagnostics, titles: manuscript.chapters.map(({ title }) => title) };
}

/** One chapter, whose text starts at line 3. */
async function readText(text) {
  const { pages, found } = await read({
    'a.md': `# A\n\n${text}\n`,
    'harm.md': '# Harm\n\n## Scars\n\nOuch. ^ouch',
  });
  return { html: pages[0].replace('<h1 id="a">A</h1>', '').trim(), found };
}

const box = (kind, inside) => `<div class="box sidebar callout-${kind} short" role="note">${inside}</div>`;
const cell = (inside) => `<table class="short"><tbody><tr><td>${inside}</td></tr></tbody></table>`;

test.each([
  '{{hp}} at 10:30, 3:1, Ruffian:3r2',
  'Call <name> or <your friend>, <title>, <object>, <a friend>, <script> and <color>.',
  '<name> waves.',
  '<name>',
  'a == b, d20==20 and 2==2',
  'Roll d%% and then d%% again, 5%% of the time',
  'Roll [[1d6+2]] for x ^2',
  'A set {hp=3} or {#1}, a smile {:grin}, about ~5 or ~6',
  'See \\page 4 of [!this]',
  '[Cost]: Free',
])('prints as typed: %s', async (text) => {
  expect(await readText(text)).toEqual({ html: `<p>${text}</p>`, found: [] });
});

test.each([
  ['`[[Harm]] ==a== %%b%% {: .c} 10:30`', '<p><code>[[Harm]] ==a== %%b%% {: .c} 10:30</code></p>'],
  ['```\n\\page\n\nPlain *words*\n\n{:toc}\n```', '<pre><code>\\page Plain *words* {:toc} </code></pre>'],
  ['\\[\\[Harm]] \\=\\=a== \\%\\%b', '<p>[[Harm]] ==a== %%b</p>'],
  ['~~gone~~ www.example.com', '<p><del>gone</del> <a href="http://www.example.com">www.example.com</a></p>'],
  [
    '![A](<art/old map.svg>) ![B](art/old%20map.svg)',
    '<p><img src="MAP" alt="A"> <img src="MAP" alt="B"></p>',
  ],
  ['![[old map.svg|Map|300]]', '<p><img src="MAP" alt="Map" width="300"></p>'],
  ['![Map|30x20](art/old%20map.svg)', '<p><img src="MAP" alt="Map" width="30"></p>'],
  ['![Map](art/old%20map.svg){: width="40" }', '<p><img src="MAP" alt="Map" width="40"></p>'],
  ['[[Harm]]', '<p><a href="#harm">Harm</a></p>'],
  ['[[Harm\\|wounds]]', '<p><a href="#harm">wounds</a></p>'],
  ['[[harm#Scars|marks]]', '<p><a href="#scars">marks</a></p>'],
  ['[[Harm#Scars]]', '<p><a href="#scars">Harm: Scars</a></p>'],
  ['[[Harm#^ouch]]', '<p><a href="#ouch">Harm</a></p>'],
  ['[x](harm.html?v=1#scars)', '<p><a href="#scars">x</a></p>'],
  ['Marked. ^a1b2', '<p>Marked.<span id="a1b2"></span></p>'],
  ['A ==**big** deal==.', '<p>A <mark><strong>big</strong> deal</mark>.</p>'],
  ['Seen%% not *seen* %%.', '<p>Seen.</p>'],
  ['One\n\n%%\n# Plan\n\n- :value{of=nothing}\n%%\n\nTwo<!-- aside -->', '<p>One</p><p>Two</p>'],
  ['> [!note]\n> Text', box('note', '<p class="box-title">Note</p><p>Text</p>')],
  ['> [!TIP]- Go *slow*\n> Text', box('tip', '<p class="box-title">Go <em>slow</em></p><p>Text</p>')],
  ['One\n\\page\nTwo', '<p>One</p><div class="page-break"></div><p>Two</p>'],
  ['- One\n\\column', '<ul><li>One</li></ul><div class="column-break"></div>'],
  [
    '## Gear {#kit}\n\n[a](#kit)[b](#gear)',
    '<h2 id="kit">Gear</h2><p><a href="#kit">a</a><a href="#kit">b</a></p>',
  ],
  [
    '## Kit\n\n## Bag {#kit}\n\n[a](#kit)',
    '<h2 id="kit-1">Kit</h2><h2 id="kit">Bag</h2><p><a href="#kit">a</a></p>',
  ],
  ['## Gear\n{: .no_toc }\nText', '<h2 class="no_toc" id="gear">Gear</h2><p>Text</p>'],
  ['{: .note #n }\nText', '<p id="n" class="note">Text</p>'],
  ['## Contents\n{: .no_toc }\n\n1. TOC\n{:toc}\n\nText\n\n[TOC]\n\n* x\n  {:toc}', '<p>Text</p>'],
  [
    '<details markdown="block">\n  <summary id="top">\n    Contents\n  </summary>\n  {: .small }\n- TOC\n{:toc}\n</details>\n\n[up](#top)\n<p></p>',
    '<div><span id="top"></span></div><p><a href="#top">up</a></p>',
  ],
  [
    '<details markdown="block">\n  <summary>\nMore\n </summary>\n _Ann **runs**._\n</details>',
    '<details open><summary> More </summary><p><em>Ann <strong>runs</strong>.</em></p></details>',
  ],
  [
    '<div>\n    ## Gear\n    - a\n    - b\n</div>',
    '<div><h2 id="gear">Gear</h2><ul><li>a</li><li>b</li></ul></div>',
  ],
  ['<div>\n\n*a*\n\n</div>\n\nb', '<div><p><em>a</em></p></div><p>b</p>'],
  ['<table><tr><td>**a <i>b</i>** &amp; c*</td></tr></table>', cell('<strong>a <i>b</i></strong> &#x26; c*')],
  ['<table><tr><td>\n- 2 *a*\n</td></tr></table>', cell(' - 2 <em>a</em>')],
  ['<table><tr><td>Hi <name> [x][y]</td></tr></table>\n\n[y]: #a', cell('Hi <name> <a href="#a">x</a>')],
  ['<div>:value{of=armor} a_b_c</div>', '<div><span class="fact">3</span> a_b_c</div>'],
  ['<pre>*a*</pre>\n\n<div><code>*b*</code></div>', '<pre>*a*</pre><div><code>*b*</code></div>'],
  ['A <spell>Light</spell>', '<p>A Light</p>'],
  ['<style>\n\nThe *rest*', '<p><style></p><p>The <em>rest</em></p>'],
  ['<!-- open\n\nThe *rest*', '<p><!-- open</p><p>The <em>rest</em></p>'],
])('reads %j', async (text, html) => {
  expect(await readText(text)).toEqual({ html, found: [] });
});

test.each([
  ['One\n[x](nowhere.md)', 'a.md:4 dead-link', '>x</a>'],
  ['One\n[[Nowhere]]', 'a.md:4 dead-link', '>Nowhere</a>'],
  ['One\n![A map](gone.png)', 'a.md:4 missing-image', 'A map'],
  ['One\n![[gone.png]]', 'a.md:4 missing-image', 'gone'],
  ['> <table><tr>\n> <td>\n> [x](#no)</td></tr></table>', 'a.md:5 dead-link', '>x</a>'],
  ['> [!note] Title\n> One\n> :is[4]{of=armor}', 'a.md:5 stale-value', 'One'],
  ['<div>\n:is[4]{of=armor}\n</div>', 'a.md:4 stale-value', '4'],
  ['One\nTwo[^x]', 'a.md:4 missing-note', 'Two[^x]'],
  ['One\n\n[^x]: Lonely words', 'a.md:5 unused-note', 'Lonely words'],
  ['One[^x]\n\n[^x]: First\n[^x]: Second', 'a.md:6 unused-note', 'Second'],
  ['| a |\n|---|\n| b | extra |', 'a.md:5 long-row', '<td>extra</td>'],
  ['One\n\n%% open\n\nTwo', 'a.md:5 unclosed-comment', '%% open'],
  ['<div>\n<script>x()</script>\nkept</div>', 'a.md:4 unsafe-html', 'kept'],
])('reports %j at its line, and keeps the words', async (text, diagnostic, words) => {
  const { html, found } = await readText(text);
  expect(found).toEqual([diagnostic]);
  expect(html).toContain(words);
});

describe('between files', () => {
  test('each chapter reaches its own notes, also from HTML and in place', async () => {
    const { pages, found } = await read({
      'a.md': 'One[^1]\n\n[^1]: Apple',
      'b.md': '<div>Two[^1]</div>\n\nThree^[*Plum*] and[^é]\n\n[^1]: Pear\n[^é]: Fig',
    });
    const whole = pages.join('');
    const notes = [...whole.matchAll(/<sup><a href="#([^"]+)"/g)].map(
      ([, id]) => new RegExp(`<li id="${id}"><p>(\\S+)`).exec(whole)[1],
    );
    expect(notes).toEqual(['Apple', 'Pear', '<em>Plum</em>', 'Fig']);
    expect(found).toEqual([]);
  });

  test('a heading that is there several times is several targets', async () => {
    const { pages } = await read({
      'a.md': '## Armor\n\n## Armor\n\n[1](#armor)[2](#armor-1)[3](sub/b.md#armor)',
      'sub/b.md': '# B\n\n## Armor\n\n[3](#armor)[1](../a.md#armor)',
    });
    const all = (pattern) => [...pages.join('').matchAll(pattern)].map(([, id]) => id);
    const ids = all(/<h2 id="([^"]+)"/g);
    expect(new Set(ids).size).toBe(3);
    expect(all(/href="#([^"]+)"/g)).toEqual([...ids, ids[2], ids[0]]);
  });

  test('a byte-order mark and CRLF change neither the output nor the lines', async () => {
    const text = '---\ntitle: Gear\n---\n\nOne\n\\page\n\n> [!note] T\n> [x](#no)\n';
    const [clean, saved] = [
      await read({ 'a.md': text }),
      await read({ 'a.md': `\ufeff${text.replaceAll('\n', '\r\n')}` }),
    ];
    expect(saved.pages).toEqual(clean.pages);
    expect(saved.found).toEqual(['a.md:9 dead-link']);
    expect(clean.pages[0]).not.toContain('title:');
  });

  test('a dead link is offered the likely heading', async () => {
    const { diagnostics } = await read({ 'a.md': '# Armor\n\n[x](#armour)' });
    expect(diagnostics[0].hint).toBe('did you mean "armor"?');
  });

  test('files are ordered and titled as a reader expects', async () => {
    const { titles, pages, found } = await read({
      '02_gear.md': 'Rope [x](magic/)',
      'a.md': '---\ntitle: From the Front\n---\n## Part',
      'b.md': '## Only Heading\n\n### Below',
      'c.md': '# One\n\n# Two',
      'D Is for Dragons.md': '---\n\nProse between rules.\n\n---\n',
      'LICENSE.md': 'Free',
      'magic/fire.md': '+++\ntitle = "Flames"\n+++\nHot',
      'magic/README.md': 'Spells',
      'README.md': 'Hello',
    });
    expect(titles.join('|')).toBe(
      'Introduction|Gear|From the Front|Only Heading|One|Two|D Is for Dragons|Magic|Flames|License',
    );
    expect(pages.join('')).toContain('Prose between rules.');
    expect(found).toEqual([]);
  });
});

test('a space in the name of a picture or file needs no escape', async () => {
  const { pages, found } = await read({
    'a.md':
      '# A\n\n![Map](art/old map.svg) [Gear](my gear.md) [sic](as they say) `![x](a b.png)`\n\n![Gone](no such.png)',
    'my gear.md': '# Gear',
  });
  expect(pages[0]).toMatch(
    /<img src="MAP" alt="Map".*> <a href="#gear">Gear<\/a> \[sic\]\(as they say\) <code>!\[x\]\(a b.png\)/,
  );
  expect(found).toEqual(['a.md:5 missing-image']);
});

test.each([
  ['**HP** 12\n**Wade** 60%, **Spot** 5\n**Attack**', 2],
  ['> **HP** 12\n> **AC** 3', 1],
  ['**HP** 12 <br>\n**AC** 3<BR/> \n**Speed** 30', 2],
  ['**HP** 12\\\n**AC** 3  \n**Speed** 30\n**CR** 1', 3],
  ['**Range:** 120 feet\n**Duration:** 1 round\nYou whisper to\n**one** creature.', 2],
  ['**HP** 12\n**AC** 3\n\n**Ties.** They go to the\nGM.', 1],
  ['**Ties.** They go to the\n**defender**, who then\nacts.', 0],
  ['Ties go to the\n**defender** or the\n**GM**.', 0],
])('%j keeps %i line ends', async (text, count) => {
  expect((await read({ 'a.md': `# A\n\n${text}` })).pages[0].split('<br>')).toHaveLength(count + 1);
});

test.each(['', '> '])(
  'a fault in the description under %j stat lines is reported at its own line',
  async (quote) => {
    const lines = ['**Range:** 120 feet', '**Duration:** see page XX', 'See page XX.'];
    const { found } = await read({ 'a.md': `# A\n\n${lines.map((line) => quote + line).join('\n')}` });
    expect(found).toEqual(['a.md:4 page-placeholder', 'a.md:5 page-placeholder']);
  },
);
