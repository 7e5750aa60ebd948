import type { Root } from 'postcss';
import { SVG } from '../../book/assets/file-type.js';
import { builtInDrawing, isBuiltIn } from '../../book/built-in.js';
import type { Source } from '../../book/files.js';
import { THEMES } from '../../book/settings.js';
import { type Place, startOf } from '../../diagnostics/diagnostic.js';
import type { RenderContext } from '../context.js';
import { illegiblePairs, legibleColours } from './contrast.js';
import { cssString, cssVariables, parseCss, withoutComments } from './css.js';
import { embedUrls } from './embed-urls.js';
import { BUNDLED_FAMILIES, bundledFaces, type Face, fallbackFaces, fontFaceRules } from './fonts.js';
import { type Palette, paintDrawings, paletteOf } from './palette.js';

/** The theme that book.yaml names, with its changes to it. */
export interface Theme {
  name: string;
  /** Its style sheet, if it is a folder of the book's. */
  own?: Source;
  colours: Record<string, string | undefined>;
  coloursPlace: Place;
  /** The family for `body`, `heading` and `table`, where it is not the theme's. */
  families: Record<string, string>;
  ownFaces: Face[];
  sheets: Source[];
  /** The book has chosen its own background or page colour, so the theme's paper is left out. */
  bare: boolean;
  inkSaver: boolean;
}

const SHEETS = {
  book: ['book', 'pages'],
  handout: ['handout', 'fields', 'cards'],
  cover: ['cover'],
  web: ['web', 'web-dark', 'web-tables', 'web-mechanics', 'web-decks', 'web-characters'],
  download: ['download'],
  drawing: ['drawing'],
};

export type Medium = keyof typeof SHEETS;

/** For a theme that names no font of its own. */
const USUAL_FAMILIES = { body: 'Alegreya', heading: 'Alegreya', table: 'Alegreya Sans' };

/** Replacing the theme's choice, not overriding it, keeps an unused font out of the output. */
function setFamilies(theme: Root, families: Theme['families']): void {
  for (const [role, usual] of Object.entries(USUAL_FAMILIES)) {
    const family = families[role];
    let named = false;
    theme.walkDecls(`--font-${role}`, (declaration) => {
      named = true;
      if (family) declaration.value = cssString(family);
    });
    if (!named) theme.prepend(cssVariables({ [`font-${role}`]: cssString(family ?? usual) }));
  }
}

/** A style sheet may name the drawings of any built-in theme. A file of the book's own comes first. */
const withDrawings =
  (context: RenderContext): RenderContext['embed'] =>
  (target, from) => {
    try {
      return context.embed(target, from);
    } catch (error) {
      const drawing = builtInDrawing(target);
      if (!drawing) throw error;
      return context.assets.add(drawing, SVG);
    }
  };

/** A book's style sheets, put together for each medium. Later ones win: base, medium, theme, the book's own. */
export class Styles {
  private readonly shared: string;
  private readonly inkSaver: string;
  private readonly palette: Palette;
  private readonly papers: Record<string, string | undefined> = {};
  private readonly media = new Map<Medium, string>();
  /** The faces of the book's text, without the fallback. */
  readonly faces: Face[];
  /** The EPUB has a base of its own, and no fonts as yet. */
  readonly epub: string;
  /** One style sheet of `templates/`, by its name. */
  readonly builtIn: (name: string) => string;

  constructor(
    theme: Theme,
    characters: readonly string[],
    private readonly context: RenderContext,
    showsHandout = false,
  ) {
    const files = { embed: withDrawings(context), report: context.report };
    const load = (source: Source): string => embedUrls(source.text, source.path, startOf(source.file), files);
    // A name that is neither has been reported.
    const builtIn = THEMES.includes(theme.name) ? theme.name : 'classic';
    const themeCss = parseCss(load(theme.own ?? context.template(`themes/${builtIn}.css`)));
    setFamilies(themeCss, theme.families);
    themeCss.walkDecls(/^--paper-(left|right)$/, (declaration) => {
      if (!theme.bare) [this.papers[declaration.prop]] = context.assets.usedIn(declaration.value);
      declaration.remove();
    });
    this.builtIn = (name) => {
      const source = context.template(`${name}.css`);
      // Ours name no files and have no faults, so they need not be read token by token.
      return isBuiltIn(source) ? withoutComments(source.text) : load(source);
    };
    const sheetsOf = (names: string[]): string => names.map(this.builtIn).join('');
    const base = sheetsOf(['base', 'chart', 'figures', 'entries', 'brew']);
    const colours = legibleColours(theme.colours, paletteOf(base + themeCss));
    this.shared = [themeCss, cssVariables(colours), ...theme.sheets.map(load)].join('\n');
    this.palette = paletteOf(base + this.shared);
    for (const pair of illegiblePairs(this.palette).filter((names) =>
      names.some((name) => theme.colours[name]),
    ))
      context.report.warn(
        theme.coloursPlace,
        'low-contrast',
        `the ${pair[0]} colour is too like the ${pair[1]} colour to be read on it`,
        'make one of them much lighter or darker',
      );
    for (const medium of Object.keys(SHEETS) as Medium[])
      this.media.set(medium, base + sheetsOf(SHEETS[medium]));
    // A handout's rules would disturb the text, so they hold only inside its page.
    const inBook = showsHandout
      ? `.handout-page{${sheetsOf(['handout', 'fields']).replace(/@page[^{]*\{[^}]*\}/g, '')}}`
      : '';
    for (const medium of ['book', 'web'] as const) this.media.set(medium, this.media.get(medium) + inBook);
    this.epub = `${sheetsOf(['epub', 'brew'])}\n${this.shared}`;
    this.inkSaver = theme.inkSaver ? load(context.template('ink-saver.css')) : '';
    const named = BUNDLED_FAMILIES.filter((family) =>
      new RegExp(`${family}\\s*["',;}]`, 'i').test(this.shared),
    );
    this.faces = [
      ...named.flatMap((family) => bundledFaces(family, characters, context.assets)),
      ...theme.ownFaces,
    ];
  }

  /** The address of the theme's picture behind the pages of one side, or else nothing. */
  paper(side: 'left' | 'right', bleed: string): string {
    const rules = cssVariables({ ...this.palette, bleed });
    return paintDrawings(this.papers[`--paper-${side}`] ?? '', rules, this.context.assets);
  }

  /**
   * `defaults` are variables that a theme or the book may override; `last` overrides everything.
   * `forDrawings` changes the rules that give drawings their colours.
   */
  css(
    medium: Medium,
    defaults: Parameters<typeof cssVariables>[0] = {},
    last = '',
    forDrawings = (rules: string): string => rules,
  ): string {
    // A reader's own browser has fallback fonts, and this one is large.
    const onScreen = medium === 'web' || medium === 'download';
    const faces = onScreen ? this.faces : [...this.faces, ...fallbackFaces(this.context.assets)];
    const inkSaver = onScreen || medium === 'cover' || medium === 'drawing' ? '' : this.inkSaver;
    const colours = forDrawings(cssVariables({ ...this.palette, ...paletteOf(inkSaver) }));
    return [
      fontFaceRules(faces),
      this.media.get(medium),
      cssVariables(defaults),
      paintDrawings(this.shared, colours, this.context.assets),
      inkSaver,
      last,
    ].join('\n');
  }
}
