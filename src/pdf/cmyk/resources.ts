import { PdfDict, PdfName, type PdfObject, PdfStream } from '@libpdf/core';

type Kind = 'Font' | 'XObject' | 'ExtGState' | 'Pattern' | 'Shading';

/** No stream holds this character, so a name that has it is one of ours. */
const NAME = /\/→(\d+)/g;

/** Names that are good anywhere in a file, since marks move from one stream to another. */
export class Resources {
  private readonly all: { kind: Kind; object: PdfObject }[] = [];
  private readonly names = new Map<PdfObject, string>();

  name(kind: Kind, object: PdfObject): string {
    if (!this.names.has(object)) this.names.set(object, `/→${this.all.push({ kind, object }) - 1}`);
    return this.names.get(object) as string;
  }

  /** A drawing's stream, and only the resources that it uses. Equal drawings get equal names. */
  bind(drawing: string): { stream: PdfStream; resources: PdfDict } {
    const resources = new PdfDict();
    const used = new Map<string, string>();
    const content = drawing.replace(NAME, (_, number: string) => {
      if (!used.has(number)) {
        const { kind, object } = this.all[Number(number)] as { kind: Kind; object: PdfObject };
        if (!resources.has(kind)) resources.set(kind, new PdfDict());
        resources.getDict(kind)?.set(PdfName.of(`R${used.size}`), object);
        used.set(number, `/R${used.size}`);
      }
      return used.get(number) as string;
    });
    return { stream: new PdfStream([], Buffer.from(content, 'latin1')), resources };
  }
}
