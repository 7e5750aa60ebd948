// What a brew says about a block, span or picture, whether in braces or in HTML.
import type { Properties } from 'hast';

export interface Tags {
  classes: string[];
  /** By property, in lower case. */
  styles: Record<string, string>;
  attributes: Record<string, string>;
}

/** One character, or one quoted value, of a list of tags. */
export const TAG_PART = String.raw`(?:(?<=[:=])"[^"\n]{0,500}"|[^\s"{}])`;

/** Any other style places or colours its words for one page of one theme. */
const KEPT_STYLE = /^(text-(align|decoration|transform)|font-(weight|style|variant))$/;
/** These classes mean something else in a theme. */
const THEME_CLASS =
  /^(box|entry|stat|cover|chapter|front|index|contents|colophon|sidebar|example|short|figure|web|print|book|top|bottom|left|right|spread|bleed|wide|page|rp)(-|$)/i;

export const tagsWith = (own: Partial<Tags>): Tags => ({ classes: [], styles: {}, attributes: {}, ...own });

/** From `note,#id,color:red,lang=fr`. */
export function tagsInBraces(typed: string): Tags {
  const tags = tagsWith({});
  for (const tag of typed.match(/(?:"[^"]*"|[^,;"])+/g) ?? []) {
    const [, name = '', sign, value = ''] =
      /^([^:=]*)([:=])?(.*)$/.exec(tag.replaceAll('"', '').trim()) ?? [];
    if (sign) tags[sign === ':' ? 'styles' : 'attributes'][name.toLowerCase()] = value.trim().toLowerCase();
    if (sign === '=') tags.attributes[name.toLowerCase()] = value;
    else if (name.startsWith('#')) tags.attributes.id = name.slice(1);
    else if (!sign && name !== '') tags.classes.push(name);
  }
  return tags;
}

/** From the attributes of an HTML tag. */
export function tagsInHtml(typed: string): Tags {
  const pairs = [...typed.matchAll(/(?<![\w-])([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/g)];
  const attributes = Object.fromEntries(
    pairs.map(([, name = '', ...values]) => [name.toLowerCase(), values.find(Boolean) ?? '']),
  );
  const styles = [...(attributes.style ?? '').toLowerCase().matchAll(/(?<![\w-])([\w-]+)\s*:([^;]*)/g)];
  return {
    classes: attributes.class?.match(/[^\s,]+/g) ?? [],
    styles: Object.fromEntries([
      ...(attributes.align ? [['text-align', attributes.align.toLowerCase()]] : []),
      ...styles.map(([, name, value = '']) => [name, value.trim()]),
    ]),
    attributes,
  };
}

export const has = ({ classes }: Tags, pattern: RegExp): boolean =>
  classes.some((name) => pattern.test(name));

export const keptStyle = ({ styles }: Tags): string =>
  Object.entries(styles)
    .filter(([name, value]) => KEPT_STYLE.test(name) && /^[\w -]+$/.test(value))
    .map((pair) => pair.join(':'))
    .join(';');

/** Whether the tags give a look that is left to the theme. */
export const hasOwnLook = ({ styles }: Tags): boolean =>
  Object.keys(styles).some((name) => /^(color|background|font-(family|size)$|border)/.test(name));

export const OWN_LOOK = [
  'style',
  "this brew's own colours, fonts and borders give way to the theme's",
  "to keep a look, give these words a class, and style that in the book's own CSS",
] as const;

/** What is kept of the tags. The classes stay, for the book's own CSS to style. */
export function propertiesFor(tags: Tags): Properties {
  const className = tags.classes.filter(
    (name) => /^[\p{L}_][\p{L}\d_-]*$/u.test(name) && !THEME_CLASS.test(name),
  );
  const { id, lang, title } = tags.attributes;
  const all = { id, lang, title, style: keptStyle(tags), className };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value?.length));
}
