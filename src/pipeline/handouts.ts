import { tidyPath } from '../book/chapters.js';
import type { Book } from '../book/load.js';
import type { HandoutBody } from '../render/handout-pages.js';
import type { About, Studio } from '../render/studio.js';
import type { Templates } from '../render/templates.js';
import { humanize } from '../rules/data.js';
import { readSource } from './studio.js';

export function fillHandouts(
  { folder, settings }: Book,
  about: About,
  templates: Templates,
  studio: Studio,
): HandoutBody[] {
  return Object.entries(settings.data.handouts).flatMap(([name, handout]) => {
    const place = settings.placeOf(['handouts', name, 'template']);
    const source = studio.report.attempt(place, () => readSource(folder, tidyPath(handout.template)));
    if (!source) return [];
    const title = handout.title ?? humanize(name);
    const nodes = templates.fill(source, { book: about, title });
    return { name, title: `${about.title}: ${title}`, language: about.language, file: source.file, nodes };
  });
}
