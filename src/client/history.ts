// Makes Back do what a reader expects: close what is open, or else return to the place just left.

/** Something that covers the text: a dialog, or the phone's menu. */
export interface Overlay {
  close(): void;
}

/** Marks the one entry of the history that stands for whatever is open. */
const COVERED = 'rulepress-covered';

let open: Overlay | undefined;
/** That entry is being left, which a browser does in its own time. */
let leaving = false;

/** Back to an address with a heading in it may go to that heading, and not to where the reader was. */
const notePlace = (): void => history.replaceState({ top: scrollY }, '');

function returnToPlace(): void {
  const top: unknown = history.state?.top;
  if (typeof top !== 'number') return;
  history.replaceState(null, '');
  // By then the browser has done its own scrolling, and has drawn nothing yet.
  requestAnimationFrame(() => scrollTo({ top, behavior: 'instant' }));
}

function addEntry(): void {
  if (!open || leaving || history.state === COVERED) return;
  notePlace();
  history.pushState(COVERED, '');
}

function closeOpen(): void {
  const overlay = open;
  open = undefined;
  overlay?.close();
}

export function overlayOpened(overlay: Overlay): void {
  if (open !== overlay) closeOpen();
  open = overlay;
  addEntry();
}

/** For an overlay that has closed by other means than Back. */
export function overlayClosed(overlay: Overlay): void {
  if (open !== overlay) return;
  open = undefined;
  if (leaving || history.state !== COVERED) return;
  leaving = true;
  history.back();
}

function follow(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="#"]');
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (open && history.state === COVERED) {
    // The target takes the overlay's entry, so that Back leads to the text and not to the overlay.
    event.preventDefault();
    closeOpen();
    history.replaceState(null, '');
    location.replace(link.href);
    return;
  }
  closeOpen();
  notePlace();
  // A link to the present address makes no entry, however far the reader has scrolled since.
  if (link.href === location.href) history.pushState(null, '');
}

export function keepPlaces(): void {
  // A reload has closed whatever was open.
  if (history.state === COVERED) history.replaceState(null, '');
  addEventListener('popstate', () => {
    if (!leaving) closeOpen();
    leaving = false;
    // If another overlay has opened meanwhile, the place is still needed.
    if (open) history.pushState(COVERED, '');
    else returnToPlace();
  });
  document.addEventListener('click', follow);
}
