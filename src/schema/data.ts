export type Choice = number | string | boolean;

/** What values, results and characters are made of. */
export type Data = Choice | readonly Data[] | { readonly [key: string]: Data };

export type Group = { readonly [key: string]: Data };

export const isList = (data: unknown): data is readonly Data[] => Array.isArray(data);

export const isGroup = (data: unknown): data is Group =>
  typeof data === 'object' && data !== null && !isList(data);

/** What an item of a list is called, if it has a name or a title. */
export function itemName(item: Data | undefined): string | undefined {
  const name = isGroup(item) ? (item.name ?? item.title ?? item.Name ?? item.Title) : undefined;
  return typeof name === 'string' ? name : undefined;
}

export const isNameField = (key: string): boolean => /^(name|title)$/i.test(key);

/** Names are alike whatever their letter case, spaces, hyphens and underscores. */
export const bare = (name: string | undefined): string | undefined =>
  name?.toLowerCase().replace(/[\s_-]/g, '');

/** For comparing names whose case and punctuation may differ, as Obsidian's do in files and links. */
export const lettersOf = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

const positions = new WeakMap<object, Map<string, number>>();

/** Items count from 1, as readers count them. A name that two share reaches neither. Gives -1 for no item. */
function positionIn(list: readonly Data[], key: string): number {
  if (/^\d+$/.test(key)) return Number(key) - 1;
  let known = positions.get(list);
  if (!known) {
    known = new Map();
    for (const [index, item] of list.entries()) {
      const name = itemName(item);
      for (const spelt of name === undefined ? [] : [`=${bare(name)}`, lettersOf(name)])
        known.set(spelt, known.has(spelt) ? -1 : index);
    }
    // Only a list that cannot change may be remembered.
    if (Object.isFrozen(list)) positions.set(list, known);
  }
  return known.get(`=${bare(key)}`) ?? known.get(lettersOf(key)) ?? -1;
}

const itemOf = (list: readonly Data[], key: string): Data | undefined => list[positionIn(list, key)];

/** How a name reaches an item: by its own name if that will do, as in `Bog_Rat`, and else by its number. */
export function keyIn(list: readonly Data[], index: number): string {
  const key =
    itemName(list[index])
      ?.replace(/[^\p{L}\p{N}]+/gu, '_')
      .replace(/^_|_$/g, '') ?? '';
  return key !== '' && positionIn(list, key) === index ? key : `${index + 1}`;
}

/** A dotted name as a path into the data, with an index for each item. */
export function pathInto(data: Data, name: string): (string | number)[] {
  let part: Data | undefined = data;
  return pathOf(name).map((key) => {
    const step = isList(part) ? positionIn(part, key) : key;
    part = dig(part, [key]);
    return step;
  });
}

/** Follows a dotted name. */
export function dig(data: Data | undefined, path: readonly string[]): Data | undefined {
  let part = data;
  for (const key of path) {
    if (isList(part)) part = itemOf(part, key);
    else part = isGroup(part) && Object.hasOwn(part, key) ? part[key] : undefined;
  }
  return part;
}

export const pathOf = (name: string): string[] => (name === '' ? [] : name.split('.'));

export const dotted = (...parts: string[]): string => parts.filter((part) => part !== '').join('.');

/** The dotted name of everything in `data` that is not itself a group. */
export function leafNames(data: Data, prefix = ''): string[] {
  if (!isGroup(data)) return [prefix];
  return Object.entries(data).flatMap(([key, part]) => leafNames(part, dotted(prefix, key)));
}

/** If a wrong name points into a list, the names that the list does have. */
export function namesInList(data: Data, name: string): string[] | undefined {
  const path = pathOf(name);
  const depth = path.findLastIndex((_, index) => isList(dig(data, path.slice(0, index))));
  if (depth < 0) return undefined;
  return (dig(data, path.slice(0, depth)) as readonly Data[]).flatMap((item, index, list) => {
    const own = itemName(item);
    const key = own && !/^\d+$/.test(path[depth] ?? '') && itemOf(list, own) ? own : `${index + 1}`;
    return leafNames(item, dotted(...path.slice(0, depth), key));
  });
}
