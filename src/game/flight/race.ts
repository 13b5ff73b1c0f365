import { FixedStep } from '../../engine/fixed-step.ts';
import type { Tree } from '../missions/tree.ts';
import type { WindUp } from '../pilots/wind-ups.ts';
import type { Events } from '../rules/bird-state.ts';
import { TICKS_PER_SECOND } from '../rules/constants.ts';
import type { Course } from '../rules/course.ts';
import type { FlockBird } from '../save/schema.ts';
import type { Flyer } from './flyer.ts';
import type { Try } from './try.ts';

export interface Racer {
  flyer: Flyer;
  look: number;
  /** Whether it is the ghost of the player's own best. */
  isOwnBest?: boolean;
  /** The looks of the birds that may fly behind it, in their order. They are only for show. */
  followers?: number[];
  /** On the flight home, the tree that it lands in. */
  home?: Tree;
  /** In a party, the player's place at the table. */
  seat?: number;
  friend?: FlockBird;
  /** What it is chasing, if its run counts. */
  goals?: { best: number };
  /** Its crash ended a winning run, so it gets up and cheers. */
  hasWon?: boolean;
  /** A player steers live; a replay is a recording that has the stage; a ghost flies along. */
  role: 'player' | 'replay' | 'ghost';
}

/** A racer as a result keeps it. */
export type Entrant = Omit<Racer, 'flyer'> & { tries: readonly Try[] };

/** The look of a plain chick, which stands in where a player has too few birds. */
export const CHICK = 99;

/** The look of the bird so many places behind the leader. Each leader that is lost moves the others up. */
export function lookAt({ look, followers, flyer }: Racer, behind = 0): number {
  const place = flyer.run.lost + behind;
  return place && followers ? (followers[place - 1] ?? CHICK) : look;
}

/** Birds flying one course in lockstep. */
export class Race {
  readonly course: Course;
  readonly racers: readonly Racer[];
  /** The computer birds, which may join at any tick. */
  windUps?: readonly WindUp[];
  #steps?: FixedStep;
  #heldAt: number;

  constructor(course: Course, racers: readonly Racer[], firstTick = 0) {
    this.course = course;
    this.racers = racers;
    this.#heldAt = firstTick;
  }

  get started(): boolean {
    return this.#steps !== undefined;
  }

  get tick(): number {
    return this.#steps?.tick ?? this.#heldAt;
  }

  get blend(): number {
    return this.#steps?.blend ?? 0;
  }

  /** The bird to watch: whichever has flown furthest of those that are not ghosts. */
  get star(): Racer {
    return this.racers.reduce((best, racer) =>
      racer.role !== 'ghost' && racer.flyer.run.tick > best.flyer.run.tick ? racer : best,
    );
  }

  /** The wind-ups that have been seen to crash by the star's present tick. Undefined if none are flying. */
  get outflown(): number | undefined {
    const { tick } = this.star.flyer.run;
    return this.windUps?.filter((windUp) => windUp.isDownBefore(windUp.tickShownAt(tick))).length;
  }

  /** Puts every bird where it is at `tick`, and holds it there until `start`. */
  seek(tick: number): void {
    for (const { flyer } of this.racers) flyer.seek(tick);
    this.#steps = undefined;
    this.#heldAt = tick;
  }

  start(time: number): void {
    this.#steps ??=
      this.course.stage?.startSteps(time, this.#heldAt) ??
      new FixedStep(TICKS_PER_SECOND, time, this.#heldAt);
  }

  /** A press at a game time. The first one starts the race. */
  flap({ flyer }: Racer, time: number): void {
    this.start(time);
    flyer.flapAt(this.#steps?.tickFor(time) ?? 0);
  }

  advanceTo(time: number, onEvents: (racer: Racer, events: Events) => void): void {
    this.#steps?.advanceTo(time, () => {
      for (const racer of this.racers) {
        const events = racer.flyer.step();
        if (events) onEvents(racer, events);
      }
    });
  }
}
