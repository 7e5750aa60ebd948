// What people head the usual columns with, and how spreadsheets write yes, no and a sum, in any of the languages.
import { list } from './vocabularies/lexicon.js';

/** The likelier heading comes first: "nombre" is a name in Spanish, and a number in French. */
export const COLUMNS = {
  title: list(
    'name, titel, titre, título, titulo, titolo, tytuł, nom, nome, naam, nazwa, название, имя, nombre',
  ),
  count:
    list(`qty, quantity, copies, anzahl, cantidad, copias, quantité, exemplaires, quantità, copie, aantal, ilość,
    quantidade, cópias, количество`),
  text: list(`description, body, beschreibung, texto, descripción, texte, testo, descrizione, tekst, beschrijving, opis,
    descrição, текст, описание`),
  image: list(
    'picture, art, bild, imagen, immagine, afbeelding, obraz, obrazek, imagem, картинка, изображение',
  ),
  back: list('rückseite, reverso, verso, retro, achterkant, rewers, рубашка'),
};

export const isColumn = (usual: keyof typeof COLUMNS, heading: string): boolean =>
  [usual, ...COLUMNS[usual]].includes(heading.toLowerCase());

export const TRUE = /^(true|wahr|verdadero|vrai|vero|waar|prawda|verdadeiro|истина)$/i;
export const FALSE = /^(false|falsch|falso|faux|onwaar|fałsz|ложь)$/i;
export const YES = /^(yes|y|x|✓|✔|ja|oui|s[iíì]|sim|tak|да)$/i;
export const NO = /^(no|n|0|-|–|—||nein|non|nee|não|nie|нет)$/i;

export const SUMMARY =
  /^((sub|grand )?totals?|sum|average|mean|summe|gesamt|totale|totaal|somme|suma|soma|razem|итого|всего):?$/i;
