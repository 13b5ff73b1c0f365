import type { BirdArt } from '../bird.ts';

export const art: BirdArt = {
  plumage: ['F', 'H', 'I', 'c'],
  wing: ['t', 'T'],
  beak: ['S', 'u'],
  scarf: 'g',
  mark: `
    ......yyly........
    .....yylwyyy......
    ....yyyyyyyyy.....
    ...ddddddddddddd..
  `,
};
