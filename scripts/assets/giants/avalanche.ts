import { Picture } from '../picture.ts';
import { centred, sphere, type Tones } from '../shapes.ts';
import { face } from './faces.ts';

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

export function avalanche(): Record<string, Picture[]> {
  return {
    // Darker edges would flicker as a hundred of them roll past.
    snowball: [3, 4, 5].map((radius) => centred(sphere(radius + 1, ['w', 'w', 'i']).outlined('a'), 14)),
    snowFace: [face(7, 'glaring'), face(7, 'roaring')],
    snowman: [snowman()],
  };
}
