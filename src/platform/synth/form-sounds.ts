/** The sounds of the rocket, the diver and the bat. They are made only once a course with pieces is flown. */

import { TURN } from '../../engine/math.ts';
import type { Recipe } from './sounds.ts';
import { air, driven, glide, struck, tune, type Voice } from './voices.ts';

export type FormSoundName =
  | 'thrust'
  | 'ignite'
  | 'backfire'
  | 'stroke'
  | 'plunge'
  | 'glug'
  | 'splash'
  | 'flit'
  | 'screech'
  | 'bonk'
  | 'wings'
  | 'smash'
  | 'patter';

/** A tone that bends as it dies. `bend` is the share of its pitch that it gains in one `decay`. */
function blip(t: number, hertz: number, bend: number, decay: number): number {
  return Math.sin(TURN * hertz * t * (1 + (bend * t) / (2 * decay))) * struck(t, decay, 0.003);
}

/** Each is a start and a pitch. A bubble's note rises as it closes. */
function bubbles(...each: [start: number, hertz: number][]): Voice {
  return (t) => each.reduce((sum, [start, hertz]) => sum + blip(t - start, hertz, 0.3, 0.028), 0);
}

/** Off a cave's walls, twice. The voice must keep no state. */
function echoed(voice: Voice): Voice {
  return (t) => voice(t) + 0.3 * voice(t - 0.13) + 0.1 * voice(t - 0.26);
}

function spray(decay: number): Voice {
  const hiss = air((t) => 1500 + 3000 * Math.exp(-t * 6), 0.9);
  return (t) => hiss(t) * struck(t, decay, 0.003) * (1 + 0.4 * Math.sin(TURN * 31 * t));
}

export function formDesign(): Record<FormSoundName, Recipe> {
  const jet = air((t) => 1300 + 5000 * t, 0.5);
  const motor = glide((t) => 240 + 900 * t);
  const roar = air((t) => 600 + 3400 * t, 0.5);
  const turbine = glide((t) => 180 * 2 ** (t * 3.6));
  const blast = air((t) => 600 + 2400 * Math.exp(-t * 14), 0.5);
  const leather = air(() => 1100, 0.7);
  const puff = air((t) => 2600 - 4000 * t, 0.8);
  const splinters = air((t) => 1500 + 1500 * Math.exp(-t * 20), 0.7);
  const [entry, exit] = [spray(0.1), spray(0.15)];
  const kick = bubbles([0, 520], [0.06, 680]);
  const sinking = bubbles([0.08, 900], [0.17, 760], [0.25, 640], [0.36, 560], [0.46, 480]);
  const gulps = bubbles([0, 760], [0.09, 620], [0.18, 520], [0.27, 430]);
  const drips = bubbles([0.16, 1300], [0.26, 1700], [0.33, 1450]);
  const squeak = echoed((t) => blip(t, 2000, 0.2, 0.022));
  const cry = echoed((t) =>
    [0, 1, 2].reduce((sum, n) => sum + blip(t - n * 0.055, 2900 - 350 * n, -0.06, 0.024), 0),
  );
  const knock = echoed((t) => blip(t, 640, -0.1, 0.035) + 0.6 * blip(t, 1490, -0.1, 0.02));
  const chirp = tune(0.06, 0.07, [], [4], [7], [12]);
  return {
    thrust: {
      seconds: 0.18,
      level: -1,
      voice: (t) => (Math.tanh(3 * jet(t)) + 0.5 * Math.tanh(5 * motor(t))) * struck(t, 0.055),
    },
    ignite: {
      seconds: 0.75,
      level: 0,
      voice: (t) =>
        (Math.tanh(3 * roar(t)) + 0.5 * Math.tanh(5 * turbine(t))) *
        (struck(t, 0.05) + 0.8 * Math.sin((Math.PI * t) / 0.75) ** 2),
    },
    // A blast, and an engine that coughs.
    backfire: {
      seconds: 0.45,
      level: 1.5,
      voice: driven(
        4,
        (t) =>
          blast(t) * (struck(t, 0.05, 0.001) + 0.2 * struck(t - 0.2, 0.02) + 0.12 * struck(t - 0.31, 0.02)),
      ),
    },
    stroke: { seconds: 0.2, level: -3, voice: kick },
    plunge: { seconds: 0.6, level: 0, voice: (t) => Math.tanh(2 * entry(t)) + 0.6 * sinking(t) },
    glug: { seconds: 0.42, level: 1, voice: driven(2, gulps) },
    splash: { seconds: 0.5, level: 0, voice: (t) => Math.tanh(2 * exit(t)) + 0.3 * drips(t) },
    flit: {
      seconds: 0.36,
      level: -3,
      voice: (t) => 0.6 * squeak(t) + Math.tanh(3 * leather(t) * struck(t, 0.02)),
    },
    screech: { seconds: 0.5, level: -1, voice: cry },
    bonk: { seconds: 0.42, level: 1, voice: driven(2, knock) },
    wings: { seconds: 0.45, level: -2, voice: (t) => 2 * puff(t) * struck(t, 0.04) + chirp(t) },
    // Several sound together as a wall goes down.
    smash: {
      seconds: 0.26,
      level: -4,
      voice: driven(
        3,
        (t) =>
          splinters(t) * (struck(t, 0.03, 0.001) + 0.3 * struck(t - 0.08, 0.025)) +
          0.6 * blip(t, 560, -0.1, 0.025) +
          0.25 * (blip(t - 0.1, 830, 0, 0.012) + blip(t - 0.17, 700, 0, 0.012)),
      ),
    },
    patter: {
      seconds: 0.12,
      level: -11,
      voice: (t) => blip(t, 700, -0.1, 0.01) + 0.7 * blip(t - 0.045, 880, -0.1, 0.01),
    },
  };
}
