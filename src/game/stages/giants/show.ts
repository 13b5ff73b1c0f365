/** What there is to see and to hit of a giant, at a tick of its stage. An actor's x is measured from the bird. */

import type { Point } from '../../../engine/math.ts';
import { BIRD_X } from '../../rules/constants.ts';
import { gateDistance } from '../../rules/gates.ts';
import type { Circle, Surroundings } from '../pieces/kind.ts';
import { type Danger, DEFEAT_GATES, GATE_TICKS, type Plan } from './giant.ts';
import { type Drill, type Fight, GIANTS, planOf } from './plans.ts';
import { type Actor, type Put, Recording, type Script } from './recording.ts';

/** What an attack throws stays on stage this long after its last gate. */
const ENCORE_TICKS = 200;

/** The giant's own script, and then what its attacks throw. Once a fight is over, nothing in it can hit. */
function wholeScript(plan: Plan): Script {
  const body = GIANTS[plan.name].value.script(plan);
  return (tick, put) => {
    const harmless: Put = (name, x, y, pose) => put(name, x, y, pose);
    const cast = plan.isFight && tick >= plan.defeat ? harmless : put;
    body(tick, cast);
    for (const { row, start, end } of plan.acts)
      if (tick >= start && tick < end + ENCORE_TICKS) row.play?.(cast, tick - start, plan.opening);
  };
}

export class Show {
  readonly plan: Plan;
  /** By the stage's ticks. */
  readonly dangers: Danger[];
  #from: number;
  #recording: Recording;

  constructor(piece: Fight | Drill) {
    const [plan, from] = [planOf(piece), gateDistance(piece.gate)];
    this.plan = plan;
    this.#from = from;
    this.#recording = new Recording(wholeScript(plan));
    this.dangers = plan.acts.flatMap(({ row, start }) =>
      (row.dangers?.(plan.opening) ?? []).map((danger) => ({
        ...danger,
        from: from + start + danger.from,
        until: from + start + danger.until,
      })),
    );
  }

  /** At a whole tick. Unless it `getsAway`, it ends in its defeat. */
  actorsAt(tick: number, getsAway = false): Actor[] {
    const { name, defeat } = this.plan;
    const age = tick - this.#from;
    if (age < 0 || age > defeat + DEFEAT_GATES * GATE_TICKS) return [];
    if (!getsAway || age <= defeat) return this.#recording.actorsAt(age);
    const { body, getaway } = GIANTS[name].value;
    // What it threw is behind the bird by now, and scrolls away. Loose bits are gone.
    return this.#recording.actorsAt(defeat).flatMap((actor) => {
      if (body.includes(actor.name)) return getaway(actor, age - defeat);
      return actor.x < -BIRD_X ? { ...actor, x: actor.x - (age - defeat) } : [];
    });
  }

  /** Each x is the stage's. A fight's ending cannot hit, so scoring a flight never simulates it. */
  hazardsAt(tick: number): Circle[] {
    const { isFight, defeat } = this.plan;
    const age = tick - this.#from;
    const hazards: Circle[] = [];
    if (age < 0 || age > (isFight ? defeat - 1 : defeat + DEFEAT_GATES * GATE_TICKS)) return hazards;
    this.#recording.play(age, (_name, x, y, _pose, radius) => {
      if (radius) hazards.push({ x: tick + x, y, radius });
    });
    return hazards;
  }

  /** Undefined while it has no face to show. */
  faceAt(tick: number): Point | undefined {
    return this.actorsAt(tick).find(({ name }) => GIANTS[this.plan.name].value.faces.includes(name));
  }
}

/** Each piece's is made once. */
export function showOf(piece: Fight | Drill, surroundings: Surroundings): Show {
  return surroundings.kept(piece, () => new Show(piece));
}
