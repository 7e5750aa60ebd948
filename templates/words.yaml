# The words that Rulepress itself prints. `words:` in book.yaml replaces any of them.
en: { contents: Contents, index: Index, page: page, see: see, example: Example, notes: Notes }
de: { contents: Inhalt, index: Register, page: Seite, see: siehe, example: Beispiel, notes: Anmerkungen }
es: { contents: Contenido, index: Índice, page: página, see: véase, example: Ejemplo, notes: Notas }
fr: { contents: Sommaire, index: Index, page: page, see: voir, example: Exemple, notes: Notes }
it: { contents: Sommario, index: Indice, page: pagina, see: vedi, example: Esempio, notes: Note }
nl: { contents: Inhoud, index: Register, page: pagina, see: zie, example: Voorbeeld, notes: Noten }
pl: { contents: Spis treści, index: Indeks, page: strona, see: zob., example: Przykład, notes: Przypisy }
pt: { contents: Sumário, index: Índice, page: página, see: ver, example: Exemplo, notes: Notas }
ru: { contents: Содержание, index: Указатель, page: стр., see: см., example: Пример, notes: Примечания }
