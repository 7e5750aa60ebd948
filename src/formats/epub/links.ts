import { eachIn, type Part } from './parts.js';

/** An id in ASCII that is also an XML name. */
const xmlName = (id: string): string =>
  id.replace(/[^a-z\d-]/giu, (char) => `_${char.codePointAt(0)?.toString(16)}_`).replace(/^(?=[\d-])/, '_');

/** Browsers forgive spaces and stray signs in an address. E-readers and shops may not. */
function strictAddress(typed: string): string | undefined {
  if (!URL.canParse(typed)) return undefined;
  const { href, protocol, hostname, pathname } = new URL(typed);
  const isWeb = /^https?:$/.test(protocol);
  if (isWeb ? /[^\w.-]/.test(hostname) : !pathname) return undefined;
  const [address = '', ...fragments] = href.split('#');
  const escaped = (text: string): string =>
    text.replace(/%(?![\da-f]{2})|[^\w%.~:/?@!$&'()*+,;=-]/gi, encodeURIComponent);
  return escaped(address) + (fragments.length > 0 ? `#${escaped(fragments.join('#'))}` : '');
}

/** Makes ids valid and points each link at the file that its target is in. Gives the address of each id. */
export function linkParts(parts: readonly Part[]): Map<string, string> {
  const addresses = new Map<string, string>();
  eachIn(parts, ({ properties }, { name }) => {
    if (properties.id === undefined) return;
    const id = String(properties.id);
    properties.id = addresses.has(id) ? undefined : xmlName(id);
    if (properties.id) addresses.set(id, `${name}.xhtml#${properties.id}`);
  });
  eachIn(parts, (node) => {
    if (node.tagName !== 'a') return;
    const typed = String(node.properties.href ?? '');
    const href = typed.startsWith('#') ? addresses.get(typed.slice(1)) : strictAddress(typed);
    Object.assign(node.properties, { href }, href ? {} : { role: undefined, 'epub:type': undefined });
  });
  return addresses;
}
