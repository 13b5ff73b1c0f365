/** The parts of the English catalogue that the page itself carries, for the menu and a first flight. */
export const FIRST_KEYS = [
  'title',
  'modes',
  'screens',
  'play',
  'flap',
  'pause',
  'resume',
  'best',
  'flight',
  'notices',
] as const;
