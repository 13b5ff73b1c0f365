/** Speed assist, in percent. */
export const FULL_SPEED = 100;
export const SLOWEST_SPEED = 50;
/** In one race or one link. A flock keeps any number. */
export const MOST_BIRDS = 16;
export const MOST_RECENT = 40;
/** Marks a piece of news that the player has seen. A save may also hold 1, which means not yet. */
export const TOLD = 2;
