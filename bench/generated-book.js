import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const WORDS =
  `the a of and to in when each your their with against before after roll dice player character creature attack
  damage armour shield travel wilderness dungeon torch rations initiative advantage condition exhausted treasure
  merchant river mountain ancient forgotten spell ritual opponent movement distance success failure complication
  may must cannot takes makes gains loses spends chooses describes until unless otherwise immediately`.split(
    /\s+/,
  );

/** A two-column book with headings, lists, sidebars, long tables, page references and an index. */
export function generateBook(folder, pages) {
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const words = (count) => Array.from({ length: count }, () => WORDS[random(WORDS.length)]).join(' ');
  const sentence = (count) => words(count).replace(/^./, (first) => first.toUpperCase());
  const paragraph = () => `${sentence(14)} **${words(2)}** ${words(9)}. ${sentence(22)}. ${sentence(16)}.`;
  const rows = (count) =>
    Array.from({ length: count }, (_, row) => `| ${row + 1} | ${sentence(2)} | ${words(4)} |`).join('\n');
  const chapters = Math.round(pages / 10);
  const section = (chapter, number) =>
    [
      `## Section ${chapter}-${number}`,
      `${paragraph()} See :page{to=section-${1 + random(chapters)}-1} on :index[${words(1)}].`,
      paragraph(),
      `### ${sentence(3)}`,
      paragraph(),
      `- ${sentence(9)}\n- ${sentence(12)}\n- ${sentence(7)}`,
      paragraph(),
      number % 2 ? `:::sidebar[${sentence(2)}]\n${paragraph()}\n:::` : paragraph(),
      number % 3 ? paragraph() : `| d40 | Result | Effect |\n|---|---|---|\n${rows(40)}`,
    ].join('\n\n');

  mkdirSync(folder, { recursive: true });
  for (let chapter = 1; chapter <= chapters; chapter++) {
    const sections = Array.from({ length: 11 }, (_, index) => section(chapter, index + 1));
    writeFileSync(path.join(folder, `${chapter}.md`), `# Chapter ${chapter}\n\n${sections.join('\n\n')}\n`);
  }
  return folder;
}
