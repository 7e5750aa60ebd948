// Looks at what a PDF draws, through pdf.js's list of operations.
import { getResolvedPDFJS } from 'unpdf';

const times = ([a, b, c, d, e, f], m) => [
  a * m[0] + b * m[2],
  a * m[1] + b * m[3],
  c * m[0] + d * m[2],
  c * m[1] + d * m[3],
  e * m[0] + f * m[2] + m[4],
  e * m[1] + f * m[3] + m[5],
];

/** Each path on a page of `readPdf`: `{ colour, filled, left, right, bottom, top }`, in points. */
export async function shapesOf({ page }) {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  const [shapes, saved] = [[], []];
  let state = { matrix: [1, 0, 0, 1, 0, 0], fill: '#000000', stroke: '#000000' };
  for (const [index, operation] of fnArray.entries()) {
    const args = argsArray[index];
    if (operation === OPS.save) saved.push(state);
    if (operation === OPS.restore) state = saved.pop();
    if (operation === OPS.transform) state = { ...state, matrix: times(args, state.matrix) };
    if (operation === OPS.setFillRGBColor) state = { ...state, fill: args[0] };
    if (operation === OPS.setStrokeRGBColor) state = { ...state, stroke: args[0] };
    if (operation !== OPS.constructPath || args[0] === OPS.endPath || !args[2]) continue;
    const [x0, y0, x1, y1] = args[2];
    const corners = [times([1, 0, 0, 1, x0, y0], state.matrix), times([1, 0, 0, 1, x1, y1], state.matrix)];
    const [xs, ys] = [4, 5].map((axis) => corners.map((corner) => corner[axis]).sort((a, b) => a - b));
    const filled = args[0] !== OPS.stroke;
    shapes.push({
      colour: filled ? state.fill : state.stroke,
      filled,
      left: xs[0],
      right: xs[1],
      bottom: ys[0],
      top: ys[1],
    });
  }
  return shapes;
}

/** Every point of every path on a page of `readPdf`, to tell whether two pages draw the same. */
export async function pathsOf({ page }) {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  return argsArray.filter((_, index) => fnArray[index] === OPS.constructPath);
}
