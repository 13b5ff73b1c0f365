import type { Random } from '../../engine/random.ts';
import type { Moment } from '../calendar/dates.ts';
import type { Racer } from '../flight/race.ts';
import type { Change, Count } from '../save/save.ts';
import type { Save } from '../save/schema.ts';
import type { Contest, ContestKind, Entry, Facts, Flown } from './contest.ts';

export type Counts = Partial<Record<Count, number>>;

/** What sets one kind of contest apart: a row of `table.ts`. Every function is pure, and `Attempt` does the writing. */
export interface Terms<Kind extends ContestKind = ContestKind> {
  /** The contest for a flight that begins now: on a new course, or as the save and the date now have it. */
  renew(contest: Contest<Kind>, save: Save, now: Moment, random: Random): Contest;
  /** The score to beat. */
  best(entry: Entry<Kind>, save: Save): number;
  /** The player, waiting to set off, and then the ghosts. */
  lineUp(entry: Entry<Kind>, save: Save): Racer[];
  /** What the first flap changes, besides what `changes` does. */
  onStart?(flown: Flown<Kind>): Change[];
  /** What is kept of the flight so far. `before` is the save as the flight began. */
  changes?(flown: Flown<Kind>, before: Save, now: Moment): Change[];
  /** What the whole flight adds to the save's counts. */
  counts?(flown: Flown<Kind>, save: Save): Counts;
  /** For a flight that waits in the save: whether a save holds it as this tab last read or wrote it. */
  isHeld?(contest: Contest<Kind>, lastSaved?: Flown<Kind>): (save: Save) => boolean;
  /** Another tab may have done better while this was flown, which `after` shows. */
  isRecord?(flown: Flown<Kind>, before: Save, after: Save): boolean;
  facts?(flown: Flown<Kind>, before: Save, after: Save, isRecord: boolean): Facts;
}
