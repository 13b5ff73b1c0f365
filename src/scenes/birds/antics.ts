/** What a bird does on its perch. It is a function of time, so a tree that holds still needs no state. */

import { wrap } from '../../engine/math.ts';
import { randomAt } from '../../engine/random.ts';
import { BIRDS, type Bird } from '../../game/progress/birds.ts';
import { WING_DOWN, WING_LEVEL, WING_UP } from '../../render/bird-pose.ts';
import type { Mood } from '../../render/effects/moods.ts';

export interface Antic {
  wing: number;
  mood?: Mood;
  /** In art pixels: up from its perch, and the way that it faces. */
  rise?: number;
  lunge?: number;
  isTurned?: boolean;
  isAsleep?: boolean;
}

/** `beat` counts eighths of a second. */
const HABITS = {
  hops: (beat) => ({ wing: beat % 3, rise: [0, 3, 4, 3][beat % 4] }),
  preens: (beat) => ({
    wing: beat % 2 ? WING_UP : WING_LEVEL,
    mood: 'blink',
    isTurned: beat > 1 && beat < 9,
  }),
  sings: (beat) => ({ wing: WING_DOWN, mood: 'happy', rise: (beat >> 1) % 2 }),
  watches: (beat) => ({ wing: WING_DOWN, isTurned: beat % 8 > 2 }),
  squabbles: (beat) => ({ wing: beat % 2 ? WING_UP : WING_DOWN, mood: 'panic', lunge: [0, 3, 1][beat % 3] }),
} satisfies Record<string, (beat: number) => Antic>;

const CHARACTERS: Record<keyof typeof HABITS, Bird['id'][]> = {
  hops: ['pip', 'waddles', 'peep', 'comet', 'dusty'],
  preens: ['duchess', 'coco', 'ace', 'dabs', 'penny'],
  sings: ['jazz', 'yodel', 'dawn', 'nova'],
  watches: ['hoot', 'scout', 'quill', 'merlin', 'rivet'],
  squabbles: ['ruby', 'mango', 'ember', 'skipper', 'olaf'],
};

const BEATS_A_SECOND = 8;
const BEATS_A_HABIT = 12;
const BEATS_A_ROUND = 44;
export const PERCHED: Antic = { wing: WING_DOWN };

/** The owl keeps its own hours. */
export function isAsleep(look: number, isNight: boolean): boolean {
  return isNight && BIRDS[look].id !== 'hoot';
}

/** Each takes its turn once in a round. */
export function anticOf(look: number, seconds: number): Antic {
  const beat = Math.floor(
    wrap(seconds * BEATS_A_SECOND - randomAt(7, look + 3) * BEATS_A_ROUND, BEATS_A_ROUND),
  );
  const habit = Object.entries(CHARACTERS).find(([, birds]) => birds.includes(BIRDS[look].id))?.[0] ?? 'hops';
  if (beat < BEATS_A_HABIT) return HABITS[habit as keyof typeof HABITS](beat);
  return beat === 30 ? { ...PERCHED, mood: 'blink' } : PERCHED;
}

/** A bird that is tapped leaps and sings. Undefined once that is over. */
export function greeting(seconds: number): Antic | undefined {
  const beat = Math.floor(seconds * 2 * BEATS_A_SECOND);
  return beat < 10
    ? { wing: beat % 3, mood: 'happy', rise: Math.round((beat * (9 - beat)) / 2.2) }
    : undefined;
}

/** The answer to a neighbour's lunge. */
export function flinch({ lunge = 0 }: Antic): Antic {
  return { wing: WING_UP, mood: 'crossed', lunge: -lunge };
}
