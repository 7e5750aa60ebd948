/** How many extra dice follow an explosion that gives no depth. */
export const DEFAULT_DEPTH = 10;

/** The depth to use for explosions that give none, and whether any such explosion was met. */
export interface Depth {
  readonly most: number;
  used: boolean;
}

export const depthOf = (most = DEFAULT_DEPTH): Depth => ({ most, used: false });
