import { el, remembered } from '../../preview/page/dom.js';

const [LEAST, MOST, STEP] = [20, 80, 5];

/** The line between the text and the pages, which is dragged to share out the width. */
export function divider(left: HTMLElement): HTMLElement {
  const share = remembered<number>('share of the text');
  const line = el('div', {
    id: 'divider',
    role: 'separator',
    tabIndex: 0,
    ariaLabel: 'Width of the text',
    ariaOrientation: 'vertical',
  });
  const set = (percent: number): void => {
    const allowed = Math.round(Math.min(Math.max(percent, LEAST), MOST));
    share.set(allowed);
    line.ariaValueNow = `${allowed}`;
    left.style.width = `${allowed}%`;
  };
  line.onpointerdown = (event) => {
    event.preventDefault();
    line.setPointerCapture(event.pointerId);
  };
  line.onpointermove = ({ pointerId, clientX }) => {
    const { left: start, width } = (line.parentElement as HTMLElement).getBoundingClientRect();
    if (line.hasPointerCapture(pointerId)) set((100 * (clientX - start)) / width);
  };
  line.onkeydown = ({ key }) =>
    set(Number(line.ariaValueNow) + ({ ArrowLeft: -STEP, ArrowRight: STEP }[key] ?? 0));
  set(share.get() ?? 46);
  return line;
}
