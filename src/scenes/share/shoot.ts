/** What a shared flight's picture and clip have in common. */

import type { Point } from '../../engine/math.ts';
import type { Slices } from '../../engine/slices.ts';
import { castOf } from '../../game/clip/cast.ts';
import { findingHighlight, type Highlight } from '../../game/clip/highlight.ts';
import { Race } from '../../game/flight/race.ts';
import { windUpsOn } from '../../game/pilots/wind-ups.ts';
import { BIRD_X } from '../../game/rules/constants.ts';
import { strikeAt } from '../../render/fights/strike.ts';
import type { Heading } from '../../ui/heading.ts';
import { birdName, dareHeading } from '../../ui/phrases/duel.ts';
import type { Routes } from '../routes.ts';
import type { Services } from '../services.ts';
import type { SharePayload } from '../sharing.ts';

export interface Shoot {
  race: Race;
  highlight: Highlight;
}

export function* settingUp(
  { store }: Services,
  { course, result }: Routes['share'],
  { linked }: SharePayload,
): Slices<Shoot> {
  const race = new Race(course, castOf(store.save, course, linked));
  const highlight = yield* findingHighlight(race.racers);
  if (result?.outflown !== undefined) race.windUps = windUpsOn(course);
  // Whoever has just passed a friend gets up from the crash and cheers.
  race.racers[0].hasWon = highlight.kind === 'overtake';
  return { race, highlight };
}

/** Where on the screen it happens: at the bird, or between the bird and a giant. */
export function focusOf({ run }: Highlight): Point {
  const bird = { x: BIRD_X, y: run.y };
  const target = strikeAt(run, run.tick)?.target ?? bird;
  return { x: (bird.x + target.x) / 2, y: (bird.y + target.y) / 2 };
}

export function dareOf({ words }: Services, { course, lead, linked }: SharePayload): Heading {
  return dareHeading(words, course, linked, birdName(words, lead));
}
