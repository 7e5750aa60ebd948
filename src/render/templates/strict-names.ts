// Handlebars' strict mode lets a misspelt name through inside blocks and arguments. So each name in a
// template is rewritten, before it is compiled, into a call that knows its position.
import Handlebars from 'handlebars';

type Node = hbs.AST.Node;
type Path = hbs.AST.PathExpression;
type Call = hbs.AST.MustacheStatement | hbs.AST.BlockStatement | hbs.AST.SubExpression;

export const LOOKUP = '$lookup';
export const PRINT = '$print';

export interface NamesUsed {
  helpers: { name: string; loc: hbs.AST.SourceLocation }[];
  partials: { name: string; keys: string[]; loc: hbs.AST.SourceLocation }[];
}

const isPath = (node: Node): node is Path => node.type === 'PathExpression';

const pathNode = (from: Path, original: string, parts: string[], rest: Partial<Path> = {}): Path =>
  ({ ...from, data: false, depth: 0, original, parts, ...rest }) as Path;

const literal = (value: string, { loc }: Node): Node =>
  ({ type: 'StringLiteral', value, original: value, loc }) as Node;

const callNode = (helper: string, from: Node, params: Node[]): hbs.AST.SubExpression =>
  ({
    type: 'SubExpression',
    path: { type: 'PathExpression', data: false, depth: 0, original: helper, parts: [helper], loc: from.loc },
    params,
    loc: from.loc,
  }) as hbs.AST.SubExpression;

class Rewriter extends Handlebars.Visitor {
  readonly used: NamesUsed = { helpers: [], partials: [] };
  private blockParams: string[] = [];
  private html = '';

  private lookup(node: Node): Node {
    if (!isPath(node)) {
      this.accept(node);
      return node;
    }
    const [first = '', ...rest] = node.parts;
    if (node.parts.length === 0) return node;
    const named = node.data || (this.blockParams.includes(first) && node.original.startsWith(first));
    const base = named
      ? pathNode(node, `${node.data ? '@' : ''}${first}`, [first], { data: node.data, depth: node.depth })
      : pathNode(node, 'this', [], { depth: node.depth });
    return callNode(LOOKUP, node, [
      base,
      literal((named ? rest : node.parts).join('.'), node),
      literal(named ? node.original : '', node),
    ]);
  }

  private rewriteArguments(node: Pick<Call, 'params' | 'hash'>): void {
    node.params = node.params.map((param) => this.lookup(param));
    for (const pair of node.hash?.pairs ?? []) pair.value = this.lookup(pair.value);
  }

  override SubExpression(node: Call): void {
    this.used.helpers.push({ name: String((node.path as Path).original), loc: node.path.loc });
    this.rewriteArguments(node);
  }

  override BlockStatement(node: hbs.AST.BlockStatement): void {
    this.SubExpression(node);
    this.accept(node.program);
    this.accept(node.inverse);
  }

  override Program(node: hbs.AST.Program): void {
    const outer = this.blockParams;
    this.blockParams = [...outer, ...(node.blockParams ?? [])];
    super.Program(node);
    this.blockParams = outer;
  }

  override ContentStatement(node: hbs.AST.ContentStatement): void {
    this.html += node.value;
  }

  override MustacheStatement(node: hbs.AST.MustacheStatement): void {
    const isCall = node.params.length > 0 || node.hash !== undefined;
    const printed = this.lookup(isCall ? ({ ...node, type: 'SubExpression' } as Node) : node.path);
    const inCss = /<style[^>]*>(?:(?!<\/style)[\s\S])*$|\sstyle\s*=\s*(?:"[^"]*|'[^']*)$/i.test(this.html);
    const inTag = /^<[a-z][^>]*$/i.test(this.html.slice(this.html.lastIndexOf('<')));
    const medium = inCss ? 'css' : inTag ? 'attribute' : 'html';
    const { path, params } = callNode(PRINT, node, [printed, literal(medium, node)]);
    // Data stays text even between three braces.
    Object.assign(node, { path, params, hash: undefined, escaped: true });
  }

  override PartialStatement(node: hbs.AST.PartialStatement): void {
    const keys = node.hash?.pairs.map(({ key }) => key) ?? [];
    this.used.partials.push({ name: String((node.name as Path).original), keys, loc: node.loc });
    this.rewriteArguments(node);
  }
}

/** Rewrites `program` in place, and gives the helpers and partials that it calls. */
export function makeNamesStrict(program: hbs.AST.Program): NamesUsed {
  const rewriter = new Rewriter();
  rewriter.accept(program);
  return rewriter.used;
}
