/** What Migration adds to the pieces: its rare events, and the signs at its forks. */

import { Picture } from './picture.ts';
import { frames, sphere, toneAt } from './shapes.ts';
import { windUp } from './wind-up.ts';

const LEGS = [
  '..o...o.. ..o...o.. .oo..oo..',
  '.o.....oo o.......o oo.......',
  '....o.... ...oo.... ....oo...',
];

/** Standing and looking back, two strides, and then out of breath. */
function goldenEgg(): Picture[] {
  const shell = new Picture(14, 17, (column, row) => {
    const [x, y] = [column - 6.5, row - 9.5];
    const isInside = Math.hypot(x / 7, y / (y < 0 ? 10 : 7)) <= 1;
    return isInside && (['w', 'y', 'd'] as const)[toneAt(x, y + 1, 8)];
  });
  const faces = {
    wary: 'www.www kkw.kkw kkw.kkw',
    running: 'www.www wkk.wkk wkk.wkk',
    puffed: 'kk...kk . ..kkk.. ..kpk.. ...p...',
  };
  const pose = (face: string, legs: string): Picture =>
    new Picture(14, 20)
      .stamp(shell, 0, 0)
      .stamp(Picture.parse(face), 3, 7)
      .stamp(Picture.parse(legs), 3, 17)
      .outlined();
  return [
    pose(faces.wary, LEGS[0]),
    pose(faces.running, LEGS[1]),
    pose(faces.running, LEGS[2]),
    pose(faces.puffed, LEGS[0]),
  ];
}

/** It trails up and to the right of a meteor at its lower left corner, and flickers. */
function meteorTail(): Picture[] {
  return frames(
    2,
    (_, flicker) =>
      new Picture(40, 40, (column, row) => {
        const [x, y] = [column - 6, 33 - row];
        const [along, across] = [0.72 * x + 0.69 * y, 0.69 * x - 0.72 * y];
        const heat = 1 - along / (40 + 5 * Math.cos(1.9 * across + Math.PI * flicker)) - Math.abs(across) / 7;
        return along > 0 && heat > 0 && (heat > 0.5 ? 'l' : heat > 0.25 ? 'd' : 'o');
      }),
  );
}

/** A board that points the way. The calm road's has a smile, and the rich road's has an egg. */
function roadSigns(): Picture[] {
  const signs = [
    { face: 'G', shade: 'h', mark: '. .ww...ww. .ww...ww. . w.......w ww.....ww .wwwwwww. ...www...' },
    {
      face: 'Y',
      shade: 'K',
      mark: '...cc... ..cwcc.. .cwcyyc. .cccyyc. cyccccct cyycccyt cccccctt .ccyctt. ..tttt..',
    },
  ] as const;
  return signs.map(({ face, shade, mark }) =>
    new Picture(21, 15, (x, y) => x < 21 - Math.abs(y - 7) && (y > 12 ? shade : face))
      .stamp(Picture.parse(mark), 4, 2)
      .outlined('w')
      .outlined(),
  );
}

export function rarities(): Record<string, Picture[]> {
  return {
    goldenEgg: goldenEgg(),
    meteor: [sphere(5, ['l', 'n', 'N']).outlined()],
    meteorTail: meteorTail(),
    // Those that are flying, in each enamel.
    farWindUp: windUp().filter((_, frame) => frame % 6 < 2),
    roadSign: roadSigns(),
  };
}
