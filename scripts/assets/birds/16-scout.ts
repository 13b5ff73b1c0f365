import type { BirdArt } from '../bird.ts';

export const art: BirdArt = {
  plumage: ['m', 'M', 'v', 'c'],
  wing: ['e', 'G'],
  beak: ['o', 'r'],
  scarf: 'o',
  mark: `
    ......tttt........
    .....tttttT.......
    ...TTnnnnnnTTT....
    ..................
  `,
};
