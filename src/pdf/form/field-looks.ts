/**
 * Runs in the browser. Adds to the address of each field's link how the style sheets set that field,
 * which is then read back from the PDF: its colour, its alignment, and how round a tick's mark is, from 0 to 1.
 */
export function noteFieldLooks(): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>('a.field-place')];
  const boxes = links.map((link) => link.parentElement as HTMLElement);
  const unticked = boxes.filter((box) => box.matches('[data-kind="tick"]:not(.ticked)'));
  for (const box of unticked) box.classList.add('ticked');
  const looks = boxes.map((box): Record<string, string> => {
    if (box.dataset.kind !== 'tick') {
      const { color, justifyContent, textAlign } = getComputedStyle(box);
      const set = `${justifyContent} ${textAlign}`;
      return {
        colour: color,
        align: /center/.test(set) ? 'centre' : /right|end/.test(set) ? 'right' : 'left',
      };
    }
    const { borderTopColor, borderTopLeftRadius: radius, borderTopWidth } = getComputedStyle(box, '::after');
    const half = radius.endsWith('%') ? 50 : Number.parseFloat(borderTopWidth);
    return { colour: borderTopColor, round: Math.min(1, Number.parseFloat(radius) / half || 0).toFixed(2) };
  });
  for (const box of unticked) box.classList.remove('ticked');
  for (const [index, link] of links.entries())
    link.setAttribute('href', `${link.getAttribute('href')}?${new URLSearchParams(looks[index])}`);
}
