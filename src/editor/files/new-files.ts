// What each kind of new file starts as, and how the book comes to know of it.
import { slug } from 'github-slugger';
import type { Document } from 'yaml';
import { RULES, SETTINGS } from '../../book/conventions.js';
import type { NewFile } from '../protocol.js';
import { addEntry, appendTo, has, keysFor } from './listings.js';

interface Named {
  path: string;
  name: string;
  title: string;
  edition?: string;
}

interface Recipe {
  path(name: string): string;
  text(title: string): string;
  /** The file that lists it, and how. */
  listed?: [file: string, list: (document: Document, named: Named) => void];
}

export const nameFor = (title: string): string =>
  slug(title.replace(/\.(md|markdown|csv|hbs|css|txt)$/i, '').replace(/[./\\]/g, ' '))
    .replace(/-+/g, '-')
    .slice(0, 50)
    .replace(/^-|-$/g, '');

const handout = (entry: (path: string) => object): Recipe['listed'] => [
  SETTINGS,
  (document, { name, title, path, edition }) =>
    addEntry(document, keysFor(document, edition, 'handouts'), name, { ...entry(path), title }),
];

export const RECIPES: Record<NewFile, Recipe> = {
  chapter: {
    path: (name) => `${name}.md`,
    text: (title) => `# ${title}\n\n`,
    listed: [
      SETTINGS,
      (document, { path, edition }) => {
        const keys = keysFor(document, edition, 'chapters');
        // With no list, every Markdown file is a chapter already.
        if (has(document, keys)) appendTo(document, keys, [path]);
      },
    ],
  },
  data: {
    path: (name) => `data/${name}.csv`,
    text: () =>
      'Name,Level,Attack,Text\nFirst entry,1,d6,"Write over this row, and add one for each entry."\n',
    listed: [RULES, (document, { name, path }) => addEntry(document, ['data'], name, { from: path })],
  },
  page: {
    path: (name) => `handouts/${name}.md`,
    text: (title) => `# ${title}\n\n`,
    listed: handout((template) => ({ template })),
  },
  sheet: {
    path: (name) => `handouts/${name}.hbs`,
    text: () => `<h1>{{title}}</h1>
<div class="row">{{> field name="name"}} {{> track name="harm" boxes=6}}</div>
{{> field name="notes" lines=4 class="grow"}}
`,
    listed: handout((template) => ({ kind: 'sheet', template })),
  },
  cards: {
    path: (name) => `handouts/${name}.csv`,
    text: () => 'title,text,count\nFirst card,"Write over this row, and add one for each card.",1\n',
    listed: handout((data) => ({ kind: 'cards', data })),
  },
  styles: {
    path: (name) => `${name}.css`,
    text: () => "/* These rules are applied after the theme's. */\n",
    listed: [
      SETTINGS,
      (document, { path, edition }) => appendTo(document, keysFor(document, edition, 'css'), [path]),
    ],
  },
  rules: {
    path: () => RULES,
    text: () => "# The game's numbers go under values, and its dice under rolls.\nvalues:\n\nrolls:\n",
  },
  settings: { path: () => SETTINGS, text: () => 'theme: classic\n' },
};
