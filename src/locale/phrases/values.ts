// The words in a printed value.
import { baseOf, type Language } from '../tags.js';

const ENGLISH = {
  yes: 'yes',
  no: 'no',
  never: 'never',
  oneIn: '1 in {count}',
  range: '{low} to {high}',
  rollAgain: 'Roll again',
  rollOn: 'Roll on {table}',
};

const PHRASES: Record<Language, typeof ENGLISH> = {
  en: ENGLISH,
  de: {
    yes: 'ja',
    no: 'nein',
    never: 'nie',
    oneIn: '1 von {count}',
    range: '{low} bis {high}',
    rollAgain: 'Würfle erneut',
    rollOn: 'Würfle auf der Tabelle {table}',
  },
  es: {
    yes: 'sí',
    no: 'no',
    never: 'nunca',
    oneIn: '1 de cada {count}',
    range: '{low} a {high}',
    rollAgain: 'Tira de nuevo',
    rollOn: 'Tira en la tabla {table}',
  },
  fr: {
    yes: 'oui',
    no: 'non',
    never: 'jamais',
    oneIn: '1 sur {count}',
    range: '{low} à {high}',
    rollAgain: 'Relancez',
    rollOn: 'Lancez sur la table {table}',
  },
  it: {
    yes: 'sì',
    no: 'no',
    never: 'mai',
    oneIn: '1 su {count}',
    range: 'da {low} a {high}',
    rollAgain: 'Tira di nuovo',
    rollOn: 'Tira sulla tabella {table}',
  },
  nl: {
    yes: 'ja',
    no: 'nee',
    never: 'nooit',
    oneIn: '1 op {count}',
    range: '{low} tot en met {high}',
    rollAgain: 'Gooi opnieuw',
    rollOn: 'Gooi op de tabel {table}',
  },
  pl: {
    yes: 'tak',
    no: 'nie',
    never: 'nigdy',
    oneIn: '1 na {count}',
    range: 'od {low} do {high}',
    rollAgain: 'Rzuć ponownie',
    rollOn: 'Rzuć w tabeli {table}',
  },
  pt: {
    yes: 'sim',
    no: 'não',
    never: 'nunca',
    oneIn: '1 em {count}',
    range: '{low} a {high}',
    rollAgain: 'Role de novo',
    rollOn: 'Role na tabela {table}',
  },
  ru: {
    yes: 'да',
    no: 'нет',
    never: 'никогда',
    oneIn: '1 из {count}',
    range: 'от {low} до {high}',
    rollAgain: 'Бросьте ещё раз',
    rollOn: 'Бросьте по таблице {table}',
  },
};

export const valuePhrases = (language?: string): typeof ENGLISH => PHRASES[baseOf(language)];
