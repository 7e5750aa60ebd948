import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { makeBook } from '../support/books.js';
import { marsh } from './fixture.js';
import { inView, open, retype, seed, shown, webEdition } from './reader.js';

let file = '';
beforeAll(async () => {
  file = await webEdition(marsh());
});

describe.each([true, false])('scripts: %s', (scripts) => {
  test('the menu on a phone opens, closes in place, unfolds and leads to a section', async () => {
    const page = await open(file, { phone: true, scripts });
    expect(await shown(page, '#rp-menu a')).toEqual([]);
    // Still on the cover: once a chapter is reached, the script unfolds it in the menu.
    await page.evaluate(() => scrollTo(0, 30));
    await page.click('#rp-open-menu');
    expect(await shown(page, '#rp-menu a')).toEqual(['Setting out', 'Going on', 'Index']);
    await page.click('#rp-close-menu');
    expect([await shown(page, '#rp-menu a'), await page.evaluate(() => scrollY)]).toEqual([[], 30]);
    await page.click('#rp-open-menu');
    await page.click('summary[aria-label="Going on"]');
    await page.click('#rp-menu [href="#camp"]');
    expect([await shown(page, '#rp-menu a'), await inView(page, '#camp')]).toEqual([[], true]);
  });

  test('the first key skips to the text, and a heading links to itself', async () => {
    const page = await open(file, { scripts });
    await page.keyboard.press('Tab');
    expect(await inView(page, '.rp-skip:focus')).toBe(true);
    for (const key of ['Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
    expect(await page.evaluate(() => location.hash)).toBe('#setting-out');
  });

  test('a wide table scrolls in a named region that takes the focus', async () => {
    const page = await open(file, { phone: true, scripts });
    const region = await page.$eval('.rp-scroll', (node) => {
      node.scrollLeft = 200;
      return [node.role, node.ariaLabel, node.tabIndex, node.scrollLeft];
    });
    expect(region).toEqual(['region', 'A skipped level', 0, 200]);
  });
});

test('without scripts no control shows that needs one, and every link leads somewhere', async () => {
  const page = await open(file, { scripts: false });
  expect(await shown(page, 'button, select, dialog, input:enabled')).toEqual([]);
  const targets = await page.$$eval('a[href^="#"]', (links) =>
    links.map(({ hash }) => document.getElementById(decodeURIComponent(hash.slice(1))) !== null),
  );
  expect(targets.length).toBeGreaterThan(15);
  expect(targets).not.toContain(false);
});

test('references and the index name sections, not pages', async () => {
  const page = await open(file, { scripts: false });
  expect((await shown(page, '.chapter > p'))[0]).toContain('See the weather, or Camp.');
  expect(await shown(page, '.index li')).toEqual(['rope, Setting out, Camp']);
});

test('the side bar marks the section being read', async () => {
  const page = await open(file);
  for (const id of ['camp', 'weather']) {
    await page.$eval(`#${id}`, (heading) => scrollBy(0, heading.getBoundingClientRect().top + 40));
    await page.waitForSelector(`#rp-menu [aria-current][href="#${id}"]`, { visible: true });
    expect(await shown(page, '[aria-current]')).toHaveLength(1);
  }
});

test('search ranks titles first, forgives accents, and goes to the words', async () => {
  const page = await open(file);
  const search = async (words) => {
    await retype(page, '#rp-search input', words);
    return shown(page, '#rp-search .rp-hit b');
  };
  await page.click('#rp-open-search');
  expect(await search('WEATH')).toEqual(['Weather', 'Setting out', 'Camp']);
  for (const absent of ['eather', 'rope heron zebra', '(.*', '<img src=x>'])
    expect(await search(absent)).toEqual([]);
  expect(await shown(page, '#rp-search [role=status]')).toEqual(['Nothing found']);
  expect(await search("owlbear cafe's")).toEqual(['Camp']);
  expect(await shown(page, '#rp-search mark')).toEqual(['Café’s', 'owlbear']);
  await page.keyboard.press('Enter');
  await page.waitForSelector('.rp-found');
  expect([await shown(page, '.rp-found'), await inView(page, '.rp-found')]).toEqual([
    ['The Café’s owlbear sleeps.'],
    true,
  ]);
});

test('every sound roll table rolls, and shows the row that its dice give', async () => {
  const page = await open(file);
  await seed(page);
  const EXPECTED = [
    ['Roll 2d6', 3, ([a, b]) => (a + b < 7 ? 'Rain' : a + b > 7 ? 'Sun' : 'Fog')],
    ['Roll d4', 4, ([a]) => ['Eel', 'Heron', 'Newt', 'Otter'][a - 1]],
    ['Roll d6', 3, ([a]) => (a < 3 ? 'Calm' : a < 6 ? 'Breeze' : 'Gale')],
    ['Roll d66', 2, (faces) => (/^[1-3][1-6]$/.test(faces.join('')) ? 'Good' : 'Ill')],
    ['Roll d4', 4, ([a]) => ['A boot', 'A bell', 'A bone', 'A boat'][a - 1]],
  ];
  expect(await shown(page, '.rp-roller button')).toEqual(EXPECTED.map(([label]) => label));
  const tables = await page.$$eval('main .rp-roller', (rollers) =>
    rollers.map((roller) =>
      Array.from({ length: 40 }, () => {
        roller.querySelector('button').click();
        const texts = (root, selector) =>
          [...root.querySelectorAll(selector)].map((node) => node.textContent);
        const marked = texts(roller.nextElementSibling, '.rp-chosen:not([data-rolls])');
        return { faces: texts(roller, '.die').map(Number), said: texts(roller, '.rp-entry'), marked };
      }),
    ),
  );
  for (const [index, rolls] of tables.entries()) {
    const [, entries, entryFor] = EXPECTED[index];
    for (const { faces, ...seen } of rolls)
      expect(seen).toEqual({ said: [entryFor(faces)], marked: [entryFor(faces)] });
    expect(new Set(rolls.map(({ said }) => said[0])).size).toBe(entries);
  }
});

test('print has the text and none of the controls', async () => {
  const page = await open(file);
  await page.emulateMediaType('print');
  expect(await shown(page, 'button, nav, header, .rp-button')).toEqual([]);
  expect(await shown(page, 'h1')).toEqual(['Setting out', 'Going on', 'Index']);
});

test('a static host is asked for the one file', async () => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader('Content-Type', 'text/html').end(readFileSync(file));
  });
  onTestFinished(() => void server.close());
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const page = await open(`http://127.0.0.1:${server.address().port}/games/marsh.html`);
  await page.click('main .rp-roller button');
  expect(await shown(page, '.rp-entry')).toHaveLength(1);
  expect(asked).toEqual(['/games/marsh.html']);
});

