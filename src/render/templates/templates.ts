import { deserialize, serialize } from 'node:v8';
import Handlebars from 'handlebars';
import type { ElementContent, Root } from 'hast';
import type { Source } from '../../book/files.js';
import { type Place, placeBetween, startOf } from '../../diagnostics/diagnostic.js';
import { messageOf, Problem } from '../../diagnostics/problem.js';
import type { Report } from '../../diagnostics/report.js';
import { suggest } from '../../diagnostics/suggest.js';
import { spendOnTask, TaskTooLarge } from '../../dice/limits.js';
import { eachElement } from '../../html/elements.js';
import { tidyTable } from '../../html/tidy-table.js';
import type { Around } from '../../markdown/directives/directive.js';
import { checkLeftOver } from '../../markdown/directives/near-misses.js';
import { embedPicture } from '../../markdown/pictures.js';
import { toHtmlTree } from '../../markdown/to-html.js';
import { limitWork } from '../../rules/work.js';
import type { Cache } from '../cache.js';
import type { RenderContext } from '../context.js';
import { embedStyles } from '../styles/embed-styles.js';
import { compileSource } from './compile-source.js';
import { HELPERS } from './helpers.js';
import { type Render, withOptions } from './partial-options.js';

const HELPER_NAMES = [
  'if',
  'unless',
  'each',
  'with',
  'lookup',
  ...Object.keys(HELPERS).filter((name) => /^\w/.test(name)),
];

const placeIn = ({ file }: Source, { start, end }: hbs.AST.SourceLocation): Place =>
  placeBetween(file, { ...start, column: start.column + 1 }, { ...end, column: end.column + 1 });

/** Counted at what it takes to lay the result out, which is far more than to fill it in. */
const STEPS = { repeat: 20_000, helper: 2_000, character: 200, copy: 20 };

/** Blocks inside blocks multiply, so each repeat counts towards the template's work. */
const counted =
  (render: Render): Render =>
  (data, options) => {
    spendOnTask(STEPS.repeat);
    const html = render(data, options);
    spendOnTask(html.length * STEPS.copy);
    return html;
  };

function each(this: unknown, ...args: unknown[]): string {
  const options = args.pop() as Handlebars.HelperOptions;
  const own = { ...options, fn: options.fn && counted(options.fn) };
  return Reflect.apply(Handlebars.helpers.each as Handlebars.HelperDelegate, this, [...args, own]);
}

function aroundIn({ text }: Source, { start, end }: hbs.AST.SourceLocation): Around {
  const lines = text.split('\n');
  const plain = (html = ''): string =>
    html.replace(/<\/?(b|i|em|strong|span)\b[^>]*>/g, '').replace(/&(minus|ndash);/g, '−');
  return {
    before: plain(lines[start.line - 1]?.slice(0, start.column)),
    after: plain(lines[end.line - 1]?.slice(end.column)),
  };
}

/** Reports each page break that is written as in Markdown, and gives the rest of the text. */
function withoutBreaks(prose: string, { file }: Source, report: Report): string {
  const lines = prose.split('\n').map((line, index) => {
    if (!/^\s*(:+pagebreak|\\(new)?page)\s*$/i.test(line)) return line;
    const message = `${line.trim()} works only in Markdown, and is printed here as typed`;
    report.warn(
      { file, line: index + 1, column: 1 },
      'bad-directive',
      message,
      'in a template, write {{> pagebreak}}',
    );
    return '';
  });
  return lines.join('\n');
}

/** Fills Handlebars templates. What they make is held to the same rules as raw HTML in the text. */
export class Templates {
  private readonly compiled = new Map<string, Render>();
  private readonly slots: ElementContent[][] = [];

  constructor(
    private readonly context: RenderContext,
    private readonly cache?: Cache,
  ) {}

  /** Finished HTML for a template to place, without its being parsed again. */
  slot(nodes: ElementContent[]): Handlebars.SafeString {
    return new Handlebars.SafeString(`<!--slot ${this.slots.push(nodes) - 1}-->`);
  }

  fill(source: Source, data: object): ElementContent[] {
    const work = (): ElementContent[] => limitWork('template', () => this.treeOf(source, data));
    return this.context.report.attempt(startOf(source.file), work) ?? [];
  }

