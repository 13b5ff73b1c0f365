/** Each instrument is one short synthesised note, which is played faster or slower for any other pitch. */

import { TURN } from '../../engine/math.ts';
import type { Slices } from '../../engine/slices.ts';
import { sampling } from '../synth/track.ts';
import { air, glide, struck, type Voice } from '../synth/voices.ts';

export type InstrumentName =
  | 'marimba'
  | 'steelPan'
  | 'flute'
  | 'reed'
  | 'bell'
  | 'brass'
  | 'guitar'
  | 'engine'
  | 'bubble'
  | 'pizzicato'
  | 'strings'
  | 'bass'
  | 'kick'
  | 'snare'
  | 'tom'
  | 'shaker'
  | 'cymbal';

export type Samples = Record<InstrumentName, Float32Array<ArrayBuffer>>;

/** Every sample is made at this pitch, the C above middle C. A drum is always played at it. */
export const SAMPLE_PITCH = 72;
const HERTZ = 523.251;
/** When a note ends, it fades by this time constant. */
export const RELEASE_SECONDS = 0.035;
/** By then a released note is too quiet to click as it stops. */
export const TAIL_SECONDS: number = 8 * RELEASE_SECONDS;
const ECHO_SECONDS = 0.16;

/** Each partial is a multiple of the note's frequency, a level, and a decay in seconds. */
function partials(attack: number, ...parts: [multiple: number, level: number, decay: number][]): Voice {
  return (t) =>
    parts.reduce(
      (sum, [multiple, level, decay]) =>
        sum + level * Math.sin(TURN * HERTZ * multiple * t) * struck(t, decay, attack),
      0,
    );
}

function design(): Record<InstrumentName, [seconds: number, voice: Voice]> {
  const thump = glide((t) => 70 + 220 * Math.exp(-t * 40));
  const click = air(() => 1500, 0.9);
  const rattle = air(() => 2600, 0.9);
  const skin = glide((t) => 330 + 260 * Math.exp(-t * 25));
  const beads = air(() => 6000, 0.7);
  const sizzle = air(() => 5200, 0.8);
  const swell = glide((t) => HERTZ * (1 - 0.25 * Math.exp(-t * 45)));
  const pluck = partials(0.003, [1, 1.3, 0.06], [2, 0.6, 0.04], [3, 0.25, 0.02]);
  return {
    marimba: [0.8, partials(0.003, [1, 1.2, 0.2], [4, 0.3, 0.035])],
    steelPan: [0.9, partials(0.006, [1, 0.8, 0.26], [2, 0.55, 0.2], [3, 0.2, 0.1], [4.02, 0.1, 0.06])],
    flute: [1.2, partials(0.035, [1, 0.9, 0.8], [2, 0.2, 0.5], [3, 0.08, 0.3])],
    reed: [1.2, partials(0.02, [1, 0.7, 0.8], [2, 0.3, 0.7], [3, 0.35, 0.6], [4, 0.12, 0.4], [5, 0.14, 0.4])],
    bell: [1.3, partials(0.002, [1, 0.95, 0.45], [2, 0.15, 0.25], [4, 0.15, 0.1])],
    brass: [
      1,
      partials(0.014, [1, 0.7, 0.6], [2, 0.5, 0.5], [3, 0.4, 0.35], [4, 0.28, 0.25], [5, 0.18, 0.15]),
    ],
    guitar: [0.6, partials(0.003, [1, 0.9, 0.18], [2, 0.55, 0.12], [3, 0.35, 0.08], [4, 0.2, 0.05])],
    engine: [
      0.3,
      partials(0.004, [1, 0.7, 0.1], [2, 0.5, 0.08], [3, 0.45, 0.07], [4, 0.3, 0.05], [5, 0.25, 0.04]),
    ],
    bubble: [0.7, (t) => 1.3 * swell(t) * struck(t, 0.17, 0.012)],
    pizzicato: [0.5, (t) => pluck(t) + 0.35 * pluck(t - ECHO_SECONDS)],
    // It is played about an octave down, and so lasts a bar at half speed. Two players, a little apart, make it shimmer.
    strings: [
      1.8,
      partials(
        0.07,
        [0.998, 0.6, 2],
        [1.002, 0.3, 2],
        [2.003, 0.5, 2],
        [2.996, 0.35, 1.6],
        [4.005, 0.18, 1.2],
      ),
    ],
    // It is played two octaves down, and so four times as long. A phone's speaker gives only its upper partials.
    bass: [
      0.25,
      partials(
        0.001,
        [1, 0.8, 0.1],
        [2, 0.5, 0.08],
        [3, 0.4, 0.06],
        [4, 0.35, 0.05],
        [5, 0.3, 0.04],
        [6, 0.25, 0.03],
      ),
    ],
    kick: [0.2, (t) => thump(t) * struck(t, 0.06, 0.002) + 0.8 * click(t) * struck(t, 0.008, 0.001)],
    snare: [0.18, (t) => 2.2 * rattle(t) * struck(t, 0.04, 0.001)],
    tom: [0.2, (t) => skin(t) * struck(t, 0.05, 0.002)],
    shaker: [0.1, (t) => 0.7 * beads(t) * struck(t, 0.02, 0.006)],
    cymbal: [0.9, (t) => 0.9 * sizzle(t) * struck(t, 0.22, 0.002)],
  };
}

/** It yields often, so that it can share the page with a flight. */
export function* makingSamples(): Slices<Samples> {
  const samples: Partial<Samples> = {};
  for (const [name, [seconds, voice]] of Object.entries(design()))
    samples[name as InstrumentName] = yield* sampling(voice, seconds);
  return samples as Samples;
}

export function playbackRate(pitch: number): number {
  return 2 ** ((pitch - SAMPLE_PITCH) / 12);
}
