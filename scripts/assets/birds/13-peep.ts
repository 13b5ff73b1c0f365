import type { BirdArt } from '../bird.ts';

export const art: BirdArt = {
  plumage: ['w', 'l', 'y', 'w'],
  wing: ['w', 'l'],
  beak: ['o', 'r'],
  scarf: 'b',
  mark: `
    ....wwwwwww.......
    ...wwwtwwwwww.....
    ...wwwwwwwtwww....
    ...w.ww.ww.w......
  `,
};
