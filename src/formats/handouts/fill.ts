import type { Element } from 'hast';
import { readSource } from '../../book/files.js';
import { type HandoutSettings, PER_PLAYER } from '../../book/handout-settings.js';
import type { Book } from '../../book/load.js';
import { homePaper, turned } from '../../book/measures.js';
import { MARKDOWN, tidyPath } from '../../book/paths.js';
import { resolveDocument } from '../../compile/resolve-document.js';
import { Report } from '../../diagnostics/report.js';
import { suggest } from '../../diagnostics/suggest.js';
import { humanize } from '../../locale/casing.js';
import { linkDocuments } from '../../markdown/links/link-documents.js';
import type { RenderContext } from '../../render/context.js';
import { renderDocument } from '../../render/document.js';
import { fillEntries } from '../../render/entries.js';
import type { Metadata } from '../../render/manuscript/metadata.js';
import { placeFigures } from '../../render/placement/figures.js';
import { ownSheets, ownStyles } from '../../render/placement/own-classes.js';
import { forPrint } from '../../render/print-tree.js';
import { themeOf } from '../../render/styles/theme.js';
import type { Templates } from '../../render/templates/templates.js';
import { limitWork } from '../../rules/work.js';
import { bare, type Group } from '../../schema/data.js';
import { fillDeck } from './cards/deck.js';
import type { HandoutContext } from './context.js';
import { placeFields } from './fields.js';
import { flowing, type Handout, leaf } from './handout.js';

export const KIT = 'kit';

/** Every PDF that `handouts:` asks for, but the kit. */
export function fillHandouts(
  book: Book,
  metadata: Metadata,
  templates: Templates,
  context: RenderContext,
): Handout[] {
  const { settings } = book;
  const taken = new Set([KIT]);
  return Object.entries(settings.data.handouts).flatMap(([name, handout]) => {
    const title = handout.title ?? humanize(name);
    const placeOf = (...path: PropertyKey[]) => settings.placeOf(['handouts', name, ...path]);
    const setup: HandoutContext = { book, templates, context, placeOf, data: { book: metadata, title } };
    const blank: Handout = {
      name,
      family: name,
      kind: handout.kind,
      label: title,
      title: `${metadata.title}: ${title}`,
      file: placeOf().file,
      paper: paperOf(handout, book),
      nodes: [],
      fields: [],
      copies: handout.copies === PER_PLAYER ? settings.data.players : handout.copies,
      web: 'web' in handout && handout.web,
    };
    const made =
      context.report.attempt(placeOf(), () => limitWork('handout', () => fill(handout, blank, setup))) ?? [];
    for (const file of made.map((one) => one.name.toLowerCase())) {
      if (taken.has(file))
        context.report.error(placeOf(), 'duplicate-name', `two handouts would be ${file}.pdf`, {
          hint: 'rename this one',
        });
      taken.add(file);
    }
    return made;
  });
}

function paperOf(handout: HandoutSettings, { settings }: Book): Handout['paper'] {
  const paper = handout.paper ?? homePaper(settings.data);
  const landscape = handout.kind === 'screen' || ('landscape' in handout && handout.landscape);
  return landscape && paper.width < paper.height ? turned(paper) : paper;
}

function fill(handout: HandoutSettings, blank: Handout, setup: HandoutContext): Handout[] {
  if (handout.kind === 'cards') return [{ ...blank, ...fillDeck(handout, blank.paper, setup) }];
  const paths =
    handout.kind === 'screen' ? handout.panels.map((_, index) => ['panels', index]) : [['template']];
  const names = handout.kind === 'screen' ? handout.panels : [handout.template];
  const filledFor = (character: Group): Handout => {
    const nodes = names.flatMap(
      (name, index) =>
        setup.context.report.attempt(setup.placeOf(...(paths[index] ?? [])), () =>
          pageFrom(name, handout.kind !== 'screen', { ...setup, data: { ...setup.data, character } }),
        ) ?? [],
    );
    const file = String(nodes[0]?.properties.dataFile ?? blank.file);
    // With broken rules no helper answers, so the fields have no names to judge.
    const report = setup.context.rules ? setup.context.report : new Report();
    return {
      ...blank,
      file,
      nodes,
      fields: placeFields(nodes, character, file, { ...setup.context, report }),
    };
  };
  if (handout.kind !== 'sheet') return [filledFor({})];

  const filled = charactersFor(handout, blank.name, setup).map(([id, character], index) => {
    const who = typeof character.name === 'string' ? character.name : humanize(id);
    return {
      ...filledFor(character),
      name: `${blank.name}-${id}`,
      label: `${blank.label}, ${who}`,
      title: `${blank.title}, ${who}`,
      copies: Number(handout.kit === 'filled' && index < blank.copies),
    };
  });
  return [
    { ...filledFor({}), copies: blank.copies - filled.filter(({ copies }) => copies).length },
    ...filled,
  ];
}

function pageFrom(
  name: string,
  mayFlow: boolean,
  { book, templates, context, data }: HandoutContext,
): Element {
  const source = readSource(book.folder, tidyPath(name));
  if (!MARKDOWN.test(name)) return leaf(templates.fill(source, data), source.file);
  const document = resolveDocument(source, context);
  renderDocument(document, context);
  fillEntries(document, templates);
  const isStyled = ownStyles(ownSheets(themeOf(book, context), context), [document.tree]);
  placeFigures(document, isStyled, context.report, 'handout');
  linkDocuments([document], context.words, context.report, 'handout');
  context.mentions.push(...document.mentions);
  return (mayFlow ? flowing : leaf)(forPrint(document.tree.children as Element[]), source.file);
}

function charactersFor(
  { characters }: HandoutSettings<'sheet'>,
  sheet: string,
  { book, context, placeOf }: HandoutContext,
): [string, Group][] {
  const known = [...book.characters.keys()];
  return (characters ?? known).flatMap((id, index): [string, Group][] => {
    if (!known.includes(id)) {
      context.report.error(placeOf('characters', index), 'unknown-name', `there is no character "${id}"`, {
        hint: suggest(id, known, `add handouts/characters/${id}.yaml`),
      });
    }
    const character = context.rules?.characters[id];
    const own = characters || !character ? [] : sheetsNamedBy(character as Group, book);
    return character && (own.length === 0 || own.includes(sheet)) ? [[id, character as Group]] : [];
  });
}

/** The sheets that a character names under `sheet` or `playbook`, by their names or their titles. */
function sheetsNamedBy(character: Group, { settings }: Book): string[] {
  const named = Object.entries(character).flatMap(([key, value]) =>
    /^(sheet|playbook)s?$/i.test(key) ? value : [],
  );
  const plain = (text: unknown): string | undefined => bare(`${text}`.replace(/^the /i, ''));
  return Object.entries(settings.data.handouts)
    .filter(
      ([name, { kind, title }]) =>
        kind === 'sheet' && named.some((one) => [name, title].some((known) => plain(known) === plain(one))),
    )
    .map(([name]) => name);
}
