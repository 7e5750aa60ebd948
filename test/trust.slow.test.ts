import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { check, makeBook, scratch, writeFiles } from './support/books.js';
import { readersBrowser } from './support/browsers.js';
import { build, inProcess, succeeds } from './support/cli.js';
import { readPdf } from './support/pdf.js';

const SECRET = 'Swordfish';
const drawing = (inside) => `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="30">${inside}</svg>`;
const SECRET_PICTURE = drawing(`<text y="20">${SECRET}</text>`);

const requests = [];
const server = createServer((request, response) => {
  requests.push(request.url);
  response.end();
});
let origin = '';

beforeAll(async () => {
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  origin = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => server.close());

/** Opens a page as a reader would, with scripts and the network on. */
async function open(html) {
  const file = path.join(scratch(), 'page.html');
  writeFileSync(file, html);
  const page = await (await readersBrowser()).newPage();
  await page.goto(pathToFileURL(file).href, { waitUntil: 'networkidle0' });
  const seen = await page.evaluate(() => ({
    ran: document.title === 'ran',
    text: document.body.textContent,
    tags: [...document.body.querySelectorAll('*')].map((node) => node.localName),
    attributes: [...document.body.querySelectorAll('*')].flatMap((node) =>
      [...node.attributes].map(({ name, value }) => `${name}=${value}`),
    ),
  }));
  await page.close();
  return { ...seen, requests: requests.splice(0) };
}

const RUN = "document.title='ran'";

const hostileCss = (outside) => `
@import "${origin}/import"; @import"${origin}/tight"; @\\69mport url(${origin}/escaped-import);
@import "../secret.css";
@font-face { font-family: Far; src: url(${origin}/font) }
summary { font-family: Far; background: URL( '${origin}/url' ) }
summary::before { content: "/*"; background: u\\72l(${origin}/escaped); quotes: "*/" "" }
summary::after { content: image-set("${origin}/set" 1x); background: -webkit-image-set('${origin}/webkit' 1x) }
p { background: url(../secret.svg), url(${outside}/secret.svg), url(link.svg) }`;

const hostileHtml = (outside) => `
<script>${RUN}</script>
<script src="${origin}/script"></script>
<img src="gone.png" onerror="${RUN}"><img src="${origin}/img"><img src="active.svg" srcset="${origin}/srcset">
<details open ontoggle="${RUN}"><summary>Kept summary</summary></details>
<a href="javascript:${RUN}">one</a> <a href=" jAva&#x09;script:${RUN}">two</a> <a href="data:text/html,x">three</a>
<iframe src="${origin}/iframe"></iframe><iframe src="file://${outside}/secret.md"></iframe>
<iframe srcdoc="<script>parent.${RUN}</script>"></iframe>
<object data="${origin}/object"></object><embed src="${origin}/embed">
<video src="${origin}/video" poster="${origin}/poster"></video><input type="image" src="${origin}/input">
<link rel="stylesheet" href="${origin}/link"><base href="${origin}/">
<meta http-equiv="refresh" content="0;url=${origin}/refresh">
<form action="${origin}/form"><button formaction="javascript:${RUN}">go</button></form>
<table background="${origin}/table"><tr><td style="background:url(${origin}/style)">Kept cell</td></tr></table>
<svg onload="${RUN}"><script>${RUN}</script><image href="${origin}/image"/><image xlink:href="${origin}/xlink"/>
<use href="${origin}/use#a"/><filter id="f"><feImage href="${origin}/filter"/></filter>
<rect width="9" height="9" filter="url(#f)" mask="url(${origin}/mask)" fill="url(${origin}/fill#a)"/>
<a xlink:href="javascript:${RUN}"><set attributeName="href" to="javascript:${RUN}"/></a>
<foreignObject><img src="gone.png" onerror="${RUN}"></foreignObject></svg>
<math><mtext><table><mglyph><style><img src=gone.png onerror="${RUN}"></style></mglyph></table></mtext></math>
<noscript><p title="</noscript><img src=gone.png onerror=${RUN}>"></p></noscript>
<img src="../secret.svg"><img src="${outside}/secret.svg"><img src="file://${outside}/secret.svg">
<img src="link.svg"><img src="linked/secret.svg"><img src="%2e%2e/secret.svg"><img src="..\\secret.svg">
<style>${hostileCss(outside)}</style>`;

/** A book with secret files beside it, and links to them inside it. */
function bookBesideSecrets(filesFor) {
  const outside = writeFiles(scratch(), {
    'secret.svg': SECRET_PICTURE,
    'secret.md': `# ${SECRET}`,
    'secret.css': `h1::after { content: "${SECRET}" }`,
    'secret.yaml': `values: { word: ${SECRET} }`,
  });
  const book = writeFiles(path.join(outside, 'demo'), { 'a.md': '# A', ...filesFor(outside) });
  symlinkSync(path.join(outside, 'secret.svg'), path.join(book, 'link.svg'));
  symlinkSync(outside, path.join(book, 'linked'));
  return { book, outside };
}

test('the hostile page does run and fetch when nothing guards it', async () => {
  const seen = await open(hostileHtml('/nowhere').replace(/<meta.*|<base.*?>/g, ''));
  expect(seen.ran).toBe(true);
  expect(seen.requests).toEqual(
    expect.arrayContaining(['/img', '/iframe', '/tight', '/escaped-import', '/escaped', '/set', '/image']),
  );
});

describe('a hostile book', () => {
  const VALUE = `</style></title><script>${RUN}</script>"><img src=x onerror=y>`;
  let built: Awaited<ReturnType<typeof build>>;
  let html = '';

  beforeAll(async () => {
    const { book } = bookBesideSecrets((outside) => ({
      'book.yaml': `title: ${JSON.stringify(VALUE)}\ncss: style.css\nhandouts:\n  aid: { template: handouts/aid.hbs }`,
      'rules.yaml': `values: ${JSON.stringify({ word: VALUE, paint: `red;background:url(${origin}/value)`, address: `javascript:${RUN}` })}`,
      'style.css': hostileCss(outside),
      'active.svg': drawing(
        `<script>${RUN};fetch('${origin}/svg')</script><image href="${origin}/inner"/><image href="../secret.svg"/>`,
      ),
      'templates/cover.hbs': `${hostileHtml(outside)}<p style="color:{{paint}}"><a href="{{address}}">Cover {{{word}}}</a></p>`,
      'handouts/aid.hbs': `<style>p{color:{{paint}} }</style><p>Aid {{word}}</p>${hostileHtml(outside)}`,
      'a.md': `# A\n\nSays :value{of=word}\n\n[a](javascript:${RUN}) ![](${origin}/markdown) ![[../secret.svg]] ![[../secret]]
[b](file://${outside}/secret.md)\n\nText\n{: onclick="x" style="background:url(${origin}/list)" }\n${hostileHtml(outside)}`,
    }));
    built = await build(book);
    html = readFileSync(built.file('demo.html'), 'utf8');
  });

  test('is built without a request, and says what it left out', () => {
    expect(requests).toEqual([]);
    for (const code of ['unsafe-html', 'css-import', 'missing-image']) expect(built.stderr).toContain(code);
    expect(built.stderr).toContain("../secret.svg is outside the book's folder");
  });

  test('runs and fetches nothing in a browser, even without its content policy', async () => {
    const unguarded = html.replace(/<meta http-equiv="Content-Security-Policy"[^>]*>/, '');
    expect(unguarded).not.toBe(html);
    const seen = await open(unguarded);
    expect(seen).toMatchObject({ ran: false, requests: [] });
    expect(
      seen.tags.filter((tag) => /^(script|iframe|object|embed|link|meta|base|form|set)$/.test(tag)),
    ).toEqual([]);
    expect(
      seen.attributes.filter((text) =>
        /^on|^[\w:]*(href|src|action)=\s*(java|file:|http|data:text)/i.test(text),
      ),
    ).toEqual([]);
    for (const words of ['Kept summary', 'Kept cell', `Says ${VALUE}`, `Cover ${VALUE}`])
      expect(seen.text).toContain(words);
  });

  test('has no secret in any output', async () => {
    const embedded = [...html.matchAll(/base64,([\w+/=]+)/g)].map(([, data]) =>
      Buffer.from(data, 'base64').toString(),
    );
    expect(embedded.some((text) => text.includes('<svg'))).toBe(true);
    expect([html, ...embedded, readFileSync(built.file('facts.json'), 'utf8')].join()).not.toContain(SECRET);
    for (const name of ['demo.pdf', 'handouts/aid.pdf']) {
      const { text, pages } = await readPdf(built.file(name));
      expect(text).toContain('Kept cell');
      expect(text).toContain('</title><script>');
      expect(text).not.toContain(SECRET);
      const links = (await Promise.all(pages.map(({ page }) => page.getAnnotations()))).flat();
      expect(links.flatMap(({ unsafeUrl }) => unsafeUrl ?? [])).toEqual([]);
    }
  });
});

test('a picture inside the book does reach the PDF, as the secret one would', async () => {
  const built = await build(makeBook({ 'a.md': '![](a.svg)', 'a.svg': SECRET_PICTURE }));
  expect((await readPdf(built.file('demo.pdf'))).text).toContain(SECRET);
});

test.each([
  ['chapters: [../secret.md]'],
  ['chapters: [OUTSIDE/secret.md]'],
  ['chapters: [linked/secret.md]'],
  ['css: ../secret.css'],
  ['css: OUTSIDE/secret.css'],
  ['cover: link.svg'],
  ['cover: ../secret.svg'],
  ['fonts: { body: ../secret.ttf }'],
  ['handouts: { aid: { template: ../secret.md } }'],
])('book.yaml cannot reach outside with %s', async (line) => {
  const { book } = bookBesideSecrets((outside) => ({ 'book.yaml': line.replace('OUTSIDE', outside) }));
  expect((await check(book)).diagnostics).toMatchObject([
    { file: 'book.yaml', severity: 'error', code: 'outside-book' },
  ]);
});

test.each([
  ['b.md', 'secret.md'],
  ['rules.yaml', 'secret.yaml'],
  ['templates/cover.hbs', 'secret.md'],
])('%s cannot be a link to a file outside', async (name, target) => {
  const { book, outside } = bookBesideSecrets(() => ({ 'templates/other.hbs': '' }));
  symlinkSync(path.join(outside, target), path.join(book, name));
  expect((await check(book)).diagnostics).toMatchObject([
    { file: name, severity: 'error', code: 'outside-book' },
  ]);
});

test('--safe refuses a book with code, and does not run it', async () => {
  const [mark, out] = [path.join(scratch(), 'ran'), scratch()];
  const book = makeBook({
    'a.md': '# A',
    'rules.ts': `import { writeFileSync } from 'node:fs';\nwriteFileSync(${JSON.stringify(mark)}, '');\nexport default () => ({});`,
  });
  for (const command of [['check'], ['facts'], ['build', '--out', out]]) {
    const { code, stderr } = await inProcess([...command, book, '--safe']);
    expect([code, stderr]).toEqual([1, expect.stringContaining('unsafe-code')]);
  }
  expect([existsSync(mark), readdirSync(out)]).toEqual([false, []]);
  await succeeds(inProcess(['check', book]));
  expect(existsSync(mark)).toBe(true);
});
