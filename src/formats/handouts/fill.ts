import { type HandoutSettings, PER_PLAYER } from '../../book/handout-settings.js';
import type { Book } from '../../book/load.js';
import { homePaper, turned } from '../../book/measures.js';
import { Report } from '../../diagnostics/report.js';
import { humanize } from '../../locale/casing.js';
import type { RenderContext } from '../../render/context.js';
import type { Metadata } from '../../render/manuscript/metadata.js';
import type { Templates } from '../../render/templates/templates.js';
import { wholeOf } from '../../rules/characters/paths.js';
import { limitWork } from '../../rules/work.js';
import type { Group } from '../../schema/data.js';
import { fillDeck } from './cards/deck.js';
import type { HandoutContext } from './context.js';
import { placeFields } from './fields.js';
import type { Handout } from './handout.js';
import { countSheets } from './kit-copies.js';
import { pagesFrom } from './pages.js';
import { charactersFor, checkPlaybooks } from './playbooks.js';
import { checkFilled } from './unfilled.js';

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
  const handouts = Object.entries(settings.data.handouts).flatMap(([name, handout]) => {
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
      copies: handout.copies === PER_PLAYER ? settings.data.players : (handout.copies ?? 0),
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
  checkPlaybooks(book, handouts, context);
  checkFilled(book, handouts, context);
  countSheets(book, handouts);
  return handouts;
}

function paperOf(handout: HandoutSettings, { settings }: Book): Handout['paper'] {
  const paper = handout.paper ?? homePaper(settings.data);
  const landscape = handout.kind === 'screen' || ('landscape' in handout && handout.landscape);
  return landscape && paper.width < paper.height ? turned(paper) : paper;
}

function fill(handout: HandoutSettings, blank: Handout, setup: HandoutContext): Handout[] {
  if (handout.kind === 'cards') return [{ ...blank, ...fillDeck(handout, blank.paper, setup) }];
  const filledFor = (character: Group, written: Group = {}): Handout => {
    const own = { ...setup, data: { ...setup.data, character } };
    const nodes =
      handout.kind === 'screen'
        ? pagesFrom(handout.panels, 'panels', own)
        : pagesFrom(handout.template, 'template', own);
    const file = String(nodes[0]?.properties.dataFile ?? blank.file);
    // With broken rules no helper answers, so the fields have no names to judge.
    const report = setup.context.rules ? setup.context.report : new Report();
    return {
      ...blank,
      file,
      nodes,
      fields: placeFields(nodes, character, written, { ...setup.context, report }),
    };
  };
  if (handout.kind !== 'sheet') return [filledFor({})];

  const filled = charactersFor({ ...handout, name: blank.name }, setup).map(([id, character]) => {
    const who = typeof character.name === 'string' ? character.name : humanize(id);
    return {
      ...filledFor(character, wholeOf(setup.book.characters.get(id)?.written())),
      character: id,
      name: `${blank.name}-${id}`,
      label: `${blank.label}, ${who}`,
      title: `${blank.title}, ${who}`,
    };
  });
  return [filledFor({}), ...filled];
}
