export const SAVE_VERSION = 1;
/** Speed assist, in percent. */
export const FULL_SPEED = 100;
export const SLOWEST_SPEED = 50;
export const MOST_BIRDS = 16;
export const MOST_RECENT = 40;
