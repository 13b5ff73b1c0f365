/** The giants' faces. Each looks to the left, at the bird. */

import { Picture } from '../picture.ts';

export type Mood = 'glaring' | 'roaring' | 'dazed';

export const MOODS: Mood[] = ['glaring', 'roaring', 'dazed'];

/** `side` is −1 for the left eye, whose brow sinks to the right. */
export function eye(radius: number, mood: Mood, side: number): Picture {
  const ball = new Picture(2 * radius, 2 * radius).disc(radius, radius, radius, (dx, dy) => {
    if (mood === 'dazed')
      return Math.abs(Math.abs(dx) - Math.abs(dy)) < 1 && Math.abs(dx) < radius - 2 ? 'k' : 'w';
    const brow = -radius * 0.45 - side * dx * (mood === 'roaring' ? 0.7 : 0.35);
    if (dy < brow + 1.2) return dy > brow - 0.6 && 'k';
    return Math.hypot(dx + radius * 0.3, dy - radius * 0.2) < radius * (mood === 'roaring' ? 0.3 : 0.42)
      ? 'k'
      : 'w';
  });
  return ball.outlined();
}

/** A toothy grin, a roar, or a wobbly line. */
export function mouth(width: number, mood: Mood): Picture {
  const height = Math.round(width * 0.6);
  return new Picture(width, height, (x, y) => {
    const across = (2 * x + 1) / width - 1;
    if (mood === 'dazed') return Math.abs(y - 3 - 1.4 * Math.sin(x)) < 0.6 && 'k';
    const depth = (mood === 'roaring' ? height : height / 2) * Math.sqrt(1 - across * across);
    if (y >= depth) return false;
    if (mood === 'glaring') return x % 4 === 3 ? 'k' : 'w';
    return y < 3 ? (x % 4 === 3 ? 'k' : 'w') : y > height * 0.68 ? 'p' : 'R';
  }).outlined();
}

export function face(eyeRadius: number, mood: Mood): Picture {
  const width = 4 * eyeRadius + 6;
  const lips = mouth(width - 6, mood);
  return new Picture(width, 2 * eyeRadius + 3 + lips.height)
    .stamp(eye(eyeRadius, mood, -1), 0, 0)
    .stamp(eye(eyeRadius, mood, 1), 2 * eyeRadius + 4, 0)
    .stamp(lips, 2, 2 * eyeRadius + 3);
}
