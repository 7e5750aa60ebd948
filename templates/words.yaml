# The words that Rulepress itself prints. `words:` in book.yaml replaces those on each language's first line.
# The rest label the web edition's controls, but for each last line:
# the description of a die, and the start of the icons' credit.
en: {
  contents: Contents, index: Index, page: page, see: see, example: Example, notes: Notes,
  skip: Skip to the text, menu: Menu, search: Search, close: Close, dark: Dark colours,
  mechanics: Try the rules, mechanic: Rule, roll: Roll, odds: Odds, result: Result, outcome: Outcome,
  chance: Chance, exact: Exactly, average: Average, begin: Start reading, found: Sections found,
  nothing: Nothing found, likeliest: Only the likeliest results are listed.,
  unavailable: This rule cannot be run in a browser., yes: yes, no: no,
  die: "d{sides} showing {face}", icons: Icons,
  }
de: {
  contents: Inhalt, index: Register, page: Seite, see: siehe, example: Beispiel, notes: Anmerkungen,
  skip: Zum Text springen, menu: Menü, search: Suche, close: Schließen, dark: Dunkle Farben,
  mechanics: Regeln ausprobieren, mechanic: Regel, roll: Würfeln, odds: Chancen, result: Ergebnis,
  outcome: Ausgang, chance: Chance, exact: Genau, average: Durchschnitt, begin: Lesen,
  found: Gefundene Abschnitte, nothing: Nichts gefunden,
  likeliest: Nur die wahrscheinlichsten Ergebnisse sind aufgeführt.,
  unavailable: Diese Regel läuft nicht im Browser., yes: ja, no: nein,
  die: "W{sides} zeigt {face}", icons: Symbole,
  }
es: {
  contents: Contenido, index: Índice, page: página, see: véase, example: Ejemplo, notes: Notas,
  skip: Saltar al texto, menu: Menú, search: Buscar, close: Cerrar, dark: Colores oscuros,
  mechanics: Probar las reglas, mechanic: Regla, roll: Tirar, odds: Probabilidades, result: Resultado,
  outcome: Desenlace, chance: Probabilidad, exact: Exacta, average: Media, begin: Empezar a leer,
  found: Secciones encontradas, nothing: Sin resultados,
  likeliest: Solo se muestran los resultados más probables.,
  unavailable: Esta regla no funciona en un navegador., yes: sí, no: no,
  die: "d{sides} que muestra {face}", icons: Iconos,
  }
fr: {
  contents: Sommaire, index: Index, page: page, see: voir, example: Exemple, notes: Notes,
  skip: Aller au texte, menu: Menu, search: Rechercher, close: Fermer, dark: Couleurs sombres,
  mechanics: Essayer les règles, mechanic: Règle, roll: Lancer, odds: Probabilités, result: Résultat,
  outcome: Issue, chance: Probabilité, exact: Exacte, average: Moyenne, begin: Commencer la lecture,
  found: Sections trouvées, nothing: Aucun résultat,
  likeliest: Seuls les résultats les plus probables sont affichés.,
  unavailable: Cette règle ne fonctionne pas dans un navigateur., yes: oui, no: non,
  die: "d{sides} affichant {face}", icons: Icônes,
  }
it: {
  contents: Sommario, index: Indice, page: pagina, see: vedi, example: Esempio, notes: Note,
  skip: Vai al testo, menu: Menu, search: Cerca, close: Chiudi, dark: Colori scuri,
  mechanics: Prova le regole, mechanic: Regola, roll: Tira, odds: Probabilità, result: Risultato,
  outcome: Esito, chance: Probabilità, exact: Esatta, average: Media, begin: Inizia a leggere,
  found: Sezioni trovate, nothing: Nessun risultato,
  likeliest: Sono elencati solo i risultati più probabili.,
  unavailable: Questa regola non funziona in un browser., yes: sì, no: no,
  die: "d{sides} che mostra {face}", icons: Icone,
  }
nl: {
  contents: Inhoud, index: Register, page: pagina, see: zie, example: Voorbeeld, notes: Noten,
  skip: Naar de tekst, menu: Menu, search: Zoeken, close: Sluiten, dark: Donkere kleuren,
  mechanics: Probeer de regels, mechanic: Regel, roll: Gooien, odds: Kansen, result: Resultaat,
  outcome: Uitkomst, chance: Kans, exact: Exact, average: Gemiddelde, begin: Begin met lezen,
  found: Gevonden secties, nothing: Niets gevonden,
  likeliest: Alleen de waarschijnlijkste resultaten staan vermeld.,
  unavailable: Deze regel werkt niet in een browser., yes: ja, no: nee,
  die: "d{sides} toont {face}", icons: Pictogrammen,
  }
pl: {
  contents: Spis treści, index: Indeks, page: strona, see: zob., example: Przykład, notes: Przypisy,
  skip: Przejdź do tekstu, menu: Menu, search: Szukaj, close: Zamknij, dark: Ciemne kolory,
  mechanics: Wypróbuj zasady, mechanic: Zasada, roll: Rzuć, odds: Szanse, result: Wynik,
  outcome: Rezultat, chance: Szansa, exact: Dokładnie, average: Średnia, begin: Zacznij czytać,
  found: Znalezione sekcje, nothing: Nic nie znaleziono,
  likeliest: Podano tylko najbardziej prawdopodobne wyniki.,
  unavailable: Ta zasada nie działa w przeglądarce., yes: tak, no: nie,
  die: "k{sides} z wynikiem {face}", icons: Ikony,
  }
pt: {
  contents: Sumário, index: Índice, page: página, see: ver, example: Exemplo, notes: Notas,
  skip: Ir para o texto, menu: Menu, search: Pesquisar, close: Fechar, dark: Cores escuras,
  mechanics: Testar as regras, mechanic: Regra, roll: Rolar, odds: Probabilidades, result: Resultado,
  outcome: Desfecho, chance: Probabilidade, exact: Exata, average: Média, begin: Começar a ler,
  found: Seções encontradas, nothing: Nada encontrado,
  likeliest: Só são listados os resultados mais prováveis.,
  unavailable: Esta regra não funciona num navegador., yes: sim, no: não,
  die: "d{sides} mostrando {face}", icons: Ícones,
  }
ru: {
  contents: Содержание, index: Указатель, page: стр., see: см., example: Пример, notes: Примечания,
  skip: Перейти к тексту, menu: Меню, search: Поиск, close: Закрыть, dark: Тёмная тема,
  mechanics: Попробовать правила, mechanic: Правило, roll: Бросить, odds: Шансы, result: Результат,
  outcome: Исход, chance: Шанс, exact: Точно, average: Среднее, begin: Начать чтение,
  found: Найдено разделов, nothing: Ничего не найдено,
  likeliest: Показаны только самые вероятные результаты.,
  unavailable: Это правило не работает в браузере., yes: да, no: нет,
  die: "d{sides}, выпало {face}", icons: Значки,
  }
