import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import { headingText, isElement } from '../../html/elements.js';
import type { Chapter } from '../../render/manuscript/chapters.js';
import type { Heads, Part } from '../../render/pages.js';
import { forPrint } from '../../render/print-tree.js';
import { runningHeadRule } from './running-heads.js';

export interface ChapterSetup {
  chapterStart: 'page' | 'right' | 'flow';
  /** That of the text, if its words may break. */
  language?: string;
  heads: Omit<Heads, 'titles'>;
}

const MAX_STAND_INS = 100;

/** Unlike hastscript, it does not look at each child. */
export const wrapped = (selector: string, children: ElementContent[], properties = {}): Element => ({
  ...h(selector, properties),
  children,
});

/** Hidden chapters in place of the others, so that `:first-child` and `:nth-child()` find the right one. */
const standIns = (count: number): Element[] =>
  new Array(Math.min(count, MAX_STAND_INS + (count % 2))).fill(
    h('section.chapter', { style: 'display:none!important' }),
  );

const titlesIn = ({ id, title, nodes }: Chapter): Heads['titles'] => [
  { id, depth: 1, text: title },
  ...nodes
    .filter((node) => isElement(node, 'h2'))
    .map((node) => ({ id: String(node.properties.id), depth: 2, text: headingText(node) })),
];

const withLabels = (chapters: readonly Chapter[]): Chapter[] =>
  chapters.flatMap((chapter, index) => {
    const { isLabel, id, title } = chapters[index - 1] ?? {};
    if (chapter.isLabel) return [];
    return isLabel ? { ...chapter, nodes: [h('p.part-label', { id }, title), ...chapter.nodes] } : chapter;
  });

/** Chapters that are printed together, because no page need end between them. */
function runsOf(chapters: readonly Chapter[], flows: boolean): [Chapter, ...Chapter[]][] {
  const runs: [Chapter, ...Chapter[]][] = [];
  for (const chapter of chapters) {
    const last = runs.at(-1);
    if ((flows || chapter.runsOn) && chapter.kind === 'chapter' && last?.[0].kind === 'chapter')
      last.push(chapter);
    else runs.push([chapter]);
  }
  return runs;
}

export function chapterParts(
  chapters: readonly Chapter[],
  { chapterStart, language, heads }: ChapterSetup,
): Part[] {
  const count = chapters.filter(({ kind }) => kind !== 'part').length;
  let [done, inFile] = [0, 0];
  return runsOf(withLabels(chapters), chapterStart === 'flow').map((run, index, runs): Part => {
    const [{ kind, id, file, nodes, runsOn }] = run;
    if (kind === 'part')
      return {
        name: id,
        body: [wrapped('div', nodes, { dataFile: file })],
        startsRight: !runsOn,
      };
    const isFront = kind === 'front';
    inFile = file === runs[index - 1]?.[0].file ? inFile + 1 : 0;
    const lineOffset = inFile > 0 ? (nodes[0]?.position?.start.line ?? 1) - 1 : 0;
    const page = isFront ? 'front' : `chapter${done}`;
    const sections = run.map((chapter, at) =>
      wrapped(
        `section.chapter${isFront ? '.front' : at > 0 ? '.runs-on' : ''}`,
        forPrint(chapter.nodes, language, lineOffset),
        {
          dataFile: chapter.file,
          style: `page:${page}`,
        },
      ),
    );
    const before = standIns(done);
    done += run.length;
    return {
      name: inFile > 0 ? `${file}#${inFile}` : file,
      body: [wrapped('main', [...before, ...sections, ...standIns(done < count ? 1 : 0)])],
      css: runningHeadRule(page),
      heads: isFront ? undefined : { ...heads, titles: run.flatMap(titlesIn) },
      startsRight: chapterStart === 'right' && !isFront,
      lineOffset,
    };
  });
}
