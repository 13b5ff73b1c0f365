import type { BirdArt } from '../bird.ts';

export const art: BirdArt = {
  plumage: ['S', 'u', 'U', 's'],
  wing: ['s', 'S'],
  beak: ['y', 'd'],
  scarf: 'r',
  mark: `
    ..kUUUUUUUUUUUU...
    ..y..UUUUUUU......
    ..y..kkkkkkk......
    ..d...............
  `,
};
