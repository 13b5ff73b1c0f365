import { lerp, progress, TURN } from '../../engine/math.ts';
import { air, driven, glide, struck, tune, type Voice } from './voices.ts';

export type SoundName =
  | 'flap'
  | 'point'
  | 'tenth'
  | 'graze'
  | 'hit'
  | 'fall'
  | 'swoosh'
  | 'record'
  | 'medal'
  | 'hatch'
  | 'overtake'
  | 'finish'
  | 'seed'
  | 'boing'
  | 'roar'
  | 'boom'
  | 'dive'
  | 'blow'
  | 'chirp'
  | 'tink'
  | 'tick';

export interface Recipe {
  seconds: number;
  /** In dB against the point's chime, as a phone's speaker gives it: see `loudness`. */
  level: number;
  voice: Voice;
}

export function design(): Record<SoundName, Recipe> {
  const wing = air((t) => 800 + 1400 * Math.exp(-t * 18), 0.6);
  const lift = glide((t) => 520 + t * 4200);
  const thud = glide((t) => 90 + 260 * Math.exp(-t * 35));
  const slap = air((t) => 1400 + 1000 * Math.exp(-t * 25), 0.5);
  const whistle = glide((t) => 2000 * Math.exp(-t * 2.6) * (1 + 0.02 * Math.sin(t * 70)));
  const gust = air((t) => lerp(400, 2400, t / 0.26), 0.7);
  const zing = glide((t) => 1900 + t * 9000);
  const scrape = air(() => 4200, 0.5);
  const crack = air(() => 3000, 0.8);
  const chirp = glide((t) => 1700 + 1500 * (((t - 0.16) * 8) % 1));
  const tweet = glide((t) => 1900 + 1300 * ((t * 8) % 1));
  const snap = air(() => 2200, 0.7);
  const overtaking = glide((t) => 700 * 2 ** (t * 6));
  const spring = glide((t) => (520 + t * 2200) * (1 + 0.18 * Math.sin(TURN * 26 * t)));
  const growl = glide((t) => 330 + 90 * Math.sin(Math.PI * Math.min(1, t / 0.6)));
  const breath = air((t) => 900 - 500 * t, 0.6);
  const blast = air((t) => 500 + 1800 * Math.exp(-t * 7), 0.5);
  const slump = glide((t) => 900 * Math.exp(-t * 1.6) * (1 + 0.06 * Math.sin(TURN * 7 * t)));
  const rally = tune(0.05, 0.05, [7], [12], [16], [19]);
  const stoop = glide((t) => 2600 * Math.exp(-3.4 * Math.max(0, t - 0.26)));
  const rush = air((t) => 900 + 3200 * t, 0.6);
  const smack = air((t) => 700 + 2400 * Math.exp(-t * 16), 0.5);
  const punch = glide((t) => 110 + 520 * Math.exp(-t * 22));
  const stars = tune(0.09, 0.06, [12], [16], [19, 24]);
  const fanfare = tune(0.14, 0.13, [-5], [-5], [0], [4], [0, 7, 12]);
  return {
    flap: {
      seconds: 0.14,
      level: 0,
      voice: driven(4, (t) => (wing(t) + 0.3 * lift(t)) * struck(t, 0.04, 0.008)),
    },
    // One note, which the game plays at each step of the scale.
    point: { seconds: 0.34, level: 0, voice: tune(0.085, 0, [0]) },
    tenth: { seconds: 0.6, level: 1, voice: tune(0.16, 0, [0, 4, 7, 12]) },
    graze: { seconds: 0.14, level: -5, voice: (t) => (0.5 * zing(t) + 0.5 * scrape(t)) * struck(t, 0.035) },
    hit: {
      seconds: 0.24,
      level: 1.5,
      voice: driven(
        4,
        (t) => 0.5 * thud(t) * struck(t, 0.06, 0.002) + 1.8 * slap(t) * struck(t, 0.03, 0.001),
      ),
    },
    // It is played with the hit, and waits for the bird to peel off.
    fall: { seconds: 0.8, level: -5, voice: (t) => whistle(t) * struck(t - 0.32, 0.3, 0.04) },
    swoosh: { seconds: 0.26, level: -9, voice: (t) => gust(t) * Math.sin((Math.PI * t) / 0.26) ** 2 },
    record: { seconds: 0.85, level: 0, voice: tune(0.14, 0.09, [-12], [-8], [-5], [0, 4]) },
    // It waits for the tenth gate's chord.
    medal: { seconds: 0.8, level: -1, voice: tune(0.11, 0.06, [], [], [], [19], [16], [19], [24]) },
    hatch: {
      seconds: 0.5,
      level: -1,
      voice: (t) =>
        crack(t) * (struck(t, 0.012, 0.001) + struck(t - 0.07, 0.015, 0.001)) +
        0.4 * chirp(t) * (struck(t - 0.16, 0.05, 0.02) + struck(t - 0.285, 0.05, 0.02)),
    },
    overtake: {
      seconds: 0.3,
      level: -2,
      voice: (t) => overtaking(t) * struck(t, 0.14, 0.01) * (1 + 0.5 * Math.sin(TURN * 22 * t)),
    },
    finish: {
      seconds: 1.1,
      level: 1,
      voice: (t) => 1.5 * snap(t) * struck(t, 0.015, 0.001) + fanfare(t - 0.08),
    },
    // One note and its octave, so that it can play any note of a tune.
    seed: { seconds: 0.2, level: -3, voice: tune(0.035, 0.045, [12], [24]) },
    boing: { seconds: 0.3, level: -2, voice: (t) => spring(t) * struck(t, 0.1, 0.005) },
    roar: {
      seconds: 0.7,
      level: -2,
      voice: driven(
        4,
        (t) =>
          (0.5 * growl(t) + breath(t)) *
          (1 + 0.6 * Math.sin(TURN * 28 * t)) *
          Math.sin((Math.PI * t) / 0.7) ** 2 *
          0.5,
      ),
    },
    // A blast, and a whistle that slides down.
    boom: {
      seconds: 1,
      level: 1,
      voice: (t) => 2 * blast(t) * struck(t, 0.12, 0.002) + 0.3 * slump(t) * struck(t - 0.2, 0.16, 0.04),
    },
    // A call to the flock, and the whistle of its dive, which ends as the blow lands.
    dive: {
      seconds: 0.56,
      level: -2,
      voice: (t) => rally(t) + (0.6 * stoop(t) + 0.6 * rush(t)) * progress(t, 0.24, 0.5),
    },
    // A punch that fills the hit-stop, and then the stars.
    blow: {
      seconds: 0.7,
      level: 2.5,
      voice: driven(
        3,
        (t) =>
          1.6 * smack(t) * struck(t, 0.07, 0.001) +
          0.7 * punch(t) * struck(t, 0.1, 0.002) +
          0.13 * stars(t - 0.14),
      ),
    },
    chirp: {
      seconds: 0.3,
      level: -3,
      voice: (t) => tweet(t) * (struck(t, 0.03, 0.012) + struck(t - 0.125, 0.045, 0.012)),
    },
    tink: { seconds: 0.1, level: -12, voice: tune(0.018, 0, [21, 26]) },
    tick: { seconds: 0.12, level: -5, voice: tune(0.03, 0, [-8]) },
  };
}
