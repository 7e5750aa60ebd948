import Fraction from 'fraction.js';

/** The odds of `play`, by trying every face of every die in order. `play` is given `die(faces)`. */
export function bruteForce(play, keyOf = (result) => `${result + 0}`) {
  const chances = {};
  const pending = [[]];
  while (pending.length > 0) {
    const picks = pending.pop();
    let [used, outOf] = [0, 1];
    const result = play((faces) => {
      if (used === picks.length) {
        for (let other = 1; other < faces.length; other++) pending.push([...picks, other]);
        picks.push(0);
      }
      outOf *= faces.length;
      return faces[picks[used++]];
    });
    chances[keyOf(result)] = new Fraction(1, outOf).add(chances[keyOf(result)] ?? 0);
  }
  return Object.fromEntries(Object.entries(chances).map(([key, chance]) => [key, chance.toFraction()]));
}
