import type { Element, ElementContent, Parents } from 'hast';
import { wordsOf } from '../../html/elements.js';
import type { Words } from '../../locale/languages.js';
import type { TextSymbol } from '../../markdown/symbols/symbol.js';
import { drawSymbol } from './draw.js';
import { keepWithPunctuation } from './punctuation.js';

/** Unicode keeps these two characters for a program's own use, so no text has them. */
const MARK = /\ufdd0(\d+)\ufdd1/g;
const TEXT_ONLY = /^(style|title|desc|option|text|tspan|textPath)$/;

/**
 * Carries icons and dice through templates as marks in ordinary strings.
 * So a card's text is still escaped, and can be given to a helper or put in an attribute.
 */
export class SymbolMarks {
  private readonly drawings: Element[] = [];

  constructor(private readonly words: Words) {}

  markFor(symbol: TextSymbol): string {
    return `\ufdd0${this.drawings.push(drawSymbol(symbol, this.words)) - 1}\ufdd1`;
  }

  /** `text` with plain words for its marks. */
  inWords(text: string): string {
    return text.replace(MARK, (mark, index: string) => {
      const drawing = this.drawings[Number(index)];
      return drawing ? wordsOf(drawing) : mark;
    });
  }

  /** Replaces the marks in a filled template: with drawings in its text, and with words elsewhere. */
  place(parent: Parents): void {
    if (this.drawings.length === 0) return;
    const textOnly = parent.type === 'element' && TEXT_ONLY.test(parent.tagName);
    parent.children = (parent.children as ElementContent[]).flatMap((node): ElementContent[] => {
      if (node.type === 'text')
        return textOnly ? [{ ...node, value: this.inWords(node.value) }] : this.drawnIn(node.value);
      if (node.type !== 'element') return [node];
      const words = (value: unknown): unknown => (typeof value === 'string' ? this.inWords(value) : value);
      for (const [name, value] of Object.entries(node.properties))
        Object.assign(node.properties, { [name]: Array.isArray(value) ? value.map(words) : words(value) });
      this.place(node);
      return [node];
    });
    keepWithPunctuation(parent);
  }

  private drawnIn(text: string): ElementContent[] {
    return text.split(MARK).flatMap((value, index): ElementContent[] => {
      const drawing = index % 2 === 1 && this.drawings[Number(value)];
      if (drawing) return [{ ...drawing, properties: { ...drawing.properties } }];
      return value === '' ? [] : [{ type: 'text', value }];
    });
  }
}
