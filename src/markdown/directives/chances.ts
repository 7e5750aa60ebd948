import type { Element } from 'hast';
import { Problem } from '../../diagnostics/problem.js';
import { spellRange } from '../../dice/range.js';
import { type Fact, numberOf } from '../../rules/fact.js';
import { readFormat } from '../../rules/format.js';
import type { Mention } from '../../rules/mention.js';
import { printed } from '../../rules/mention.js';
import { ask, type Query, readQuery } from '../../rules/query.js';
import { placeOf } from '../document.js';
import { tieTable } from '../meaning.js';
import { element } from '../nodes.js';
import { addCellsBeside } from '../roll-tables/add-cells.js';
import type { RollTable } from '../roll-tables/find.js';
import { modifies } from '../roll-tables/introduction.js';
import { type Entry, type Layout, layoutsOf } from '../roll-tables/layout.js';
import { type Directive, titled } from './directive.js';

export const chances: Directive = {
  name: 'chances',
  forms: ['containerDirective'],
  usage: ':::chances{dice="2d6"}',
  run({ attributes, body, label }, context) {
    const { as, digits, heading = context.words.chance, ...asked } = attributes;
    const format = readFormat({ as, digits });
    const namesRoll = asked.dice !== undefined || asked.of !== undefined;
    const finish = (tables: Element[], rollTables: RollTable[]): void => {
      const filled = tables.filter((table) => {
        const mentions: Mention[] = [];
        const rolls = rollsIn(table, rollTables, namesRoll);
        const texts = new Map<Element, string>();
        for (const { layout, entries, dice } of rolls) {
          const query = readQuery(context.rules, namesRoll ? asked : { ...asked, dice: dice() }, []);
          for (const head of layout.heads) texts.set(head, heading);
          for (const entry of entries) {
            const mention = printed(chanceOf(entry, query), placeOf(context.source, entry.cell), format);
            texts.set(entry.cell, mention.text);
            mentions.push(mention);
          }
        }
        if (rolls[0]) addCellsBeside(table, rolls[0].layout.sideways, texts);
        tieTable(table, mentions);
        return mentions.length > 0;
      });
      if (filled.length > 0) return;
      throw new Problem('no-roll-table', 'this :::chances holds no roll table with a known die', {
        hint: 'put a table inside it whose first column or row holds the rolls, and name the die in its header or with dice="2d6"',
      });
    };
    return titled(context.within(label), [
      element('div', {}, context.within(body), { kind: 'deferred', finish }),
    ]);
  },
};

interface Roll {
  layout: Layout;
  entries: Entry[];
  dice(): string;
}

function rollsIn(table: Element, rollTables: readonly RollTable[], namesRoll: boolean): Roll[] {
  const known = rollTables.flatMap(({ layouts, entries, die }) =>
    layouts
      .filter((layout) => layout.table === table)
      .map((layout) => {
        const cells = new Set(layout.entries.map(({ cell }) => cell));
        const dice = (): string => {
          if (!modifies(layout.heading)) return die.notation;
          throw new Problem(
            'no-roll-table',
            `the chances of "${layout.heading}" depend on more than its dice`,
            {
              hint: `say which roll to show, as in dice="${die.notation}+1"`,
            },
          );
        };
        return { layout, entries: entries.filter(({ cell }) => cells.has(cell)), dice };
      }),
  );
  if (known.length > 0 || !namesRoll) return known;
  return layoutsOf(table, true).map((layout) => ({ layout, entries: layout.entries, dice: () => '' }));
}

function chanceOf({ ranges }: Entry, query: Query): Fact {
  const totals = ranges.map(spellRange);
  const parts = totals.map((total) => ask(query, { total }));
  const sum = ([first, ...rest]: Fact[]): Fact => ({
    ...(first as Fact),
    kind: 'chance',
    value: rest.reduce((total, part) => total.add(numberOf(part)), numberOf(first as Fact)),
    inputs: { ...first?.inputs, total: totals.join(' ') },
  });
  return {
    ...sum(parts),
    deeper: parts[0]?.deeper && (() => sum(parts.map((part) => part.deeper?.() ?? part))),
  };
}
