/** The languages that Rulepress has words for. */
export const LANGUAGES = ['en', 'de', 'es', 'fr', 'it', 'nl', 'pl', 'pt', 'ru'] as const;

export type Language = (typeof LANGUAGES)[number];

/** The language whose words a tag such as `pt-BR` gets. A language that has none gets English. */
export const baseOf = (tag = 'en'): Language =>
  LANGUAGES.find((language) => language === tag.split('-')[0]) ?? 'en';

/** The tag to give `Intl`. English words go with one custom, so that 1,000 is a thousand in every English book. */
export const intlTag = (tag = 'en'): string => (baseOf(tag) === 'en' ? 'en-GB' : tag);

/** Puts each of `values` in place of its `{name}`. */
export const filled = (phrase: string, values: Record<string, unknown>): string =>
  phrase.replace(/\{(\w+)\}/g, (_, name: string) => `${values[name] ?? ''}`);
