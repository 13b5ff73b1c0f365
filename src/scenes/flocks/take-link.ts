import type { Slices } from '../../engine/slices.ts';
import { asOwnDaily } from '../../game/calendar/days.ts';
import { scoring } from '../../game/flight/flight.ts';
import { joinFlock, spreadNames } from '../../game/flock/flock.ts';
import { orRefusal, Refusal } from '../../game/input/refusal.ts';
import type { LinkedBird } from '../../game/link/body.ts';
import { readLink } from '../../game/link/link.ts';
import type { Course } from '../../game/rules/course.ts';
import type { FlockBird } from '../../game/save/save.ts';
import { noteArrival } from '../../game/workshop/arrivals.ts';
import { now } from '../../platform/browser.ts';
import { inSlices } from '../../platform/slices.ts';
import { refusalText } from '../../ui/phrases/refusal.ts';
import type { Routes } from '../routes.ts';
import type { Services } from '../services.ts';

/** Sixteen hours of flying must not freeze the page. */
function* judging(course: Course, birds: readonly LinkedBird[]): Slices<FlockBird[]> {
  const judged: FlockBird[] = [];
  for (const bird of birds) judged.push({ ...bird, ...(yield* scoring(course, bird.flaps)) });
  return judged;
}

/**
 * Reads the links in any text, scores their birds and keeps the flock. A bad link gets a message, and changes nothing.
 * `download` fetches what the course needs while the birds are being scored.
 */
export async function takeLink(
  services: Services,
  text: string,
  download?: (course: Course) => Promise<unknown>,
): Promise<Routes['flock'] | undefined> {
  const { words, page, store } = services;
  const link = orRefusal(() => readLink(text));
  if (link instanceof Refusal) {
    page.refuse(refusalText(words, link));
    return undefined;
  }
  const { birds, skipped } = link;
  const course = asOwnDaily(store.save, link.course);
  const [, judged] = await Promise.all([download?.(course), inSlices(judging(course, birds))]);
  store.change(joinFlock(course, judged, now().at), spreadNames, ...noteArrival(course, now().at));
  return { course, note: skipped && words.flocks.skipped({ why: refusalText(words, skipped) }) };
}
