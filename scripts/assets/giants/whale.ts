import { Picture } from '../picture.ts';
import { eye, MOODS, type Mood } from './faces.ts';

/** Calm, puffed up to spout, and flat. */
const GIRTHS: Record<Mood, number> = { glaring: 21, roaring: 25, dazed: 15 };

function body(mood: Mood): Picture {
  const girth = GIRTHS[mood];
  const jaw = (x: number): number => 36 + 4 * Math.sin(Math.min(x / 9, Math.PI * 1.1));
  const skin = new Picture(96, 60, (x, y) => {
    // A blunt head, a body that tapers, and a tail that curls up into two flukes.
    const middle = 30 - (x > 56 ? ((x - 56) / 28) ** 2 * 14 : 0);
    const half =
      x < 30 ? girth * Math.sqrt(1 - ((30 - x) / 30) ** 2.6) : girth * (1 - ((x - 30) / 58) ** 1.7) + 1;
    const isFluke = [
      [78, 9, 1],
      [89, 13, -0.3],
    ].some(([cx, cy, tilt]) => Math.hypot((x - cx) / 7, (y - cy - tilt * (x - cx) * 0.6) / 4) < 1);
    if (isFluke) return 'B';
    if (x > 85 || Math.abs(y - middle) > half) return false;
    if (x < 31 && Math.abs(y - jaw(x)) < 0.8) return 'k';
    if (x < 58 && y > (x < 31 ? jaw(x) : 35 + (x - 31) / 4)) return y % 3 ? 'i' : 'A';
    return y < middle - half + 3 && x < 60 ? 'b' : (x * 7 + y * 13) % 53 === 0 ? 'b' : 'B';
  });
  skin.paint(38, 34, 14, 12, (x, y) => Math.hypot((x - 3 - y * 0.6) / 4, (y - 5) / 6.5) < 1 && 'K');
  if (mood === 'roaring') skin.disc(28, 35, 5, () => 'p');
  return skin.stamp(eye(5, mood, 1), 17, 19).outlined();
}

export function whale(): Record<string, Picture[]> {
  return {
    // The margin puts the blowhole, and not the middle of the body, at the sprite's centre.
    whale: MOODS.map((mood) => new Picture(130, 62).stamp(body(mood), 32, 0)),
    droplet: ['.w. wai .i.', '.i. iw. ...', '.w. waw .w.', '... .wi .i.'].map((grid) => Picture.parse(grid)),
  };
}
