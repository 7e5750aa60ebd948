// The grids from which Tabletop Simulator cuts a deck.
import sharp from 'sharp';

const [MOST_ACROSS, MOST_DOWN, MOST_PIXELS] = [10, 7, 4_096];
/** The last cell of a grid is what other players see of a hidden card. */
const MOST_CARDS = MOST_ACROSS * MOST_DOWN - 1;
const PLAIN_BACK = '#555';

interface Sides {
  front: Buffer;
  back?: Buffer;
}

/** The program takes no grid under two cells each way. */
export function gridFor(cards: number): { across: number; down: number } {
  const cells = cards + 1;
  const across = Math.max(2, Math.min(MOST_ACROSS, Math.ceil(Math.sqrt((cells * MOST_ACROSS) / MOST_DOWN))));
  return { across, down: Math.max(2, Math.ceil(cells / across)) };
}

/** `bleed` is in pixels, and is cut off. Each name gives the width, height and number that the program asks for. */
export async function tabletopGrids(cards: readonly Sides[], bleed: number): Promise<Map<string, Buffer>> {
  const whole = await sharp(cards[0]?.front).metadata();
  const cut = {
    left: bleed,
    top: bleed,
    width: whole.width - 2 * bleed + (whole.width % 2),
    height: whole.height - 2 * bleed + (whole.height % 2),
  };
  const blank = (width: number, height: number, background: string) =>
    sharp({ create: { width, height, channels: 3, background } });
  const plain = await blank(whole.width, whole.height, PLAIN_BACK).png().toBuffer();
  const backs = new Set(cards.map(({ back }) => back ?? plain));
  const shared = backs.size === 1 ? ([...backs][0] as Buffer) : plain;

  async function grid(faces: Buffer[]): Promise<Buffer> {
    const { across, down } = gridFor(faces.length);
    const scale = Math.min(1, MOST_PIXELS / (across * cut.width), MOST_PIXELS / (down * cut.height));
    const [width, height] = [Math.floor(cut.width * scale), Math.floor(cut.height * scale)];
    const small = new Map<Buffer, Buffer>();
    for (const face of new Set([...faces, shared]))
      small.set(face, await sharp(face).extract(cut).resize(width, height, { fit: 'fill' }).toBuffer());
    const cells = [...faces.entries(), [across * down - 1, shared] as const].map(([cell, face]) => ({
      input: small.get(face),
      left: (cell % across) * width,
      top: Math.floor(cell / across) * height,
    }));
    return blank(across * width, down * height, 'white')
      .composite(cells)
      .removeAlpha()
      .png()
      .toBuffer();
  }

  const files = new Map<string, Buffer>();
  for (let first = 0; first < cards.length; first += MOST_CARDS) {
    const some = cards.slice(first, first + MOST_CARDS);
    const { across, down } = gridFor(some.length);
    const ending = `${first / MOST_CARDS + 1}-${across}x${down}-${some.length}-cards.png`;
    files.set(`faces-${ending}`, await grid(some.map(({ front }) => front)));
    if (backs.size > 1) files.set(`backs-${ending}`, await grid(some.map(({ back }) => back ?? plain)));
  }
  if (backs.size === 1) files.set('back.png', await sharp(shared).extract(cut).png().toBuffer());
  return files;
}
