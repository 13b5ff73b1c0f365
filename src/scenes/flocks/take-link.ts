import type { Slices } from '../../engine/slices.ts';
import type { Course } from '../../game/course.ts';
import { scoring } from '../../game/flights.ts';
import { joinFlock } from '../../game/flock/flock.ts';
import { type LinkedBird, readLink } from '../../game/link/link.ts';
import { PLAIN_MODES } from '../../game/modes/plain.ts';
import { orRefusal, Refusal } from '../../game/refusal.ts';
import type { FlockBird } from '../../game/save/save.ts';
import { now } from '../../platform/browser.ts';
import { inSlices } from '../../platform/slices.ts';
import type { Routes } from '../routes.ts';
import type { Services } from '../services.ts';

type Reading = ReturnType<typeof readLink> | Refusal;

/** Sixteen hours of flying must not freeze the page. */
const WORK_SLICE_MS = 16;

function* judging(course: Course, birds: readonly LinkedBird[]): Slices<FlockBird[]> {
  const judged: FlockBird[] = [];
  for (const bird of birds) judged.push({ ...bird, ...(yield* scoring(course, bird.flaps)) });
  return judged;
}

/** Only a link that the plain modes cannot explain waits for the stages. Nothing, if they fail to load. */
async function read({ loadStages }: Services, text: string): Promise<Reading | undefined> {
  const link = orRefusal(() => readLink(text, PLAIN_MODES));
  if ((link instanceof Refusal ? link : link.skipped)?.reason !== 'link-newer') return link;
  const stages = await loadStages();
  return stages && orRefusal(() => readLink(text, stages.modes));
}

/** Reads the links in any text, scores their birds and keeps the flock. A bad link gets a message, and changes nothing. */
export async function takeLink(services: Services, text: string): Promise<Routes['flock'] | undefined> {
  const { words, page, store } = services;
  const link = await read(services, text);
  if (!link) return undefined;
  if (link instanceof Refusal) {
    page.refuse(words.refusal(link));
    return undefined;
  }
  const { course, birds, skipped } = link;
  store.change(joinFlock(course, await inSlices(judging(course, birds), WORK_SLICE_MS), now().at));
  return { course, note: skipped && words.flocks.skipped(words.refusal(skipped)) };
}
