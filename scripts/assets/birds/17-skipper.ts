import type { BirdArt } from '../bird.ts';

export const art: BirdArt = {
  plumage: ['e', 'G', 'h', 'l'],
  wing: ['b', 'B'],
  beak: ['c', 't'],
  scarf: 'r',
  mark: `
    ..U...UUUU...U....
    ..UUUUUwwUUUUU....
    ...yUUUwwUUUy.....
    ....yyyyyyyy......
  `,
};
