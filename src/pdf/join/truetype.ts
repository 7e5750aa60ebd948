// Chromium embeds a font with only the glyphs that it used, each at its own number. So two such subsets
// of one font join glyph by glyph.

export interface Glyph {
  outline: Buffer;
  advance: number;
  bearing: number;
}

export interface TrueType {
  tables: Map<string, Buffer>;
  /** Those that the subset holds, by number. */
  glyphs: Map<number, Glyph>;
}

const HEAD = { checksum: 8, unitsPerEm: 18, longOffsets: 50 };
const [GLYPH_COUNT, METRICS_COUNT] = [4, 34];

export function readTrueType(file: Buffer): TrueType {
  const tables = new Map<string, Buffer>();
  for (let at = 12; at < 12 + 16 * file.readUInt16BE(4); at += 16) {
    const start = file.readUInt32BE(at + 8);
    tables.set(file.toString('latin1', at, at + 4), file.subarray(start, start + file.readUInt32BE(at + 12)));
  }
  const [head, hhea, maxp, hmtx, loca, glyf] = ['head', 'hhea', 'maxp', 'hmtx', 'loca', 'glyf'].map(
    (tag) => tables.get(tag) ?? Buffer.alloc(0),
  ) as [Buffer, Buffer, Buffer, Buffer, Buffer, Buffer];
  const isLong = head.readUInt16BE(HEAD.longOffsets) === 1;
  const offset = (glyph: number): number =>
    isLong ? loca.readUInt32BE(4 * glyph) : 2 * loca.readUInt16BE(2 * glyph);
  const withAdvance = hhea.readUInt16BE(METRICS_COUNT);
  const glyphs = new Map<number, Glyph>();
  for (let glyph = 0; glyph < maxp.readUInt16BE(GLYPH_COUNT); glyph++) {
    const advance = 4 * Math.min(glyph, withAdvance - 1);
    if (offset(glyph) === offset(glyph + 1) && hmtx.readUInt16BE(advance) === 0) continue;
    const bearing = glyph < withAdvance ? advance + 2 : 2 * (withAdvance + glyph);
    glyphs.set(glyph, {
      outline: glyf.subarray(offset(glyph), offset(glyph + 1)),
      advance: hmtx.readUInt16BE(advance),
      bearing: bearing < hmtx.length ? hmtx.readInt16BE(bearing) : 0,
    });
  }
  return { tables, glyphs };
}

/** The same for every subset of one font: its dates, its bounds and its hinting. */
export const identityOf = ({ tables }: TrueType): string =>
  [
    tables.get('head')?.subarray(HEAD.unitsPerEm, HEAD.longOffsets),
    ...['cvt ', 'fpgm', 'prep'].map((tag) => tables.get(tag)),
  ]
    .map((table) => table?.toString('latin1'))
    .join();

export const widthOf = ({ tables }: TrueType, { advance }: Glyph): number =>
  (1000 * advance) / (tables.get('head') as Buffer).readUInt16BE(HEAD.unitsPerEm);

const padded = (bytes: Buffer): Buffer => Buffer.concat([bytes], Math.ceil(bytes.length / 4) * 4);

function checksum(bytes: Buffer): number {
  let sum = 0;
  for (let at = 0; at < bytes.length; at += 4) sum = (sum + bytes.readUInt32BE(at)) >>> 0;
  return sum;
}

export function writeTrueType(font: TrueType): Buffer {
  const glyphs = [...font.glyphs].sort(([a], [b]) => a - b);
  const count = (glyphs.at(-1)?.[0] ?? 0) + 1;
  const [loca, hmtx] = [Buffer.alloc(4 * (count + 1)), Buffer.alloc(4 * count)];
  for (let glyph = 0; glyph < count; glyph++) {
    const { outline, advance = 0, bearing = 0 } = font.glyphs.get(glyph) ?? {};
    loca.writeUInt32BE(loca.readUInt32BE(4 * glyph) + (outline ? padded(outline).length : 0), 4 * glyph + 4);
    hmtx.writeUInt16BE(advance, 4 * glyph);
    hmtx.writeInt16BE(bearing, 4 * glyph + 2);
  }
  const tables = new Map([...font.tables].map(([tag, table]): [string, Buffer] => [tag, Buffer.from(table)]));
  tables
    .set('glyf', Buffer.concat(glyphs.map(([, { outline }]) => padded(outline))))
    .set('loca', loca)
    .set('hmtx', hmtx);
  tables.get('head')?.writeUInt32BE(0, HEAD.checksum);
  tables.get('head')?.writeUInt16BE(1, HEAD.longOffsets);
  tables.get('maxp')?.writeUInt16BE(count, GLYPH_COUNT);
  tables.get('hhea')?.writeUInt16BE(count, METRICS_COUNT);

  const directory = Buffer.alloc(12 + 16 * tables.size);
  const power = Math.floor(Math.log2(tables.size));
  for (const [index, number] of [
    1,
    0,
    tables.size,
    16 << power,
    power,
    16 * tables.size - (16 << power),
  ].entries())
    directory.writeUInt16BE(number, 2 * index);
  const pieces: Buffer[] = [directory];
  let [offset, headAt] = [directory.length, 0];
  for (const [index, tag] of [...tables.keys()].sort().entries()) {
    const table = tables.get(tag) as Buffer;
    const piece = padded(table);
    directory.write(tag, 12 + 16 * index, 'latin1');
    for (const [field, number] of [checksum(piece), offset, table.length].entries())
      directory.writeUInt32BE(number, 16 + 16 * index + 4 * field);
    if (tag === 'head') headAt = offset;
    offset += piece.length;
    pieces.push(piece);
  }
  const file = Buffer.concat(pieces);
  file.writeUInt32BE((0xb1b0afba - checksum(file)) >>> 0, headAt + HEAD.checksum);
  return file;
}
