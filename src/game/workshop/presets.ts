/** A few named settings for each kind of piece. A new piece begins as the first that leaves a way through. */

import { clamp } from '../../engine/math.ts';
import type { GiantName } from '../stages/giants/giant.ts';
import { GIANTS } from '../stages/giants/plans.ts';
import { ball, leadToTop } from '../stages/pieces/ball.ts';
import type { FormKindName } from '../stages/pieces/form.ts';
import { KINDS, type KindName, type Piece } from '../stages/pieces/index.ts';
import type { Stage } from '../stages/stage.ts';
import { adjusted, type Spot, type Values } from './edits.ts';

export type PresetName =
  | 'onTheWay'
  | 'high'
  | 'low'
  | 'gentle'
  | 'wild'
  | 'slow'
  | 'rolling'
  | 'up'
  | 'down'
  | 'ring'
  | 'short'
  | 'long'
  | 'dark'
  | 'wall'
  | 'roof'
  | 'bobbing';

type Presets = Partial<Record<PresetName, Values>>;

/** A piece that is added alone, with no gates of its own. */
export type PlainKind = Exclude<
  KindName,
  GiantName | 'border' | 'fight' | 'weakspot' | FormKindName | RareKind
>;
/** The tray leaves these to be found in Migration. */
type RareKind = 'runaway' | 'meteors' | 'flypast';

/** A ball that is at the top of its bounce as the bird passes. */
function bounce(top: number, drift: number): Values {
  const y = clamp(top, ...ball.fields.y);
  return { y, drift, lead: leadToTop(y) };
}

/** `way` is the height of the straight way from the gate before to the piece's own. */
const PRESETS: Record<PlainKind, (way: number) => Presets> = {
  seed: (way) => ({ onTheWay: { y: way }, high: { y: way - 70 }, low: { y: way + 60 } }),
  slide: () => ({
    gentle: { travel: 30, period: 400, phase: 25 },
    wild: { travel: 55, period: 300, phase: 25 },
    slow: { travel: 70, period: 640, phase: 0 },
  }),
  ball: (way) => ({ low: bounce(way + 45, 0), high: bounce(way - 75, 0), rolling: bounce(way + 45, -40) }),
  updraft: () => ({ up: { lift: 60 }, down: { lift: -60 }, wild: { lift: 115 } }),
  whirlwind: (way) => ({
    high: { y: way - 35, pull: 70 },
    low: { y: way + 35, pull: 70 },
    wild: { y: way, pull: 140 },
  }),
  spring: () => ({
    up: { pull: 50, lead: 200 },
    down: { pull: -50, lead: 200 },
    wild: { pull: 90, lead: 130 },
  }),
  pad: (way) => ({ gentle: { y: way + 35, rise: 80 }, wild: { y: way + 70, rise: 150 } }),
  sparks: () => ({
    gentle: { count: 2, radius: 70, period: 480, phase: 25 },
    ring: { count: 4, radius: 96, period: 640, phase: 12 },
    wild: { count: 3, radius: 70, period: 280, phase: 25 },
  }),
  lantern: () => ({
    short: { gates: 2, radius: 150 },
    long: { gates: 6, radius: 150 },
    dark: { gates: 4, radius: 100 },
  }),
  hourglass: () => ({
    short: { gates: 2, speed: 60 },
    long: { gates: 6, speed: 60 },
    slow: { gates: 3, speed: 40 },
  }),
  wasps: (way) => ({
    wall: { y: way + 90, count: 3, angle: 90, travel: 0, phase: 0 },
    roof: { y: way - 65, count: 3, angle: 0, travel: 0, phase: 0 },
    bobbing: { y: way, count: 2, angle: 90, travel: 90, phase: 0 },
  }),
  tide: (way) => ({
    high: { gates: 3, height: 330 - way },
    low: { gates: 3, height: 50 },
    long: { gates: 8, height: 300 - way },
  }),
  crates: (way) => ({
    wall: { y: 208, rows: 16, columns: 2 },
    onTheWay: { y: way, rows: 4, columns: 3 },
    low: { y: 328, rows: 6, columns: 4 },
  }),
  jellyfish: (way) => ({
    low: { y: way + 105, count: 3, travel: 10, phase: 25 },
    high: { y: way - 105, count: 3, travel: 10, phase: 25 },
    bobbing: { y: way, count: 1, travel: 90, phase: 0 },
  }),
  spikes: () => ({
    low: { height: 36, count: 3 },
    roof: { height: -36, count: 3 },
    long: { height: 36, count: 8 },
  }),
};

const FORM_PRESETS: Presets = { short: { gates: 4 }, long: { gates: 12 } };

const DRILL_PRESETS: Presets = {
  gentle: { attacks: 1, strength: 1 },
  long: { attacks: 3, strength: 1 },
  wild: { attacks: 3, strength: 3 },
};

export const PLAIN_KINDS = Object.keys(PRESETS) as PlainKind[];
/** Those that the tray lists with the forms. */
export const FORMS_PIECES: PlainKind[] = ['crates', 'jellyfish', 'spikes'];

export function presetsFor(
  { gates }: Stage,
  { kind, gate }: Pick<Piece, 'kind' | 'gate'>,
): [PresetName, Values][] {
  const way = Math.round((gates[Math.max(0, gate - 1)].y + gates[gate].y) / 2);
  const others = kind in GIANTS ? DRILL_PRESETS : 'gates' in KINDS[kind].fields ? FORM_PRESETS : {};
  const presets = kind in PRESETS ? PRESETS[kind as PlainKind](way) : others;
  return Object.entries(presets) as [PresetName, Values][];
}

/** The preset that a piece is set to, if any. */
export function presetAt(stage: Stage, spot: Spot): PresetName | undefined {
  const piece = stage.pieces[spot.index];
  const isSetTo = (values: Values): boolean =>
    JSON.stringify(adjusted(stage, spot, values).pieces[spot.index]) === JSON.stringify(piece);
  return presetsFor(stage, piece).find(([, values]) => isSetTo(values))?.[0];
}
