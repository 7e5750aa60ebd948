/** How many extra dice follow an explosion that gives no depth. */
export const DEFAULT_DEPTH = 10;

/** The depth to give such explosions in one piece of work, and whether it had any. */
export interface Depth {
  readonly most: number;
  used: boolean;
}

export const depthOf = (most = DEFAULT_DEPTH): Depth => ({ most, used: false });
