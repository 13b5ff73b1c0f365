import type { Moment } from '../calendar/dates.ts';
import { dateOf } from '../calendar/dates.ts';
import { compareFlights, flightOf, flyerOn, ghostOf } from '../flight/flight.ts';
import type { Flyer } from '../flight/flyer.ts';
import type { Race, Racer } from '../flight/race.ts';
import { friendsOn, touchFlock } from '../flock/flock.ts';
import { standings } from '../flock/standings.ts';
import { otherBirds } from '../progress/birds.ts';
import { terrainFeats } from '../progress/terrain-feats.ts';
import type { Course } from '../rules/course.ts';
import { courseRecord, improveCourse } from '../save/courses.ts';
import { MOST_BIRDS } from '../save/limits.ts';
import { mergeIn } from '../save/merge.ts';
import type { Change } from '../save/save.ts';
import { addToCount } from '../save/save.ts';
import type { SaveStore } from '../save/save-store.ts';
import type { Flight, Save } from '../save/schema.ts';
import { isFlightHome } from '../stages/journey/index.ts';
import type { Challenge } from './attempt.ts';
import { Attempt } from './attempt.ts';
import type { Contest } from './contest.ts';

/** Minutes behind UTC, where each date begins first. */
const EASTERNMOST_ZONE = -14 * 60;

/** Keeps a flight as the course's best, if it is. */
export function keepFlight(course: Course, speed: number, flight: Flight): Change {
  const isCleared = flight.score === course.gates;
  return improveCourse(course, speed, ({ tries }) => ({ ...flight, clearedIn: isCleared ? tries || 1 : 0 }));
}

/** A course that stays the same on a retry, flown against the player's best and their friends. */
export class FixedAttempt extends Attempt {
  readonly again: Challenge;
  /** For a Daily flown on its own day, the moment that keeps the streak. */
  #onTheDay?: Moment;
  #rematchWith?: string;
  #hasBeatenFriend = false;

  constructor(store: SaveStore, course: Course, now: Moment, again: Challenge, rematchWith?: string) {
    super(store, course);
    this.again = again;
    this.#rematchWith = rematchWith;
    // A friend further east may send a day that has not begun here, and it must not cost the streak.
    const moments = course.mode.dated ? [now, { at: now.at, zone: EASTERNMOST_ZONE }] : [];
    this.#onTheDay = moments.find((moment) => dateOf(moment) === course.name);
  }

  get contest(): Contest {
    const { course, speed } = this;
    const isOtherDay = course.mode.dated && !this.#onTheDay;
    return { kind: 'fixed', course, speed, isOtherDay, rematchWith: this.#rematchWith };
  }

  override get rivals(): number[] {
    return friendsOn(this.store.save, this.course).map(({ score }) => score);
  }

  best(save: Save): number {
    return courseRecord(save, this.course, this.speed).score;
  }

  protected lineUp(): Race {
    const { course, store } = this;
    const flyer = this.createFlyer();
    const ghosts = this.ghosts();
    for (const ghost of ghosts) ghost.flyer.seek(flyer.run.tick);
    const race = this.raceOf(flyer, course.stage ? undefined : { best: this.best(store.save) }, ghosts);
    if (flyer.run.followers || isFlightHome(course))
      race.racers[0].followers = otherBirds(store.save, store.settings.look);
    return race;
  }

  protected createFlyer(): Flyer {
    return flyerOn(this.course);
  }

  /** The best of the flock. With nobody else to race, it is the player's own best at this speed. */
  protected ghosts(): Racer[] {
    const birds = standings(this.store.save, this.course);
    const own = birds.filter(({ whose, speed }) => whose === 'own' && speed === this.speed);
    const others = birds.filter(({ whose }) => whose !== 'own').slice(0, MOST_BIRDS);
    return (others.length ? others : own).map((bird) => ({
      flyer: ghostOf(this.course, bird),
      look: bird.look,
      role: 'ghost',
      ...(bird.whose === 'own' ? { isOwnBest: true } : { friend: bird }),
    }));
  }

  protected startChanges(now: Moment): Change[] {
    const { course } = this;
    return [
      improveCourse(course, this.speed, ({ tries }) => ({ tries: tries + 1 })),
      mergeIn({ days: this.#onTheDay ? { [course.name]: this.#onTheDay } : {} }),
      touchFlock(course, now.at),
    ];
  }

  protected changes(_now: Moment): Change[] {
    const { run } = this.flyer;
    const flight = flightOf(this.flyer);
    // The flaps of a run in mid-air may carry it further than it has flown, so it is kept only for a new best.
    const isWorthKeeping = run.ending || run.score > this.best(this.store.save);
    return [
      ...(isWorthKeeping ? [keepFlight(this.course, this.speed, flight)] : []),
      this.countNew('flaps'),
      ...this.countChanges(flight),
    ];
  }

  protected countChanges(flight: Flight): Change[] {
    const friends = this.#hasBeatenFriend ? [] : friendsOn(this.store.save, this.course);
    const beatsOne = friends.some((friend) => compareFlights(flight, friend) > 0);
    this.#hasBeatenFriend ||= beatsOne;
    return [this.countNew('grazes'), terrainFeats(this.flyer), addToCount('friendsBeaten', Number(beatsOne))];
  }
}
