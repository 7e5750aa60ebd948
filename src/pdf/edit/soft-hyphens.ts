const WITH_SOFT_HYPHEN = /\/Span<<\/ActualText <feff((?:\w{4})*?00ad\w*)> >> BDC\n([\s\S]*?)EMC\n/gi;

/** Chromium draws each soft hyphen as an unseen glyph, which would split its word for anyone searching. */
export const withoutSoftHyphens = (content: string): string =>
  content.replace(WITH_SOFT_HYPHEN, (_, text: string, drawing: string) => {
    const rest = text.replace(/\w{4}/g, (unit) => (/00ad/i.test(unit) ? '' : unit));
    if (rest === '') return drawing.replace(/ ?<\w+> Tj/g, '');
    return `/Span<</ActualText <feff${rest}> >> BDC\n${drawing}EMC\n`;
  });
