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

/** Names are alike whatever their letter case, spaces, hyphens and underscores. */
export const bare = (name: string | undefined): string | undefined =>
  name?.toLowerCase().replace(/[\s_-]/g, '');

/** Items count from 1, as readers count them. A name that two share reaches neither. */
function itemOf(list: readonly Data[], key: string): Data | undefined {
  if (/^\d+$/.test(key)) return list[Number(key) - 1];
  const named = list.filter((item) => bare(itemName(item)) === bare(key));
  return named.length === 1 ? named[0] : undefined;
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
