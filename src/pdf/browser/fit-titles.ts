/** Runs in the browser. Makes a heading smaller if its longest word would be broken, with no hyphen, to fit its line. */
export function fitTitles(): void {
  const SCALES = [0.92, 0.84, 0.76, 0.68, 0.6, 0.52];
  const breaksInWord = (title: HTMLElement): boolean => {
    const walker = document.createTreeWalker(title, NodeFilter.SHOW_TEXT);
    for (let text = walker.nextNode(); text; text = walker.nextNode())
      for (const { 0: word, index } of String(text.textContent).matchAll(
        /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{6,}/gu,
      )) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const [first, ...rest] = range.getClientRects();
        if (first && rest.some(({ top, left }) => top > first.top && left < first.right - 1)) return true;
      }
    return false;
  };
  let broken = [...document.querySelectorAll<HTMLElement>('.chapter > :is(h1, h2, h3), .part-title')]
    .filter(breaksInWord)
    .map((title) => ({ title, size: Number.parseFloat(getComputedStyle(title).fontSize) }));
  for (const scale of SCALES) {
    for (const { title, size } of broken) title.style.fontSize = `${(scale * size).toFixed(1)}px`;
    broken = broken.filter(({ title }) => breaksInWord(title));
  }
}
