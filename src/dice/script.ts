import { suggest } from '../diagnostics/suggest.js';
import type { Driver, RollDie } from './driver.js';
import { DiceError } from './error.js';

/** What a mechanic returned, and the dice that it used, grouped as they were rolled together. A card has a name. */
export interface Played<T> {
  result: T;
  throws: { face: number; sides: number; name?: string }[][];
}

/** Plays once, asking `nextFace` for each die. */
export function playWith<T>(play: (driver: Driver) => T, nextFace: RollDie): Played<T> {
  const throws: Played<T>['throws'] = [];
  const result = play((draw) => {
    const together: Played<T>['throws'][number] = [];
    const drawn = draw.roll((faces, names) => {
      const face = nextFace(faces, names);
      together.push({ face, sides: faces.length, ...(names && { name: names[face] }) });
      return face;
    });
    if (together.length > 0) throws.push(together);
    return drawn;
  });
  return { result, throws };
}

const HINT = 'list in rolled="…" exactly the dice and cards that the rules call for, in the order rolled';
const wrong = (message: string, hint = HINT): DiceError => new DiceError('wrong-dice', message, hint);
const bare = (name: string): string => name.toLowerCase().replace(/[\s_,-]+(?!\d)|\s|^\+(?=\d)/g, '');

/** The dice and cards of a worked example: runs of words, with commas between the runs. */
class Script {
  private readonly runs: string[][];
  used = 0;

  constructor(text: string) {
    this.runs = text.split(/[,;]/).map((run) => run.split(/\s+/).filter((word) => word !== ''));
  }

  get left(): string[] {
    return this.runs.flat();
  }

  next: RollDie = (faces, names) => {
    const run = this.runs.find((words) => words.length > 0);
    if (!run) throw wrong(`too few dice: the rules roll more than the ${this.used} given`);
    this.used++;
    return names ? this.card(run, faces, names) : this.die(run.shift() as string, faces);
  };

  private die(word: string, faces: readonly number[]): number {
    if (!/^[+-]?\d+$/.test(word))
      throw wrong(`"${word}" is not the face of a die`, 'write the dice as rolled="2 6 5"');
    const face = word === '00' ? 100 : Number(word);
    if (faces.includes(face)) return face;
    throw wrong(`die ${this.used} shows ${face}, which a d${faces.length} does not have`);
  }

  /** A name may have several words, and the longest name that fits is taken. */
  private card(run: string[], faces: readonly number[], names: readonly string[]): number {
    const spelt = names.map(bare);
    for (let length = run.length; length > 0; length--) {
      const face = spelt.indexOf(bare(run.slice(0, length).join(' ')));
      if (face < 0) continue;
      run.splice(0, length);
      if (faces.includes(face)) return face;
      throw wrong(`card ${this.used} is ${names[face]}, and no more of those are left to draw`);
    }
    throw wrong(
      `card ${this.used} is "${run[0]}", which cannot be drawn here`,
      suggest(run.join(' '), names),
    );
  }
}

/** Plays with the dice and cards of a worked example, all of which must be used. */
export function replay<T>(play: (driver: Driver) => T, rolled: string): Played<T> {
  const script = new Script(rolled);
  const played = playWith(play, script.next);
  const { used, left } = script;
  if (left.length === 0) return played;
  throw wrong(`too many dice: ${used + left.length} are given, the rules roll ${used}`);
}
