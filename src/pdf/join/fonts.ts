import { lettersIn } from '../read/glyphs.js';
import { dataOf, type RawObject, type RawPdf, type RawWriter, reference, streamOf } from './raw.js';
import { identityOf, readTrueType, type TrueType, widthOf, writeTrueType } from './truetype.js';

interface Font {
  number: number;
  /** Without the six letters that mark a subset. */
  name: string;
  descriptor: string;
  identity: string;
  program: TrueType;
  letters: string[];
}

const MAX_MAP_BLOCK = 100;

/** Each part has its own subset of each font. Joined, they take no more room than in a book printed whole. */
export class JoinedFonts {
  private readonly fonts: Font[] = [];

  constructor(private readonly writer: RawWriter) {}

  /** Gives the number of the joined font, unless `object` is no embedded TrueType font. */
  add(pdf: RawPdf, object: RawObject): number | undefined {
    if (!object.text.includes('/Subtype /Type0')) return undefined;
    const described = pdf.follow(object, 'DescendantFonts', 'FontDescriptor');
    const file = pdf.follow(described, 'FontFile2');
    if (!file.stream) return undefined;
    const program = readTrueType(dataOf(file));
    const letters = lettersIn(dataOf(pdf.follow(object, 'ToUnicode')).toString('latin1'));
    const name = /\/FontName \/(?:[A-Z]{6}\+)?(\S*)/.exec(described.text)?.[1] ?? '';
    const descriptor = described.text.slice(2, -2).replace(/\/FontName \S+|\/FontFile2 \d+ 0 R/g, '');
    const identity = name + descriptor + identityOf(program);
    const agrees = (font: Font): boolean =>
      font.identity === identity &&
      letters.every((letter, code) => (font.letters[code] ?? letter) === letter) &&
      [...program.glyphs].every(([code, { outline, advance }]) => {
        const known = font.program.glyphs.get(code);
        return !known || (known.advance === advance && known.outline.equals(outline));
      });
    const font = this.fonts.find(agrees) ?? {
      number: this.writer.add(),
      name,
      descriptor,
      identity,
      program,
      letters,
    };
    if (font.program === program) this.fonts.push(font);
    for (const [code, glyph] of program.glyphs) font.program.glyphs.set(code, glyph);
    Object.assign(font.letters, letters);
    return font.number;
  }

  write(): void {
    const add = (object: RawObject): string => reference(this.writer.add(object));
    for (const [index, { number, name, descriptor, program, letters }] of this.fonts.entries()) {
      // A printer takes two subsets with the same name for one.
      const tag = [...`${index}`.padStart(5, '0')].map((digit) => 'ABCDEFGHIJ'[Number(digit)]).join('');
      const [font, file] = [`/R${tag}+${name}`, writeTrueType(program)];
      const embedded = add(streamOf(file, `/Length1 ${file.length} `));
      const widths = [...program.glyphs].map(
        ([code, glyph]) => `${code} [${+widthOf(program, glyph).toFixed(3)}]`,
      );
      const descendant = add({
        text: `<</Type /Font /Subtype /CIDFontType2 /BaseFont ${font} /CIDToGIDMap /Identity
/FontDescriptor ${add({ text: `<<${descriptor}/FontName ${font} /FontFile2 ${embedded}>>` })}
/CIDSystemInfo <</Registry (Adobe) /Ordering (Identity) /Supplement 0>> /W [${widths.join(' ')}] /DW 0>>`,
      });
      this.writer.set(number, {
        text: `<</Type /Font /Subtype /Type0 /BaseFont ${font} /Encoding /Identity-H
/DescendantFonts [${descendant}] /ToUnicode ${add(streamOf(Buffer.from(unicodeMap(letters))))}>>`,
      });
    }
  }
}

function unicodeMap(letters: readonly string[]): string {
  const entries = letters.flatMap(
    (letter, code) =>
      `<${code.toString(16).padStart(4, '0')}> <${Buffer.from(letter, 'utf16le').swap16().toString('hex')}>\n`,
  );
  let blocks = '';
  for (let at = 0; at < entries.length; at += MAX_MAP_BLOCK) {
    const block = entries.slice(at, at + MAX_MAP_BLOCK);
    blocks += `${block.length} beginbfchar\n${block.join('')}endbfchar\n`;
  }
  return `/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
${blocks}endcmap CMapName currentdict /CMap defineresource pop end end`;
}
