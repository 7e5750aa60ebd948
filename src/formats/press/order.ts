import { parsePaper, type Size } from '../../book/measures.js';
import type { Settings } from '../../book/settings.js';
import { type Binding, INCH, SERVICES, type Service } from './printers.js';

/** What a book asks of its printer. */
export interface Order {
  service: Service;
  binding: Binding;
  trim: Size;
  press: Settings['press'];
}

/** In points. Printers round metric papers to hundredths of an inch. */
const SAME_SIZE = 1;

const paperOf = (name: string): Size => parsePaper(name) as Size;
const inInches = (length: number): number => Number((length / INCH).toFixed(3));

export const inches = (length: number): string => `${inInches(length)} in`;
export const sizeInInches = ({ width, height }: Size): string => `${inInches(width)} x ${inches(height)}`;

export const bindingsFor = ({ bindings }: Service, trim: Size): Binding[] =>
  bindings
    .filter(
      ({ upTo }) =>
        !upTo || (['width', 'height'] as const).every((side) => trim[side] < paperOf(upTo)[side] + SAME_SIZE),
    )
    .filter(({ kind }, index, all) => all.findIndex((one) => one.kind === kind) === index);

/** A book with no spine is stapled, if its printer staples. */
export function orderOf({ paper: trim, press }: Pick<Settings, 'paper' | 'press'>): Order {
  const service = SERVICES[press.printer];
  const offered = (wanted: Binding['kind']): Binding | undefined =>
    bindingsFor(service, trim).find(({ kind }) => kind === wanted);
  const binding = (press.spine === 0 && offered('stapled')) || (offered('glued') as Binding);
  return { service, binding, trim, press };
}

/** The printer's nearest paper, as book.yaml would name it. Undefined if it has this one. */
export function otherTrim({ trims }: Service, trim: Size): string | undefined {
  const within = (from: string, to: string, side: keyof Size): number =>
    Math.min(Math.max(trim[side], paperOf(from)[side]), paperOf(to)[side]);
  const names = Array.isArray(trims)
    ? trims
    : [
        sizeInInches({
          width: within(trims.from, trims.to, 'width'),
          height: within(trims.from, trims.to, 'height'),
        }),
      ];
  const distance = (name: string): number =>
    Math.hypot(paperOf(name).width - trim.width, paperOf(name).height - trim.height);
  const nearest = names.reduce((best, name) => (distance(name) < distance(best) ? name : best));
  return distance(nearest) < SAME_SIZE ? undefined : nearest;
}

export const gutterFor = ({ gutters }: Service, pages: number): number =>
  gutters.find(([most]) => pages <= most)?.[1] ?? 0;

/** The spine that so many pages should have. */
export const usualSpine = ({ service: { spine }, press }: Order, pages: number): number =>
  (pages / 2) * (press['paper-thickness'] ?? spine.leaf) + spine.cover;

export const spineOf = (order: Order, pages: number): number =>
  order.binding.kind === 'stapled' ? 0 : order.press.spine || usualSpine(order, pages);
