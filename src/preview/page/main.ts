// The page of `rulepress serve`.
import type { PreviewState } from '../view.js';
import { follow } from './connection.js';
import { el } from './dom.js';
import { Preview } from './preview.js';

const preview = new Preview({ hasKeys: () => true });
document.body.append(el('main', { className: 'row' }, preview.element));
preview.reader.stage.scroller.focus();
follow<PreviewState>(
  (state) => void preview.show(state),
  (why) => preview.lose(why),
);
