import { debounced } from '../../preview/page/dom.js';
import type { Preview } from '../../preview/page/preview.js';
import type { Desk } from './desk.js';
import { attempt } from './dialogs.js';
import { call } from './server.js';
import { placeIn } from './writing/places.js';

/** A click on a page goes to its source, and the pages follow the cursor. Gives what to call when the pages have changed. */
export function keepInStep(desk: Desk, preview: Preview): () => void {
  const { reader } = preview;
  // Once the reader scrolls the pages by hand, they stay there until the cursor next moves.
  let follows = false;
  const follow = debounced(async () => {
    const { file } = desk;
    if (!follows || !file || file.isDirty || !reader.view) return;
    const { doc, selection } = file.view.state;
    const asked = { view: reader.view.name, place: placeIn(file.path, doc, selection.main.head) };
    const found = await call('spotOf', asked).catch(() => undefined);
    if (!found || !follows) return;
    if (found.view !== reader.view?.name) await preview.showView(found.view);
    // A page that cannot be drawn is in the status already.
    await reader.reveal(found.spot).catch(() => {});
  }, 120);
  const stop = (): void => {
    follows = false;
  };
  desk.onCursor = () => {
    follows = true;
    follow();
  };
  reader.onMove = stop;
  preview.element.addEventListener('change', stop);

  reader.stage.scroller.addEventListener('click', (event) => {
    if ((event.target as Element).closest('a') || !getSelection()?.isCollapsed) return;
    stop();
    void attempt(async () => {
      const [view, spot] = [reader.view?.name, await reader.spotUnder(event)];
      const place = view && spot && (await call('sourceOf', { view, spot }));
      if (place) await desk.openAt(place);
    });
  });
  return follow;
}
