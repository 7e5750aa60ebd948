import type { Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import { el } from '../../../preview/page/dom.js';
import { call } from '../server.js';
import { placeIn } from './places.js';

/** Shows what the rules give for the directive, helper or checked cell under the pointer. */
export const factHover = (path: string, save: () => Promise<boolean>): Extension =>
  hoverTooltip(
    async ({ state }, pos) => {
      // The server knows the places of the saved text only.
      const found =
        (await save()) && (await call('factsAt', placeIn(path, state.doc, pos)).catch(() => undefined));
      if (!found || found.facts.length === 0) return null;
      const rows = found.facts.map(({ name, text, exact }) =>
        el(
          'div',
          {},
          el('span', {}, `${name} `),
          el('b', {}, text),
          exact.includes('/') && el('span', {}, ` (${exact})`),
        ),
      );
      const dom = el(
        'div',
        { className: 'facts' },
        ...rows,
        found.more > 0 && el('div', {}, el('span', {}, `and ${found.more} more`)),
      );
      return { pos, above: true, create: () => ({ dom }) };
    },
    { hideOnChange: true },
  );
