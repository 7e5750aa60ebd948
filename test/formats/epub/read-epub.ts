import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { printer } from '../../support/browsers.js';

/** Runs in the browser, whose XML parser forgives nothing. */
function parse(source, type) {
  const parsed = new DOMParser().parseFromString(source, type);
  const fault = parsed.querySelector('parsererror');
  if (fault) throw new Error(fault.textContent);
  return [...parsed.querySelectorAll('*')].map((node) => ({
    ...Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value])),
    tag: node.tagName.toLowerCase(),
    text: node.textContent,
  }));
}

/** Gives `{ files, text(name), elements, spine }`. `elements` has a flat list for each XML file. */
export async function readEpub(file) {
  const files = unzipSync(readFileSync(file));
  const text = (name) => strFromU8(files[`EPUB/${name}`]);
  const names = Object.keys(files).flatMap((name) => /^EPUB\/(.*\.(xhtml|opf))$/.exec(name)?.[1] ?? []);
  const elements = {};
  await printer().withPage({ html: '', assets: new Map() }, async (page) => {
    for (const name of names) elements[name] = await page.evaluate(parse, text(name), 'application/xml');
  });
  const listing = elements['package.opf'];
  const spine = listing
    .filter(({ tag }) => tag === 'itemref')
    .map(({ idref }) => listing.find(({ id }) => id === idref).href);
  return { files, text, elements, spine };
}
