// Chromium tags HTML as it finds it. PDF/UA knows fewer roles, and says which may hold which.
import { eachTag, editTag, isTag, type Tag, type TagTree } from './tree.js';

/** Chromium's roles from PDF 2.0, and what they are to an older reader. */
export const ROLE_MAP = '/RoleMap <</Em /Span /Strong /Span /Aside /Sect>>';

const KNOWN =
  /^(NonStruct|P|Span|Em|Strong|Aside|Link|Div|H[1-6]?|L|LI|Lbl|LBody|Table|T[RHD]|Figure|Formula|Form|Note|Caption|Code|Quote|BlockQuote|Document|Part|Art|Sect|Index|Reference|BibEntry|Ruby|R[BTP])$/;
/** All that these may hold. Anything else is wrapped in the first. */
const HOLDS: Record<string, string[]> = {
  L: ['LI'],
  LI: ['LBody', 'Lbl'],
  Table: ['TR', 'Caption'],
  TR: ['TD', 'TH'],
};
const NEEDS_HOLDER = /^(LI|LBody|T[RHD])$/;
const GROUPS = /^(NonStruct|Div|THead|TBody|TFoot)$/;
const LANGUAGE = /\/Lang \([a-z]{1,8}(-[a-z\d]{1,8})*\)/i;
const ANY_LANGUAGE = /\/Lang (?:\((?:[^\\)]|\\.)*\)|<\w*>)/;
const DEEPEST = 6;

/** Whether a tag can keep its role. A `Form` that is no field has to say what it looks like. */
const isSound = ({ role, rest }: Tag, parent: Tag): boolean =>
  KNOWN.test(role) &&
  (!NEEDS_HOLDER.test(role) || HOLDS[parent.role]?.includes(role) === true) &&
  (role !== 'Form' || rest.includes('/Role /')) &&
  (role !== 'Note' || rest.includes('/ID ('));

/** Takes rows and items out of the groups that they are in. */
const ungrouped = (kids: Tag['kids']): Tag['kids'] =>
  kids.flatMap((kid) =>
    isTag(kid) && GROUPS.test(kid.role) && kid.kids.every(isTag) ? ungrouped(kid.kids) : kid,
  );

function wrapStrangers(tag: Tag, roles: readonly string[], tree: TagTree): void {
  const kids = tag.role === 'LI' ? tag.kids : ungrouped(tag.kids);
  const caption = [kids[0], kids.at(-1)].find((kid) => kid && isTag(kid) && kid.role === 'Caption');
  let wrapper: Tag | undefined;
  tag.kids = [];
  for (const kid of kids) {
    if (!isTag(kid) || (roles.includes(kid.role) && (kid.role !== 'Caption' || kid === caption))) {
      tag.kids.push(kid);
      if (isTag(kid)) wrapper = undefined;
    } else if (wrapper) wrapper.kids.push(kid);
    else {
      wrapper = tree.add(roles[0] as string, [kid]);
      tag.kids.push(wrapper);
    }
  }
}

export function mendRoles(tree: TagTree): void {
  /** The levels, as typed, of the headings that the text is under. */
  let open: number[] = [];
  eachTag(tree.root, (tag) => {
    const holds = HOLDS[tag.role];
    if (holds) wrapStrangers(tag, holds, tree);
    for (const kid of tag.kids) if (isTag(kid) && !isSound(kid, tag)) kid.role = 'NonStruct';
    if (tag.rest.includes('/Lang') && !LANGUAGE.test(tag.rest)) editTag(tag, ANY_LANGUAGE, '');
    if (tag.role[0] !== 'H') return;
    // A heading is one level below the heading that it is under, however many levels were skipped.
    const level = Number(tag.role[1] ?? DEEPEST);
    open = [...open.filter((above) => above < level), level];
    tag.role = `H${open.length}`;
  });
}
