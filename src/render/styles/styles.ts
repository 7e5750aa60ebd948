import type { Source } from '../../book/files.js';
import { startOf } from '../../diagnostics/diagnostic.js';
import type { RenderContext } from '../context.js';
import { cssString, cssVariables, parseCss } from './css.js';
import { embedUrls } from './embed-urls.js';
import { BUNDLED_FAMILIES, bundledFaces, type Face, fallbackFaces, fontFaceRules } from './fonts.js';

/** The theme that book.yaml names, with its changes to it. */
export interface Theme {
  name: string;
  colours: Record<string, string | undefined>;
  /** The family for `body`, `heading` and `table`, where it is not the theme's. */
  families: Record<string, string>;
  ownFaces: Face[];
  sheets: Source[];
  inkSaver: boolean;
}

const SHEETS = {
  book: ['book', 'pages'],
  handout: ['handout', 'fields', 'cards'],
  cover: ['cover'],
  web: ['web'],
  download: ['download'],
  drawing: ['drawing'],
};

export type Medium = keyof typeof SHEETS;

/** A book's style sheets, put together for each medium. Later ones win: base, medium, theme, the book's own. */
export class Styles {
  private readonly shared: string;
  private readonly inkSaver: string;
  private readonly media = new Map<Medium, string>();
  /** The faces of the book's text, without the fallback. */
  readonly faces: Face[];
  /** The EPUB has a base of its own, and no fonts as yet. */
  readonly epub: string;

  constructor(
    theme: Theme,
    characters: readonly string[],
    private readonly context: RenderContext,
  ) {
    const load = (source: Source): string =>
      embedUrls(source.text, source.path, startOf(source.file), context);
    // Replacing the theme's choice, not overriding it, keeps an unused font out of the output.
    const themeCss = parseCss(load(context.template(`themes/${theme.name}.css`)));
    for (const [role, family] of Object.entries(theme.families))
      themeCss.walkDecls(`--font-${role}`, (declaration) => {
        declaration.value = cssString(family);
      });
    this.shared = [themeCss, cssVariables(theme.colours), ...theme.sheets.map(load)].join('\n');
    const sheetsOf = (names: string[]): string =>
      names.map((name) => load(context.template(`${name}.css`))).join('');
    const base = sheetsOf(['base', 'chart']);
    for (const medium of Object.keys(SHEETS) as Medium[])
      this.media.set(medium, base + sheetsOf(SHEETS[medium]));
    this.epub = `${load(context.template('epub.css'))}\n${this.shared}`;
    this.inkSaver = theme.inkSaver ? load(context.template('ink-saver.css')) : '';
    const named = BUNDLED_FAMILIES.filter((family) =>
      new RegExp(`${family}\\s*["',;}]`, 'i').test(this.shared),
    );
    this.faces = [
      ...named.flatMap((family) => bundledFaces(family, characters, context.assets)),
      ...theme.ownFaces,
    ];
  }

  /** `defaults` are variables that a theme or the book may override; `last` overrides everything. */
  css(medium: Medium, defaults: Parameters<typeof cssVariables>[0] = {}, last = ''): string {
    // A reader's own browser has fallback fonts, and this one is large.
    const onScreen = medium === 'web' || medium === 'download';
    const faces = onScreen ? this.faces : [...this.faces, ...fallbackFaces(this.context.assets)];
    return [
      fontFaceRules(faces),
      this.media.get(medium),
      cssVariables(defaults),
      this.shared,
      onScreen || medium === 'cover' || medium === 'drawing' ? '' : this.inkSaver,
      last,
    ].join('\n');
  }
}
