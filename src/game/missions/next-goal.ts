import type { Contest } from '../attempts/contest.ts';
import type { Moment } from '../calendar/dates.ts';
import type { Mode } from '../modes/mode.ts';
import { type Bird, type Feats, nearestEgg } from '../progress/birds.ts';
import type { Save } from '../save/schema.ts';
import type { Mission } from './list.ts';
import { currentMissions, placeOf } from './missions.ts';

/** What each mode's flights earn birds by. */
const FEATS: Record<Mode['label'], (keyof Feats)[]> = {
  classic: ['score', 'flaps', 'grazes'],
  rush: ['score', 'flaps', 'grazes'],
  journey: ['stages', 'feathers', 'giants'],
  daily: ['streak', 'dailies'],
  migration: ['lands', 'giants'],
};

/** The one goal to show after a flight: a mission there, or else the nearest egg that such flights earn. */
export function goalAfter(save: Save, contest: Contest, now: Moment): Mission | Bird | undefined {
  const place = placeOf(save, contest);
  const mission = currentMissions(save).find((each) => each.place === place);
  return mission ?? (place && nearestEgg(save, now, FEATS[contest.course.mode.label]));
}
