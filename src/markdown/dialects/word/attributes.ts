import { slug } from 'github-slugger';

type Properties = Partial<Record<'id' | 'lang' | 'dir', string>> & { className?: string[] };

const PART = /([.#])([^\s{}]+)|([\w-]+)=(?:"([^"]*)"|([^\s{}]+))/g;

/** What pandoc or Google Docs puts in braces. A style of Word's becomes a class. */
export function propertiesIn(braces: string): Properties {
  const properties: Properties = {};
  for (const [, sign, name = '', key, quoted, value = quoted ?? ''] of braces.matchAll(PART)) {
    // A link finds an id by its slug too, and a slug is safe in every format.
    if (sign === '#')
      properties.id = (/^[\p{L}_][\p{L}\p{N}_-]*$/u.test(name) ? name : slug(name)) || undefined;
    if (key === 'lang' || key === 'dir') properties[key] = value;
    if (sign === '.' || key === 'custom-style')
      properties.className = [...(properties.className ?? []), sign ? name : `style-${slug(value)}`];
  }
  return properties;
}
