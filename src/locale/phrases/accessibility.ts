// The summary of an EPUB's accessibility, which shops and libraries show.
import { baseOf, type Language } from '../tags.js';

const ENGLISH = {
  reflows: 'The text reflows, and can be navigated by its headings. It has no page numbers.',
  undescribed: 'Pictures with no description: {count} of {all}.',
  described: 'Every picture that is not decoration has a description.',
  charts: 'Charts are pictures whose descriptions give their numbers.',
  animated: 'Some pictures may be animated.',
  unevaluated: 'This book has not been evaluated against an accessibility standard.',
};

const PHRASES: Record<Language, typeof ENGLISH> = {
  en: ENGLISH,
  de: {
    reflows:
      'Der Text passt sich der Anzeige an und ist über Überschriften erschlossen. Er hat keine Seitenzahlen.',
    undescribed: 'Bilder ohne Beschreibung: {count} von {all}.',
    described: 'Jedes Bild, das kein Schmuck ist, hat eine Beschreibung.',
    charts: 'Diagramme sind Bilder, deren Beschreibungen ihre Zahlen nennen.',
    animated: 'Manche Bilder können animiert sein.',
    unevaluated: 'Dieses Buch wurde nach keinem Standard für Barrierefreiheit geprüft.',
  },
  es: {
    reflows:
      'El texto se adapta a la pantalla y se puede recorrer por sus títulos. No tiene números de página.',
    undescribed: 'Imágenes sin descripción: {count} de {all}.',
    described: 'Toda imagen que no es decorativa tiene una descripción.',
    charts: 'Los gráficos son imágenes cuyas descripciones dan sus cifras.',
    animated: 'Algunas imágenes pueden ser animadas.',
    unevaluated: 'Este libro no se ha evaluado según ninguna norma de accesibilidad.',
  },
  fr: {
    reflows: 'Le texte s’adapte à l’écran et se parcourt par ses titres. Il n’a pas de numéros de page.',
    undescribed: 'Images sans description\u00a0: {count} sur {all}.',
    described: 'Toute image non décorative a une description.',
    charts: 'Les graphiques sont des images dont la description donne les chiffres.',
    animated: 'Certaines images peuvent être animées.',
    unevaluated: 'Ce livre n’a été évalué selon aucune norme d’accessibilité.',
  },
  it: {
    reflows: 'Il testo si adatta allo schermo e si può scorrere per titoli. Non ha numeri di pagina.',
    undescribed: 'Immagini senza descrizione: {count} su {all}.',
    described: 'Ogni immagine non decorativa ha una descrizione.',
    charts: 'I grafici sono immagini le cui descrizioni ne riportano i numeri.',
    animated: 'Alcune immagini potrebbero essere animate.',
    unevaluated: 'Questo libro non è stato valutato secondo alcuno standard di accessibilità.',
  },
  nl: {
    reflows:
      'De tekst past zich aan het scherm aan en is via de koppen te doorlopen. Er zijn geen paginanummers.',
    undescribed: 'Afbeeldingen zonder beschrijving: {count} van {all}.',
    described: 'Elke afbeelding die geen versiering is, heeft een beschrijving.',
    charts: 'Diagrammen zijn afbeeldingen waarvan de beschrijving de getallen geeft.',
    animated: 'Sommige afbeeldingen kunnen bewegen.',
    unevaluated: 'Dit boek is niet aan een toegankelijkheidsnorm getoetst.',
  },
  pl: {
    reflows:
      'Tekst dopasowuje się do ekranu i można się po nim poruszać według nagłówków. Nie ma numerów stron.',
    undescribed: 'Ilustracje bez opisu: {count} z {all}.',
    described: 'Każda ilustracja, która nie jest ozdobnikiem, ma opis.',
    charts: 'Wykresy są ilustracjami, których opisy podają liczby.',
    animated: 'Niektóre ilustracje mogą być animowane.',
    unevaluated: 'Tej książki nie oceniono według żadnego standardu dostępności.',
  },
  pt: {
    reflows: 'O texto é adaptável e pode ser percorrido pelos títulos. Não tem números de página.',
    undescribed: 'Imagens sem descrição: {count} de {all}.',
    described: 'Todas as imagens não decorativas têm uma descrição.',
    charts: 'Os gráficos são imagens cujas descrições dão os números.',
    animated: 'Algumas imagens podem ser animadas.',
    unevaluated: 'Este livro não foi avaliado segundo nenhuma norma de acessibilidade.',
  },
  ru: {
    reflows: 'Текст подстраивается под экран, по нему можно перемещаться по заголовкам. Номеров страниц нет.',
    undescribed: 'Изображений без описания: {count} из {all}.',
    described: 'У всех изображений, кроме декоративных, есть описание.',
    charts: 'Диаграммы даны как изображения, в описаниях которых приведены числа.',
    animated: 'Некоторые изображения могут быть анимированы.',
    unevaluated: 'Эта книга не проверялась на соответствие стандартам доступности.',
  },
};

export const accessibilityPhrases = (language?: string): typeof ENGLISH => PHRASES[baseOf(language)];