test("a book's own web.hbs may leave the tools out", async () => {
  const own = '<main>{{contents}}{{#each chapters}}{{body}}{{/each}}</main>';
  const page = await open(await webEdition(marsh({ 'templates/web.hbs': own })));
  expect(await shown(page, 'h1, button')).toEqual(['Contents', 'Setting out', 'Going on']);
});

test('search finds the terms of the index, and passes over punctuation', async () => {
  const text = `# A\n\n## Margins\n\n:index{term=Deadlock}:index{term=Ties see=Deadlock}Nobody wins.\n\n## Trouble\n\n:index{term=Pools sub=refilling}Hold a run-off, and don’t stop.`;
  const page = await open(await webEdition(marsh({ '2.md': text })));
  await page.click('#rp-open-search');
  for (const [words, title] of [
    ['ties', 'Margins'],
    ['deadlock', 'Margins'],
    ['refilling pools', 'Trouble'],
    ['trouble?', 'Trouble'],
    ['¿“(trouble)”!', 'Trouble'],
    ['runoff, dont', 'Trouble'],
    ['nobody - wins...', 'Margins'],
  ]) {
    await retype(page, '#rp-search input', words);
    expect(await shown(page, '#rp-search .rp-hit b'), words).toEqual([title]);
  }
});

test('search reads letters and numbers as a reader types them, and heeds signs', async () => {
  const text = `# A\n\n## Street\n\n:index{term=Light}:index{term=Torch see=Light}Die Straße in Łódź costs 1,000 gp, at +1.\n\n## Lane\n\nA Gasse of 21000 bricks has 1 door, at +10 or 2d6-1, on 1-6.`;
  const page = await open(await webEdition(makeBook({ 'a.md': text })));
  await page.click('#rp-open-search');
  const found = {
    Street: ['strasse', 'STRAẞE', 'lodz', '1000', '1.000', '1,000', '+1', '+ 1'],
    Lane: ['gaße', '21,000', '-1', '2d6', '1-6'],
    '': ['2d6+1', '16'],
  };
  for (const [title, queries] of Object.entries(found))
    for (const words of queries) {
      await retype(page, '#rp-search input', words);
      expect((await shown(page, '#rp-search .rp-hit b')).join(), words).toBe(title);
    }
  await retype(page, '#rp-search input', 'torch');
  expect((await shown(page, '#rp-search .rp-hit span'))[0]).toMatch(/^Torch: Die/);
});

