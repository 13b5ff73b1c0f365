import { Picture } from '../picture.ts';
import { centred, cogwheel, frames } from '../shapes.ts';
import { eye, type Mood } from './faces.ts';

/** Riveted plates that fan out from the shoulder, raised by an angle. */
function wing(angle: number): Picture {
  return new Picture(80, 80, (column, row) => {
    const [x, y] = [column - 40, row - 40];
    const [along, across] = [
      x * Math.cos(angle) - y * Math.sin(angle),
      Math.sign(angle) * (x * Math.sin(angle) + y * Math.cos(angle)),
    ];
    const plate = Math.floor((across + 7) / 4);
    if (plate < 0 || plate > 4 || along < -2 || along > 36 - 5 * plate - ((across + 7) % 4)) return false;
    if ((across + 7) % 4 > 3) return 'u';
    return Math.abs(along - 8) < 0.7 ? 'w' : plate % 2 ? 'S' : 's';
  }).outlined();
}

function bird(angle: number, mood: Mood, keyWidth: number): Picture {
  const hull = new Picture(82, 56, (x, y) => {
    const [skull, chest] = [Math.hypot(x - 22, y - 22), Math.hypot((x - 42) / 20, (y - 31) / 13)];
    const gape = mood === 'roaring' ? 3 : 0;
    const isHook = x > 2 && x < 14 && y > 17 + (14 - x) ** 2 / 22 && y < (x < 7 ? 29 : 25);
    if (isHook) return y < 22 ? 'l' : 'y';
    if (x > 7 && x < 16 && y > 25 + gape && y < 29 + gape) return 'd';
    if (skull < 11) return skull > 9 && y < 20 ? 'w' : y > 28 ? 'S' : 's';
    if (chest < 1)
      return x % 7 === 0 ? 'n' : x % 7 === 2 && y % 5 === 0 ? 'c' : y > 38 ? 'n' : y < 24 ? 't' : 'T';
    const isTail = x > 58 && x < 79 && Math.abs(y - 32) < 2 + (x - 58) / 3;
    if (isTail) return (y - 32) % 4 ? 'S' : 'u';
    return y > 42 && y < 50 && [36, 44].some((leg) => Math.abs(x - leg) < (y > 47 ? 4 : 1.5)) && 'y';
  });
  const key = new Picture(15, 15, (x, y) =>
    y < 8
      ? Math.abs(Math.hypot((Math.abs(x - 7) * 3.5) / keyWidth - 3.5, y - 3.5) - 2.7) < 1.2 && 'y'
      : Math.abs(x - 7) < 1.5 && 'd',
  );
  return new Picture(84, 82)
    .stamp(key.outlined(), 26, 17)
    .stamp(hull.outlined(), 0, 13)
    .stamp(eye(4, mood, 1), 15, 28)
    .stamp(wing(angle), 2, 0)
    .stamp(cogwheel(5, angle), 38, 37);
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
    // Wings up, wings down, aiming, and broken.
    hawk: [
      bird(0.9, 'glaring', 3.5),
      bird(-0.6, 'glaring', 1.6),
      bird(1.15, 'roaring', 3.5),
      bird(-0.15, 'dazed', 1.6),
    ],
    rocket: frames(4, (_, quarters) => turned(centred(rocket, 14), quarters)),
    glitter: (['E', 'x', 'e', 'b'] as const).map((colour) => Picture.parse('.w. wcw .w.', { w: colour })),
    cog: frames(4, (share) => cogwheel(5, share)),
  };
}
