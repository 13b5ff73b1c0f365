/** The best moment of a flight, which its picture and its clip both show. */

import type { Slices } from '../../engine/slices.ts';
import { Flyer } from '../flight/flyer.ts';
import type { Racer } from '../flight/race.ts';
import { CRASHED, type Events, GIANT_FELL, GIANT_HIT, GRAZED } from '../rules/bird-state.ts';
import { PIPE_SPACING } from '../rules/constants.ts';
import { gateDistance } from '../rules/gates.ts';
import type { Run } from '../rules/run.ts';
import type { FlockBird } from '../save/schema.ts';

/** Best first. A `blow` is one that knocked no giant out. */
const KINDS = ['knockout', 'overtake', 'blow', 'form', 'graze', 'crash', 'finish'] as const;

export interface Highlight {
  kind: (typeof KINDS)[number];
  /** The bird at that tick, on the path that got through. */
  run: Run;
  /** Whoever was overtaken. */
  friend?: FlockBird;
}

interface Candidate extends Omit<Highlight, 'run'> {
  tick: number;
}

/** In world pixels. A wider graze does not look close, even slowly. */
const CLOSE_GRAZE = 2;
/** From there, a form's next gate is in the picture. */
const PAST_GATE = 100;
/** An hour must not freeze the page. */
const TICKS_A_SLICE = 100 * PIPE_SPACING;

/** Each that is noted takes the place of the last of its kind. */
function* noticing(flyer: Flyer, note: (candidate: Candidate) => void): Slices {
  let closest = CLOSE_GRAZE;
  let lastBlow: number | undefined;
  while (!flyer.run.ending) {
    const { clearance } = flyer.run;
    const events: Events = flyer.step();
    const { tick } = flyer.run;
    if (events & GIANT_HIT) {
      lastBlow = tick;
      note({ kind: 'blow', tick });
    }
    if (events & GIANT_FELL && lastBlow) note({ kind: 'knockout', tick: lastBlow });
    // A graze is told on the tick after its closest.
    if (events & GRAZED && clearance <= closest) {
      closest = clearance;
      note({ kind: 'graze', tick });
    }
    if (tick % TICKS_A_SLICE === 0) yield;
  }
}

/** The racers are left as they stand. The first is the star, and those that are friends can be overtaken. */
export function* findingHighlight([star, ...others]: readonly Racer[]): Slices<Highlight> {
  const flyer = new Flyer(star.flyer.tries);
  const found = new Map<Highlight['kind'], Candidate>();
  const note = (candidate: Candidate): unknown => found.set(candidate.kind, candidate);
  yield* noticing(flyer, note);
  const { course, ending, tick: end, score } = flyer.run;
  note({ kind: ending === CRASHED ? 'crash' : 'finish', tick: end });

  const [form] = ending === CRASHED ? [] : (course.stage?.formStretches ?? []);
  if (form)
    note({ kind: 'form', tick: Math.min(end, gateDistance(form.gate + (form.gates >> 1)) + PAST_GATE) });

  for (const { friend, flyer: rival } of others) {
    if (!friend || friend.score >= score) continue;
    const { tick } = rival.runAt(Infinity);
    if (tick > (found.get('overtake')?.tick ?? 0)) note({ kind: 'overtake', tick, friend });
    yield;
  }
  const [{ tick, ...best }] = KINDS.flatMap((kind) => found.get(kind) ?? []);
  return { ...best, run: flyer.runAt(tick) };
}
