// The page box, the zoom, and the way back from a link.
import { el, iconButton, setOptions } from './dom.js';
import type { Reader } from './reader.js';

const ZOOMS = [
  ['auto', 'Automatic'],
  ['page-width', 'Page width'],
  ['page-fit', 'Whole page'],
  ...[0.5, 0.75, 1, 1.5, 2, 3].map((scale) => [`${scale}`, `${100 * scale}%`] as const),
] as const;
const WHEEL_FOR_DOUBLE = 400;

export function pageBox({ stage: { events, viewer } }: Reader): HTMLElement {
  const box = el('input', { id: 'page', ariaLabel: 'Page', inputMode: 'numeric', autocomplete: 'off' });
  const count = el('span', { id: 'page-count' });
  let isTyping = false;
  const show = (): void => {
    if (!isTyping && box.value !== `${viewer.currentPageNumber}`) box.value = `${viewer.currentPageNumber}`;
    count.textContent = `of ${viewer.pagesCount}`;
  };
  const go = (): void => {
    const page = Number.parseInt(box.value, 10);
    isTyping = false;
    if (Number.isFinite(page) && viewer.pagesCount > 0)
      viewer.currentPageNumber = Math.min(Math.max(page, 1), viewer.pagesCount);
    show();
  };
  box.onfocus = () => box.select();
  box.onclick = () => isTyping || box.select();
  box.oninput = () => {
    isTyping = true;
  };
  box.onkeydown = ({ key }) => {
    if (key !== 'Enter') return;
    go();
    box.select();
  };
  box.onblur = () => isTyping && go();
  events.on('updateviewarea', show);
  return el('span', { className: 'group' }, box, count);
}

export function zoomControls(
  { stage: { events, viewer, scroller } }: Reader,
  hasKeys: () => boolean,
): HTMLElement {
  const zoom = (value: string): void => {
    viewer.currentScaleValue = value;
  };
  const select = el('select', { id: 'zoom', ariaLabel: 'Zoom', onchange: () => zoom(select.value) });
  setOptions(select, [...ZOOMS], 'auto');
  events.on(
    'scalechanging',
    ({ scale, presetValue = `${scale}` }: { scale: number; presetValue?: string }) => {
      const own = ZOOMS.some(([value]) => value === presetValue)
        ? []
        : [[presetValue, `${Math.round(100 * scale)}%`] as const];
      setOptions(select, [...ZOOMS, ...own], presetValue);
    },
  );
  const [closer, further] = [() => viewer.increaseScale(), () => viewer.decreaseScale()];
  const keys: Record<string, () => void> = { '+': closer, '=': closer, '-': further, 0: () => zoom('auto') };
  addEventListener('keydown', (event) => {
    if (!(event.ctrlKey || event.metaKey) || !keys[event.key] || !hasKeys()) return;
    event.preventDefault();
    keys[event.key]?.();
  });
  // A pinch on a touchpad comes as this too.
  const pinch = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const { left, top } = scroller.getBoundingClientRect();
    const origin = [event.clientX - left, event.clientY - top];
    viewer.updateScale({ scaleFactor: 2 ** (-event.deltaY / WHEEL_FOR_DOUBLE), origin, drawingDelay: 200 });
  };
  scroller.addEventListener('wheel', pinch, { passive: false });
  return el(
    'span',
    { className: 'group' },
    iconButton('minus', 'Zoom out', further, 'zoom-out'),
    select,
    iconButton('plus', 'Zoom in', closer, 'zoom-in'),
  );
}

export function backButton(reader: Reader): HTMLElement {
  const places: (() => Promise<void>)[] = [];
  const back = iconButton(
    'back',
    'Back to where you were',
    () => {
      void places.pop()?.();
      back.hidden = places.length === 0;
    },
    'back',
  );
  back.hidden = true;
  const { links } = reader.stage;
  const follow = links.goToDestination.bind(links);
  links.goToDestination = async (destination) => {
    places.push(await reader.bookmark());
    back.hidden = false;
    return follow(destination);
  };
  return back;
}
