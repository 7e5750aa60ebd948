/**
 * Runs in the browser, for its XML parser. Gives an SVG file without its editor's notes, if it has only the shapes,
 * lettering and paints of SVG 1.1. E-readers draw those, and a shop's validator accepts them.
 */
export function plainSvg(text: string): string | undefined {
  const [SVG, XLINK] = ['http://www.w3.org/2000/svg', 'http://www.w3.org/1999/xlink'];
  const [box, view] = ['x y width height', 'viewBox preserveAspectRatio'];
  const gradient = 'href gradientUnits gradientTransform spreadMethod';
  const ownAttributes = new Map(
    Object.entries({
      svg: `${box} ${view}`,
      title: '',
      desc: '',
      style: 'type',
      defs: '',
      symbol: view,
      use: `href ${box} transform`,
      g: 'transform',
      path: 'd transform',
      rect: `${box} rx ry transform`,
      circle: 'cx cy r transform',
      ellipse: 'cx cy rx ry transform',
      line: 'x1 y1 x2 y2 transform',
      polyline: 'points transform',
      polygon: 'points transform',
      text: 'x y dx dy transform',
      tspan: 'x y dx dy',
      clipPath: 'clipPathUnits transform',
      pattern: `href ${box} ${view} patternUnits patternContentUnits patternTransform`,
      marker: `${view} refX refY markerUnits markerWidth markerHeight orient`,
      linearGradient: `${gradient} x1 y1 x2 y2`,
      radialGradient: `${gradient} cx cy r fx fy`,
      stop: 'offset',
    }),
  );
  const PAINT =
    /^((fill|stroke|stop|marker)(-.+)?|clip-(path|rule)|font-(family|size|style|weight)|text-anchor|color|opacity|display|overflow)$/;
  const UNSEEN = /^((data|aria)-.*|on.*|role|focusable|version|baseProfile|enable-background)$/;

  const file = new DOMParser().parseFromString(text, 'image/svg+xml');
  const root = file.documentElement;
  if (file.querySelector('parsererror')) return undefined;
  for (const node of root.querySelectorAll('*'))
    if (node.namespaceURI !== SVG || /^(metadata|script)$/.test(node.localName)) node.remove();

  const isHere = (link: string): boolean =>
    link.startsWith('#') && file.getElementById(link.slice(1)) !== null;
  const loadsNothing = (css: string): boolean =>
    !/[@\\]|image-set/i.test(css) &&
    [...css.matchAll(/url\(["']?([^"')]*)/gi)].every(([, link = '']) => isHere(link));

  const asCss = (name: string, value: string): string | undefined =>
    [`${name}:${value}`, `${name}:${value}px`].find((declaration) => CSS.supports(declaration));

  /** Each element takes only some paints as attributes, but any in its `style`. */
  const isMisplaced = (node: Element, name: string): boolean =>
    PAINT.test(name) && !(node instanceof SVGGraphicsElement && /^(fill|stroke|opacity|clip)/.test(name));

  const isPlain = (node: Element, { localName: name, value }: Attr): boolean => {
    if (name === 'id') return /^[a-z_][\w.-]*$/i.test(value) && file.getElementById(value) === node;
    if (name === 'class' || name === 'style') return loadsNothing(value);
    if (PAINT.test(name)) return loadsNothing(value) && asCss(name, value) !== undefined;
    return (
      Boolean(ownAttributes.get(node.localName)?.split(' ').includes(name)) &&
      (name !== 'href' || isHere(value))
    );
  };

  for (const node of [root, ...root.querySelectorAll('*')]) {
    if (!ownAttributes.has(node.localName)) return undefined;
    if (node.localName === 'style' && !loadsNothing(node.textContent ?? '')) return undefined;
    for (const attribute of [...node.attributes]) {
      const { name, localName, namespaceURI, value } = attribute;
      if (name === 'xml:space') continue;
      const isNote = localName !== 'href' && (namespaceURI !== null || UNSEEN.test(name));
      if (!isNote && !isPlain(node, attribute)) return undefined;
      const moves = !isNote && isMisplaced(node, name);
      if (moves) node.setAttribute('style', `${asCss(name, value)};${node.getAttribute('style') ?? ''}`);
      if (isNote || moves || localName === 'href') node.removeAttributeNode(attribute);
      if (localName === 'href') node.setAttributeNS(XLINK, 'xlink:href', value);
    }
    if (node.localName === 'style') node.setAttribute('type', 'text/css');
  }
  return new XMLSerializer().serializeToString(root);
}
