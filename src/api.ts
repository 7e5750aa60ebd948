// The API returns opaque handles, so that the internal structures can change without breaking scripts.
import { type Book as LoadedBook, type LoadOptions, loadBook } from './book/load.js';
import { type Built, build } from './commands/build/build.js';
import { type FactText, factText } from './commands/facts.js';
import type { Diagnostic } from './diagnostics/diagnostic.js';
import { UsageError } from './diagnostics/problem.js';
import { DEFAULT_FORMATS, DEFAULT_OUT, type Format, readFormats } from './formats/formats.js';
import { type Prepared, prepare } from './formats/prepare.js';
import { Printer } from './pdf/browser/printer.js';

export type { LoadOptions };

export interface Book {
  readonly name: string;
  /** The names of all the editions in its folder. */
  readonly editions: readonly string[];
}

export interface CompiledBook extends Book {
  readonly diagnostics: Diagnostic[];
  /** One exact value. Throws if the rules do not have it. */
  fact(name: string, inputs?: Record<string, string | number | boolean>): FactText;
}

export interface PrintOptions {
  out?: string;
  formats?: Format[];
}

const loaded = new WeakMap<Book, LoadedBook>();
const compiled = new WeakMap<CompiledBook, Prepared>();

function unwrap<Handle extends object, Inner>(
  handles: WeakMap<Handle, Inner>,
  handle: Handle,
  maker: string,
): Inner {
  const inner = handles.get(handle);
  if (!inner) throw new UsageError(`expected what ${maker} gives`);
  return inner;
}

export async function load(path: string, options?: LoadOptions): Promise<Book> {
  const book = await loadBook(path, options);
  const handle = { name: book.name, editions: book.edition?.all ?? [] };
  loaded.set(handle, book);
  return handle;
}

export function check(book: Book): CompiledBook {
  const result = prepare(unwrap(loaded, book, 'loadBook'));
  const handle: CompiledBook = {
    name: book.name,
    editions: book.editions,
    diagnostics: result.diagnostics,
    fact(name, inputs = {}) {
      if (!result.context.rules) throw new UsageError("the book's rules have errors");
      return factText(result.context.rules, name, inputs);
    },
  };
  compiled.set(handle, result);
  return handle;
}

export async function print(book: CompiledBook, options: PrintOptions = {}): Promise<Built> {
  const { out = DEFAULT_OUT, formats = DEFAULT_FORMATS } = options;
  const printer = new Printer();
  try {
    const { files, diagnostics } = await build(unwrap(compiled, book, 'compileBook'), printer, {
      out,
      formats: readFormats(formats),
    });
    return { files, diagnostics };
  } finally {
    await printer.close();
  }
}
