/** What follows from a result. */

import type { Result } from '../attempts/contest.ts';
import { termsOf } from '../attempts/table.ts';
import { Flyer } from '../flight/flyer.ts';
import { Race } from '../flight/race.ts';
import { windUpsOn } from '../pilots/wind-ups.ts';
import type { Save } from '../save/schema.ts';

/** The best score with this flight counted. The save may have come since, or gained from another tab. */
export function bestAfter(result: Result, save: Save): number {
  const best = termsOf(result.contest).best(result, save);
  return result.isRecord && !result.finished ? Math.max(best, result.score) : best;
}

/** New birds on the same flights, as they stood when the player's ended. */
export function raceOf({ contest: { course }, entrants, run, outflown }: Result): Race {
  const racers = entrants.map(({ tries, ...racer }) => ({ ...racer, flyer: new Flyer(tries, run.tick) }));
  const race = new Race(course, racers, run.tick);
  if (outflown !== undefined) race.windUps = windUpsOn(course);
  return race;
}
