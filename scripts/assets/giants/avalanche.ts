import { TURN } from '../../../src/engine/math.ts';
import { Picture } from '../picture.ts';
import { centred, frames, sphere, type Tones } from '../shapes.ts';
import { face, MOODS, type Mood } from './faces.ts';

const SNOW: Tones = ['w', 'w', 'L'];

/** All that is left of it. */
function snowman(): Picture {
  return new Picture(34, 36)
    .stamp(
      Picture.parse(
        'N.............................N .NN.........................NN. ...NN.....................NN... .....NN.................NN.....',
      ),
      1,
      18,
    )
    .stamp(sphere(10, SNOW).outlined(), 6, 14)
    .stamp(sphere(8, SNOW).outlined(), 8, 1)
    .stamp(Picture.parse('k.k..k.k .k....k. k.k..k.k'), 12, 6)
    .stamp(Picture.parse('..oooo oooodo ...oo.'), 10, 10)
    .scatter(Picture.parse('kk kk'), [16, 22], [16, 27]);
}

/** Under a crown of ice. */
function crowned(mood: Mood): Picture {
  const crown = new Picture(45, 18, (x, y) => {
    const [spike, across] = [Math.floor(x / 9), (x % 9) - 4];
    const height = 18 - 4 * Math.abs(spike - 2);
    return Math.abs(across) < (5.5 * (y - 18 + height)) / height && (across < 0 ? 'a' : 'b');
  });
  return new Picture(52, 84).stamp(crown.outlined(), 2, 0).stamp(face(10, mood), 3, 25);
}

function fist(): Picture {
  const knuckles = Picture.parse('a...a...a a...a...a a...a...a a...a...a a...a...a').recoloured({ a: 'O' });
  return sphere(11, SNOW).stamp(knuckles, 6, 2).outlined('O');
}

/** Its tip points down, or up. Paler ice would flicker as a row of them streams past. */
function icicle(isUp: boolean): Picture {
  return new Picture(10, 20, (x, y) => {
    const across = x - 4.5;
    return Math.abs(across) < (isUp ? y + 2 : 21 - y) / 3.6 && (across === -1.5 ? 'b' : 'B');
  }).outlined('B');
}

/** Snow that has picked up stones, which show it roll. */
function boulder(): Picture[] {
  return frames(4, (share) => {
    const ball = sphere(18, SNOW);
    for (let stone = 0; stone < 3; stone++) {
      const angle = ((stone - share) / 3) * TURN;
      ball.disc(Math.round(18 + 11 * Math.cos(angle)), Math.round(18 + 11 * Math.sin(angle)), 2.4, () => 'S');
    }
    return ball.outlined('O');
  });
}

export function avalanche(): Record<string, Picture[]> {
  return {
    // Darker edges would flicker as a hundred of them roll past.
    snowball: [3, 4, 5].map((radius) => centred(sphere(radius + 1, ['w', 'w', 'i']).outlined('a'), 14)),
    snowFace: MOODS.map(crowned),
    snowFist: [fist()],
    icicle: [icicle(false), icicle(true)],
    boulder: boulder(),
    snowflake: [
      '....w.... .w..w..w. ..w.w.w.. ...www... wwwwawwww ...www... ..w.w.w.. .w..w..w. ....w....',
      '..w...w.. ..w...w.. ww.w.w.ww ...www... ..wwaww.. ...www... ww.w.w.ww ..w...w.. ..w...w..',
    ].map((grid) =>
      new Picture(15, 15).disc(7, 7, 7, () => 'B').stamp(Picture.parse(grid, { w: 'b', a: 'w' }), 3, 3),
    ),
    snowman: [snowman()],
  };
}
