/** A comment, or a tag with its slash, name and attributes. */
export const TAG =
  /<!--[\s\S]*?(?:-->|$)|<(\/?)([a-z][^\s/<>]*)((?:[\s/](?:"[^"<]*"|'[^'<]*'|[^<>"'])*)?)>/gi;

export const VOID_TAG = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;

/** Tags whose end HTML supplies by itself. */
export const SELF_ENDING_TAG = /^(a|p|li|dd|dt|td|th|tr|thead|tbody|tfoot|colgroup|option|rt|rp)$/;

export const BLOCK_TAG =
  /^(address|article|aside|blockquote|body|caption|center|col|colgroup|dd|details|div|dl|dt|fieldset|figcaption|figure|footer|form|h[1-6]|head|header|hr|html|legend|li|main|nav|ol|p|section|summary|table|tbody|td|tfoot|th|thead|tr|ul)$/;

/** Tags whose content is not prose. */
export const VERBATIM_TAG =
  /^(script|style|pre|textarea|title|svg|math|iframe|xmp|noembed|noframes|plaintext)$/;