  private htmlOf(source: Source, data: object): string {
    const secret = source.text.split('\n').findIndex((line) => /:only\b.*\{edition/i.test(line));
    if (secret >= 0)
      throw new Problem('bad-directive', 'only does not work in a template', {
        place: { file: source.file, line: secret + 1, column: 1 },
        hint: 'give each edition its own template, under its handouts in book.yaml',
      });
    try {
      const html = this.compile(source)(data);
      spendOnTask(html.length * STEPS.character);
      return html;
    } catch (error) {
      if (error instanceof TaskTooLarge) throw error;
      const hint =
        error instanceof RangeError
          ? 'a partial must not include itself, nor repeat without end'
          : 'check the arguments of each block';
      throw new Problem('bad-template', `this template cannot be filled: ${messageOf(error)}`, { hint });
    }
  }

  private treeOf(source: Source, data: object): ElementContent[] {
    const { context } = this;
    const html = this.htmlOf(source, data);
    const parse = (): Root => toHtmlTree({ type: 'root', children: [{ type: 'html', value: html }] });
    // It is kept as bytes, since it is changed below.
    const kept = this.cache?.remember('templates', html, () => serialize(parse()));
    const tree: Root = kept ? deserialize(kept) : parse();
    context.symbols.place(tree);
    eachElement(tree, (node) => {
      // Positions in the filled template are not those of its file.
      for (const part of [node, ...node.children]) part.position = undefined;
      if (node.tagName === 'table' && !node.properties.className) tidyTable(node);
      if (node.tagName === 'img' || node.tagName === 'image') embedPicture(node, source, context, false);
    });
    for (const node of tree.children) node.position = undefined;
    embedStyles(tree, source, context);
    return this.placeSlots(tree);
  }

  private placeSlots(parent: Root | (ElementContent & { type: 'element' })): ElementContent[] {
    return (parent.children as ElementContent[]).flatMap((child) => {
      if (child.type === 'comment') return this.slots[Number(/^slot (\d+)$/.exec(child.value)?.[1])] ?? [];
      if (child.type === 'element') child.children = this.placeSlots(child);
      return child;
    });
  }

  private compile(source: Source): Render {
    let render = this.compiled.get(source.file);
    if (!render) {
      // A partial may include itself, so its entry must exist before it is compiled.
      this.compiled.set(source.file, (data, options) => (render as Render)(data, options));
      render =
        this.context.report.attempt(startOf(source.file), () => this.compileAnew(source)) ?? (() => '');
    }
    return render;
  }

  private compileAnew(source: Source): Render {
    const { report } = this.context;
    const { used, template } = compileSource(source);
    // Directives belong to Markdown, and would be printed as typed.
    const prose = source.text.replace(/\{\{!--[\s\S]*?--\}\}|\{\{[\s\S]*?\}\}/g, (call) =>
      call.replace(/[^\n]/g, ' '),
    );
    const hint =
      'in a template, write {{value "name"}}, {{is "words" "name"}}, {{page "name"}}, {{icon "name"}} or {{die 6}}';
    checkLeftOver(
      withoutBreaks(prose, source, report),
      (offset) => ({ file: source.file, line: offset + 1, column: 1 }),
      hint,
      report,
    );
    const unknown = used.helpers.filter(({ name }) => !HELPER_NAMES.includes(name));
    for (const { name, loc } of unknown) {
      report.error(placeIn(source, loc), 'unknown-name', `there is no helper "${name}"`, {
        hint: suggest(name, HELPER_NAMES),
      });
    }
    const partials = Object.fromEntries(
      used.partials.map(({ name, keys, loc }) => [
        name,
        report.attempt(placeIn(source, loc), () => this.partial(name, keys)) ?? (() => ''),
      ]),
    );
    if (unknown.length > 0) return () => '';
    const helpers = this.helpersFor(source);
    return (data, options) => template(data, { helpers, partials, data: options?.data });
  }

  private partial(name: string, keys: readonly string[]): Render {
    const names = this.context.templateNames().flatMap((file) => /^(.*)\.hbs$/.exec(file)?.[1] ?? []);
    if (!names.includes(name))
      throw new Problem('unknown-name', `there is no partial "${name}"`, { hint: suggest(name, names) });
    const source = this.context.template(`${name}.hbs`);
    return withOptions(name, source, keys, counted(this.compile(source)));
  }

  private helpersFor(source: Source): Record<string, Handlebars.HelperDelegate> {
    const { context } = this;
    const slot = this.slot.bind(this);
    const entries = Object.entries(HELPERS).map(([name, helper]) => {
      const delegate = (...args: unknown[]): unknown => {
        const { hash, loc } = args.pop() as { hash: object; loc: hbs.AST.SourceLocation };
        spendOnTask(STEPS.helper);
        const place = placeIn(source, loc);
        const around = (): Around => aroundIn(source, loc);
        const attributes = Object.fromEntries(
          Object.entries(hash).map(([key, value]) => [key, String(value)]),
        );
        // An argument that failed has been reported already.
        const failed = !/^\$|^caption$/.test(name) && [...args, ...Object.values(hash)].includes(undefined);
        const { rules } = context;
        return rules && !failed
          ? context.report.attempt(place, () =>
              helper({ args, attributes, place, around, context, rules, slot }),
            )
          : undefined;
      };
      return [name, delegate];
    });
    return { ...Object.fromEntries(entries), each };
  }
}
