type Child = Node | string | false | undefined;

/** A string child is always text. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

export const button = (
  label: string,
  onclick: () => unknown,
  properties: Partial<HTMLButtonElement> = {},
): HTMLButtonElement => el('button', { type: 'button', onclick, ...properties }, label);

export function drawing(path: string, size: number, className: string): SVGElement {
  const [svg, shape] = ['svg', 'path'].map((tag) =>
    document.createElementNS('http://www.w3.org/2000/svg', tag),
  ) as [SVGElement, SVGElement];
  shape.setAttribute('d', path);
  svg.setAttribute('viewBox', `0 0 ${size} ${size}`);
  svg.setAttribute('class', className);
  svg.ariaHidden = 'true';
  svg.append(shape);
  return svg;
}

/** Strokes on a grid of 16. */
const ICONS = {
  list: 'M2 4h12M5 8h9M5 12h9',
  files: 'M2 2.5h12v11H2zM6 2.5v11',
  minus: 'M3 8h10',
  plus: 'M3 8h10M8 3v10',
  facing: 'M1.5 3h13v10h-13zM8 3v10',
  find: 'M7 2.5a4.5 4.5 0 1 0 .01 0M10.5 10.5 14 14',
  up: 'M3.5 10 8 5.5 12.5 10',
  down: 'M3.5 6 8 10.5 12.5 6',
  back: 'M6 3 2.5 6.5 6 10M2.5 6.5H10a3.2 3.2 0 0 1 0 6.5H8',
  close: 'M4 4l8 8M12 4l-8 8',
  more: 'M3 8h.5M7.75 8h.5M12.5 8h.5',
};

export function iconButton(
  icon: keyof typeof ICONS,
  label: string,
  onclick: () => unknown,
  id?: string,
): HTMLButtonElement {
  const made = button('', onclick, { title: label, ariaLabel: label, className: 'icon', ...(id && { id }) });
  made.append(drawing(ICONS[icon], 16, 'strokes'));
  return made;
}

/** Replacing unchanged options would close the list while the reader is using it. */
export function setOptions(
  select: HTMLSelectElement,
  options: (readonly [value: string, label: string])[],
  chosen = '',
): void {
  const made = options.map(([value, label]) => new Option(label, value));
  if (made.map((option) => option.outerHTML).join('') !== select.innerHTML) select.replaceChildren(...made);
  select.value = chosen;
}

export function debounced(work: () => unknown, milliseconds: number): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, milliseconds);
  };
}

/** Something that this tab remembers through a reload. */
export function remembered<T>(key: string): { get(): T | undefined; set(value: T): void } {
  return {
    get: () => JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? undefined,
    set: (value) => sessionStorage.setItem(key, JSON.stringify(value)),
  };
}
