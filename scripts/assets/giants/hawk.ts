import { Picture } from '../picture.ts';
import { centred, cogwheel, frames, sphere } from '../shapes.ts';
import { windUp } from '../wind-up.ts';
import { eye, MOODS, type Mood } from './faces.ts';

const WINGSPAN = 164;
const PLATE = 7;

/** Riveted plates that fan out from the shoulder, to the right (1) or the left (−1), and raised by an angle. */
function wing(angle: number, side: number, length: number): Picture {
  const half = WINGSPAN / 2 - 1;
  return new Picture(2 * half, 2 * half, (column, row) => {
    const [x, y] = [side * (column - half), row - half];
    const along = x * Math.cos(angle) - y * Math.sin(angle);
    // The plates spread towards the tip.
    const across = (x * Math.sin(angle) + y * Math.cos(angle) + 7) / (0.6 + along / 110);
    const [plate, within] = [Math.floor(across / PLATE), across % PLATE];
    if (plate < 0 || plate > 5 || along < 0 || along > length * (1 - plate / 9) - 1.3 * within) return false;
    if (along < length * 0.34 - plate)
      return Math.abs(along - 17) < 0.8 && within < 2 ? 'c' : plate % 2 ? 'T' : 't';
    if (within > PLATE - 1.3) return 'U';
    return side < 0 ? (plate % 2 ? 'u' : 'S') : plate % 2 ? 'S' : 's';
  }).outlined();
}

function wings(angle: number): Picture {
  return wing(0.75 + angle / 2, -1, 74).stamp(wing(angle, 1, 80), 0, 0);
}

function talon(): Picture {
  return Picture.parse(`
    .......yyd. ......yyd.. .....yyd... ..yyyyyd... .yyyyyyyd.. yyd.yyd.yd. w...yd...w. w...w....w. ....w......`).outlined();
}

/** It hangs upright, with its talons out. */
function bird(mood: Mood): Picture {
  const gape = mood === 'roaring' ? 6 : 0;
  const hull = new Picture(78, 98, (x, y) => {
    const [skull, chest] = [
      Math.hypot(x - 30, (y - 24) * 1.08),
      Math.hypot((x - 43 - (y - 56) / 5) / 22, (y - 56) / 27),
    ];
    if (x < 18 && y > 19 + (18 - x) ** 2 / 30 && y < (x < 6 ? 38 - x / 2 : 31)) return y < 25 ? 'l' : 'y';
    if (x > 6 && x < 21 && y > 30 && y < 36 + gape - (20 - x) / 7)
      return y < 32 + gape * ((22 - x) / 15) ? 'R' : 'd';
    if (skull < 18) return skull > 15 && y < 18 ? 'w' : y > 34 + Math.abs((x % 8) - 4) ? 'S' : 's';
    const isCrest = [8, 15, 22].some(
      (top) => x > 36 && x < 60 - top / 4 && Math.abs(y - top + (x - 44) / 2.5) < (60 - x) / 6,
    );
    if (isCrest) return 'r';
    if (chest < 1) {
      if (y % 9 === 0) return 'n';
      return y % 9 === 2 && x % 6 === 0 ? 'c' : chest > 0.8 && x > 46 ? 'n' : x < 34 ? 't' : 'T';
    }
    const fan = (x - 50 - (y - 72) / 2) / (5 + (y - 72) / 2.4);
    return (
      y > 72 && y < 97 - 4 * Math.abs(fan) && Math.abs(fan) < 1 && (Math.floor(fan * 3 + 9) % 2 ? 'S' : 's')
    );
  });
  const key = new Picture(16, 21, (x, y) =>
    x > 6
      ? Math.abs(Math.hypot(Math.abs(y - 10) - 5, x - 11) - 3.6) < 1.5 && 'y'
      : Math.abs(y - 10) < 2 && 'd',
  );
  return new Picture(80, 100)
    .stamp(key.outlined(), 62, 42)
    .stamp(talon(), 16, 73)
    .stamp(hull.outlined(), 0, 0)
    .stamp(talon(), 27, 80)
    .stamp(eye(7, mood, 1), 19, 13)
    .stamp(sphere(11, ['U', 'U', 'U']).outlined('N'), 29, 47)
    .stamp(cogwheel(9, 0), 31, 49);
}

/** Each pose, and then each again red-hot. */
function withHot(poses: Picture[]): Picture[] {
  const hot = { s: 'F', S: 'o', u: 'J', t: 'l', T: 'd', n: 'o', U: 'R' } as const;
  return [...poses, ...poses.map((pose) => pose.recoloured(hot))];
}

function turned(picture: Picture, quarters: number): Picture {
  const size = picture.width;
  return quarters
    ? turned(new Picture(size, size, (x, y) => picture.at(y, size - 1 - x)), quarters - 1)
    : picture;
}

export function hawk(): Record<string, Picture[]> {
  const rocket = Picture.parse(
    '..Z.. .ZZZ. ZZZZZ .wsw. .ZYZ. .wsw. .ZYZ. .wsw. ..l.. .lyl. .oyo. ..o..',
  ).outlined();
  return {
    hawk: withHot(MOODS.map(bird)),
    hawkWing: withHot([1.35, 1.1, 0.8].map(wings)),
    rocket: frames(4, (_, quarters) => turned(centred(rocket, 14), quarters)),
    glitter: (['E', 'x', 'e', 'b'] as const).map((colour) => Picture.parse('.w. wcw .w.', { w: colour })),
    cog: frames(4, (share) => cogwheel(5, share)),
    // As dark as its barbs, or a clock would flicker as it rolls past.
    clockCog: frames(4, (share) => cogwheel(7, share).recoloured({ t: 'T', T: 'n', n: 'N' })),
    // The wind-ups in flight, two frames for each enamel.
    toy: windUp().filter((_, frame) => frame % 6 < 2),
    rivet: [sphere(3, ['l', 'y', 'd'])],
    quill: [
      new Picture(22, 7, (x, y) => {
        const half = Math.min(x / 2.2 + 0.6, 3.5, (23 - x) / 2);
        return Math.abs(y - 3) < half && (y === 3 ? 'u' : (x + Math.abs(y - 3)) % 5 ? 'w' : 's');
      }).outlined(),
    ],
    flame: [sphere(5, ['l', 'y', 'd']), sphere(5, ['y', 'y', 'd'])],
  };
}
