/** Runs in the browser. Makes the text of each card or filled field smaller until it fits, down to its `data-smallest`. */
export function shrinkToFit(root: ParentNode = document): void {
  const STEP = 0.25;
  const overflows = (node: HTMLElement): boolean =>
    node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1;
  let boxes = [...root.querySelectorAll<HTMLElement>('[data-smallest]')].map((node) => ({
    node,
    points: Number.parseFloat(getComputedStyle(node).fontSize) * 0.75,
    smallest: Number(node.dataset.smallest),
  }));
  // Each round reads all and then writes all, so that layout runs once a round.
  while (boxes.length > 0) {
    boxes = boxes.filter(({ node, points, smallest }) => points > smallest && overflows(node));
    for (const box of boxes) {
      box.points = Math.max(box.smallest, box.points - STEP);
      box.node.style.fontSize = `${box.points}pt`;
    }
  }
}
