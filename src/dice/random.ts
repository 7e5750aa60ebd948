import type { Driver } from './driver.js';
import { type Played, playWith } from './script.js';

/** Plays once with random dice. `random` returns a number from 0 up to, but not including, 1. */
export const rollRandomly = <T>(play: (driver: Driver) => T, random: () => number = Math.random): Played<T> =>
  playWith(play, (faces) => faces[Math.floor(random() * faces.length)] as number);
