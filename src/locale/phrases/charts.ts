// A chart's titles, and its description for those who cannot see it.
import { baseOf, type Language } from '../tags.js';

const ENGLISH = {
  bars: 'Bar chart',
  stacked: 'Stacked bar chart',
  lines: 'Line chart',
  sampled: 'at one point in {count}',
  average: '{label}, on average',
};

const PHRASES: Record<Language, typeof ENGLISH> = {
  en: ENGLISH,
  de: {
    bars: 'Säulendiagramm',
    stacked: 'Gestapeltes Balkendiagramm',
    lines: 'Liniendiagramm',
    sampled: 'an jedem {count}. Punkt',
    average: '{label}, im Schnitt',
  },
  es: {
    bars: 'Gráfico de barras',
    stacked: 'Gráfico de barras apiladas',
    lines: 'Gráfico de líneas',
    sampled: 'en un punto de cada {count}',
    average: '{label}, de media',
  },
  fr: {
    bars: 'Diagramme en barres',
    stacked: 'Diagramme en barres empilées',
    lines: 'Graphique en courbes',
    sampled: 'un point sur {count}',
    average: '{label}, en moyenne',
  },
  it: {
    bars: 'Grafico a barre',
    stacked: 'Grafico a barre in pila',
    lines: 'Grafico a linee',
    sampled: 'un punto ogni {count}',
    average: '{label}, in media',
  },
  nl: {
    bars: 'Staafdiagram',
    stacked: 'Gestapeld staafdiagram',
    lines: 'Lijndiagram',
    sampled: 'bij één op de {count} punten',
    average: '{label}, gemiddeld',
  },
  pl: {
    bars: 'Wykres słupkowy',
    stacked: 'Skumulowany wykres słupkowy',
    lines: 'Wykres liniowy',
    sampled: 'co {count}. punkt',
    average: '{label}, średnio',
  },
  pt: {
    bars: 'Gráfico de barras',
    stacked: 'Gráfico de barras empilhadas',
    lines: 'Gráfico de linhas',
    sampled: 'em um ponto a cada {count}',
    average: '{label}, em média',
  },
  ru: {
    bars: 'Столбчатая диаграмма',
    stacked: 'Диаграмма с накоплением',
    lines: 'Линейный график',
    sampled: 'одна точка из {count}',
    average: '{label}, в среднем',
  },
};

export const chartPhrases = (language?: string): typeof ENGLISH => PHRASES[baseOf(language)];