describe('Back', () => {
  const back = (page) =>
    page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener('popstate', () => requestAnimationFrame(() => setTimeout(() => resolve(scrollY))));
          history.back();
        }),
    );
  const scrollTo = (page, top) => page.evaluate((y) => window.scrollTo(0, y), top);

  test.each([
    ['the side bar', false, (page) => page.click('#rp-menu [href="#going-on"]')],
    ['search', false, (page) => page.keyboard.type('/going on\n')],
    [
      'the menu',
      true,
      (page) => page.click('#rp-open-menu').then(() => page.click('#rp-menu [href="#going-on"]')),
    ],
  ])('returns to each place left, after one section is looked up twice by %s', async (_, phone, lookUp) => {
    const page = await open(file, { phone });
    for (const top of [300, 900]) {
      await scrollTo(page, top);
      await lookUp(page);
      await page.waitForFunction(
        () => Math.abs(document.getElementById('going-on').getBoundingClientRect().top) < 200,
      );
    }
    expect([await back(page), await back(page)]).toEqual([900, 300]);
  });

  test.each(['#rp-open-menu', '#rp-open-search'])(
    'closes what %s opened, and stays in place',
    async (opener) => {
      const page = await open(file, { phone: true });
      await page.$eval('#weather a', (link) => link.click());
      await scrollTo(page, 500);
      await page.click(opener);
      expect(await shown(page, 'dialog, #rp-menu')).toHaveLength(1);
      expect([await back(page), await shown(page, 'dialog, #rp-menu')]).toEqual([500, []]);
    },
  );

  test('has no step left over from a dialog that was closed', async () => {
    const page = await open(file);
    await scrollTo(page, 300);
    await page.click('#rp-menu [href="#going-on"]');
    for (const key of ['/', 'Escape', '/', 'Escape']) await page.keyboard.press(key);
    await page.waitForFunction(() => history.state === null);
    expect(await back(page)).toBe(300);
  });
});

test('the cover has the shape of its paper, and stands clear of the title', async () => {
  const page = await open(await webEdition(makeBook({ 'book.yaml': 'paper: 6x9', 'a.md': '# A' })));
  const [cover, about] = await page.$$eval('.cover-page, .rp-about', (all) =>
    all.map((one) => one.getBoundingClientRect().toJSON()),
  );
  expect(cover.height / cover.width).toBeCloseTo(1.5, 2);
  expect(cover.right < about.left || cover.bottom < about.top).toBe(true);
});
