// CodeMirror as it is set up for each kind of file.

import { autocompletion, type Completion, type CompletionSource } from '@codemirror/autocomplete';
import { history } from '@codemirror/commands';
import { css } from '@codemirror/lang-css';
import { html } from '@codemirror/lang-html';
import { javascript } from '@codemirror/lang-javascript';
import { markdown, markdownLanguage } from '@codemirror/lang-markdown';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter } from '@codemirror/lint';
import { search } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import {
  Decoration,
  drawSelection,
  dropCursor,
  EditorView,
  highlightSpecialChars,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { MARKDOWN } from '../../../book/paths.js';
import { drawing } from '../../../preview/page/dom.js';
import { call, currentHelp } from '../server.js';
import { completeTemplate, completeText, type IconCompletion } from './complete-text.js';
import { completeYaml } from './complete-yaml.js';
import { factHover } from './hover.js';
import { keysFor } from './keys.js';

const colours = HighlightStyle.define([
  { tag: tags.heading, fontWeight: '700', color: '#1b3a68' },
  { tag: tags.strong, fontWeight: '700' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: [tags.processingInstruction, tags.comment, tags.meta], color: '#666e7e' },
  { tag: [tags.url, tags.propertyName, tags.tagName], color: '#27569b' },
  { tag: [tags.string, tags.monospace], color: '#1d6b3c' },
  { tag: [tags.keyword, tags.number, tags.attributeName], color: '#7b3fa0' },
]);

function marking(regexp: RegExp): Extension {
  const marks = new MatchDecorator({ regexp, decoration: Decoration.mark({ class: 'cm-directive' }) });
  return ViewPlugin.define(
    (view) => ({
      found: marks.createDeco(view),
      update(update) {
        this.found = marks.updateDeco(update, this.found);
      },
    }),
    { decorations: ({ found }) => found },
  );
}

const directives = marking(/:+[a-z][\w-]*(?=[[{])|^:{2,}[\w-]*|(?<=[\])\w])\{[^{}]*\}/g);
const icon = (completion: Completion): Node | null =>
  'path' in completion ? drawing((completion as IconCompletion).path, 512, 'game-icon') : null;

const completing = (...override: CompletionSource[]): Extension =>
  autocompletion({
    override,
    icons: false,
    addToOptions: [{ render: icon, position: 20 }],
    activateOnCompletion: ({ type }) => type === 'opener',
  });

const sources = { help: currentHelp, icons: (typed: string) => call('icons', { typed }) };
const schemaOf = (name: string) => async () => (await fetch(`/schemas/${name}.json`)).json();

const plainHtml = html({ autoCloseTags: false, matchClosingTags: false });

function languageOf(path: string): Extension {
  const [, schema] = /^(book|rules)\.ya?ml$/.exec(path.toLowerCase()) ?? [];
  if (MARKDOWN.test(path))
    return [
      markdown({
        base: markdownLanguage,
        completeHTMLTags: false,
        addKeymap: false,
        htmlTagLanguage: plainHtml,
      }),
      directives,
      completing(completeText(sources)),
      EditorView.contentAttributes.of({ spellcheck: 'true' }),
    ];
  if (/\.ya?ml$/i.test(path))
    return [yaml(), completing(completeText(sources), ...(schema ? [completeYaml(schemaOf(schema))] : []))];
  if (/\.[ct]sv$/i.test(path)) return [directives, completing(completeText(sources))];
  if (/\.hbs$/i.test(path))
    return [plainHtml, marking(/\{\{.*?\}\}/g), completing(completeTemplate(sources))];
  if (/\.css$/i.test(path)) return [css(), autocompletion()];
  return /\.([cm]?[jt]sx?|json)$/i.test(path) ? javascript({ typescript: true }) : [];
}

/** `save` resolves once the disk has the text. */
export const setupFor = (path: string, save: () => Promise<boolean>): Extension => [
  keysFor(path),
  languageOf(path),
  lineNumbers(),
  lintGutter(),
  history(),
  drawSelection(),
  dropCursor(),
  highlightSpecialChars(),
  search({ top: true }),
  syntaxHighlighting(colours),
  factHover(path, save),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': path }),
];
