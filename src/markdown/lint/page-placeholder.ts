import type { Rule } from './rule.js';

const PLACEHOLDER =
  /(?<![\w.])(?:(?:pages?|seite|p[aá]gina|stron(?:a|ie)|страниц[аеу])\s|(?:p[aá]g|blz|str|стр|s)\.\s?|pgs?\.?\s?|pp?\.\s?|p\s?(?=xx))[[(<]?(?:x{2,4}|\?{2,}|@+|#{2,}|\${2,}|_{2,}|0{2,3}|tb[ad]|tk|todo|x(?=[.,;)\]]))(?![\w@#$]|[-/]\d)[\])>]?/gi;

export const pagePlaceholder: Rule = {
  code: 'page-placeholder',
  find: ({ prose }) =>
    [...prose.text.matchAll(PLACEHOLDER)].map(({ 0: typed, index }) => ({
      place: prose.placeAt(index, typed.length),
      message: `"${typed.replace(/\s/g, ' ').replace(/^([^[(<]*)[\])>]$/, '$1')}" is a placeholder for a page number`,
      hint: 'write :page[words]{to=heading}, which prints the right page',
    })),
};
