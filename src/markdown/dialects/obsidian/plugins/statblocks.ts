import type { Code, RootContent } from 'mdast';
import { at, type Dialect, type DialectContext, replaceNodes } from '../../dialect.js';
import { contentOf, placeIn } from '../../text/offsets.js';
import { type Read, readerFor } from '../../text/read.js';
import { type Field, fieldIn, frontMatterOf, isText, readYaml, textIn } from '../../text/yaml.js';
import { statBlockOf } from './statblock-layout.js';

const LOOKUP = /^(monster|creature|extends)$/i;
const NAME = /^name$/i;
/** The properties that describe a note, and not the creature in it. */
const OF_NOTE =
  /^(alias(es)?|tags?|cssclass(es)?|title|publish|permalink|created|updated|modified|date|obsidian.*|dg-.*)$/i;

/** The fields of a fence, over those of the creature that it names, if that is this note's own. */
function fieldsOf(
  code: Code,
  own: Field[],
  { lines, notUnderstood, warn }: DialectContext,
): Field[] | undefined {
  const read = readYaml(contentOf(code, lines), lines);
  if ('fault' in read) {
    const hint =
      'write each field as name: value, line up the indents, and put text that has a colon in quotes';
    warn(
      placeIn(read.fault, lines),
      'other-dialect',
      'this statblock is not valid YAML, so it is printed as typed',
      hint,
    );
    return undefined;
  }
  const named = fieldIn(read.fields, LOOKUP);
  const wanted = [named && 'items' in named ? named.items[0] : named].find(isText);
  const fields = read.fields.filter(([key]) => !LOOKUP.test(key));
  if (!wanted) return fields;
  const keys = new Set(fields.map(([key]) => key));
  const isOwn = wanted.text === textIn(own, NAME)?.text;
  if (!isOwn) {
    const message = `"${wanted.text}" is in the plugin's bestiary, so only the fields that are typed here are printed`;
    const hint = 'type its fields here, or embed the note that has them, as in ![[Goblin]]';
    notUnderstood(placeIn(wanted, lines), `creature ${wanted.text}`, message, hint);
  }
  const base: Field[] = isOwn ? own : [['name', wanted]];
  return [...base.filter(([key]) => !keys.has(key)), ...fields];
}

/** The Fantasy Statblocks plugin's fence, and a note whose front matter is a creature. */
export const statblocks: Dialect = {
  cue: /statblock/,
  apply(tree, context) {
    const { lines } = context;
    const read: Read = readerFor(tree, context);
    const properties = frontMatterOf(tree, lines);
    const isCreature = textIn(properties, /^statblock$/)?.text === 'true';
    const own = isCreature ? properties.filter(([key]) => !OF_NOTE.test(key)) : [];
    replaceNodes(tree, (node): RootContent | undefined => {
      const fields = node.type === 'code' && node.lang === 'statblock' && fieldsOf(node, own, context);
      return fields ? at(node, statBlockOf(fields, read, lines)) : undefined;
    });
    // A fence that is in a comment shows that the author wants no block here.
    if (!isCreature || /(```|~~~) *statblock/.test(lines.text)) return;
    const [first, second] = tree.children;
    tree.children.splice(
      second?.type === 'heading' ? 2 : 1,
      0,
      at(first ?? {}, statBlockOf(own, read, lines)),
    );
  },
};
