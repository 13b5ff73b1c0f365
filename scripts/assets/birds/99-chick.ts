import type { BirdArt } from '../bird.ts';

export const art: BirdArt = {
  plumage: ['w', 'l', 'y', 'c'],
  wing: ['l', 'y'],
  beak: ['o', 'd'],
  scarf: 'l',
  mark: `
    ........1.2.......
    .........12.......
  `,
};
