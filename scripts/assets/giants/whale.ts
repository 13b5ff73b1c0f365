import { lerp } from '../../../src/engine/math.ts';
import { Picture } from '../picture.ts';
import { frames, sphere } from '../shapes.ts';
import { eye, type Mood } from './faces.ts';

const [WIDTH, HEIGHT] = [86, 90];

function isIn(x: number, y: number, [cx, cy, across, down, tilt = 0]: number[]): boolean {
  return Math.hypot((x - cx) / across, (y - cy - tilt * (x - cx)) / down) < 1;
}

/** It curls up behind the head, and ends in two flukes. */
function tail(): Picture {
  const picture = new Picture(WIDTH, HEIGHT, (x, y) =>
    [
      [61, 8, 11, 5.5, 0.45],
      [77, 7, 8.5, 6, -0.6],
    ].some((fluke) => isIn(x, y, fluke))
      ? y < 6
        ? 'b'
        : 'B'
      : false,
  );
  for (let along = 1; along >= 0; along -= 0.02) {
    const [x, y] = [
      [50, 88, 71],
      [70, 66, 15],
    ].map(([from, bend, to]) => Math.round(lerp(lerp(from, bend, along), lerp(bend, to, along), along)));
    const radius = lerp(19, 4, Math.sqrt(along));
    picture.disc(x, y, radius, (dx) => (dx > radius - 3 ? 'K' : 'B'));
  }
  return picture;
}

/** A blunt head over a pleated throat. It serves with its flipper raised. */
function body(mood: Mood, { gapes = false, serves = false } = {}): Picture {
  const jaw = (x: number): number => 64 + 7 * Math.sin(Math.min(x / 15, 3.3));
  const skin = tail().paint(0, 0, WIDTH, HEIGHT, (x, y) => {
    const reach = Math.abs((x - 34) / 34) ** 2.6 + Math.abs((y - 59) / 30.5) ** 2.6;
    if (reach > 1) return false;
    const gape = gapes ? 12 * Math.sqrt(Math.max(0, 1 - x / 40)) : 0;
    const below = y - jaw(x);
    if (x < 46 && Math.abs(below) < gape + 0.9) {
      if (Math.abs(below) > gape - 0.9) return 'k';
      if (Math.abs(below) > gape - 4.5 + Math.abs((x % 6) - 2.5)) return 'w';
      return below > 3 && x > 8 ? 'p' : 'R';
    }
    if (x < 46 ? below > 0 : y > 65 + (x - 46) * 0.9) return y % 7 ? 'i' : 'a';
    if (isIn(x, y, [33, 31, 4, 1.6])) return 'K';
    return reach > 0.74 && y < 52 && x < 50 ? 'b' : (x * 7 + y * 13) % 71 === 0 ? 'b' : 'B';
  });
  const flipper = serves ? [58, 58, 6, 13, -1] : [56, 75, 8, 8, 0.7];
  skin.stamp(new Picture(WIDTH, HEIGHT, (x, y) => isIn(x, y, flipper) && 'K'), 0, 0);
  if (serves) skin.disc(42, 59, 5, () => 'p');
  return skin.stamp(eye(9, mood, 1), 18, 37).outlined();
}

/** It faces the whale. */
function pufferfish(): Picture[] {
  return frames(2, (_, beat) =>
    new Picture(18, 12)
      .stamp(Picture.parse(beat ? 'oo. ooo ooo oo.' : '... ooo ooo ...').outlined(), 0, 3)
      .stamp(sphere(5, ['l', 'y', 'd']).outlined(), 3, 0)
      .stamp(Picture.parse('www. wkk. wkk. ...R ...R'), 9, 2),
  );
}

export function whale(): Record<string, Picture[]> {
  return {
    whale: [
      body('glaring'),
      body('roaring', { serves: true }),
      body('dazed'),
      body('roaring', { gapes: true }),
    ],
    // Only its barbs show, round the whale.
    bulk: [new Picture(1, 1)],
    pufferfish: pufferfish(),
    // A bright disc would flicker as a line of them streams past.
    note: [
      '...kk. ...kkk ...k.k ...k.. .kkk.. kkkk.. .kk...',
      '..kkkk ..kkkk ..k..k ..k..k ..k..k kkk.kk kk..kk',
    ].map((grid) => sphere(7, ['Y', 'Y', 'Y']).stamp(Picture.parse(grid, { k: 'x' }), 4, 3)),
    droplet: ['.w. wai .i.', '.i. iw. ...', '.w. waw .w.', '... .wi .i.'].map((grid) => Picture.parse(grid)),
  };
}
