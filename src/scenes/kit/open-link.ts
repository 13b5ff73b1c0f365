import type { Course } from '../../game/course.ts';
import { joinFlock, judge } from '../../game/flock.ts';
import { type LinkedBird, readLink } from '../../game/link/link.ts';
import { Refusal } from '../../game/refusal.ts';
import { fly, startRun } from '../../game/run.ts';
import { flockOn } from '../../game/save/courses.ts';
import { MOST_BIRDS } from '../../game/save/limits.ts';
import { birdKey } from '../../game/save/merge.ts';
import type { FlockBird } from '../../game/save/save.ts';
import { now } from '../../platform/browser.ts';
import type { Services } from './services.ts';

const WORK_SLICE_MS = 16;
const TICKS_AT_A_TIME = 20_000;

/** Sixteen hours of flying must not freeze the page. */
async function judgeInSlices(course: Course, birds: readonly LinkedBird[]): Promise<FlockBird[]> {
  const judged: FlockBird[] = [];
  let sliceStart = performance.now();
  for (const bird of birds) {
    const run = startRun(course);
    while (!run.ending) {
      fly(run, bird.flaps, run.tick + TICKS_AT_A_TIME);
      if (performance.now() - sliceStart < WORK_SLICE_MS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    }
    judged.push(judge(course, bird, run));
  }
  return judged;
}

/** Reads the links in any text, scores their birds, keeps the flock and shows it. Resolves to false on a bad link, which changes nothing. */
export async function openLink({ page, store, go }: Services, text: string): Promise<boolean> {
  try {
    const { course, birds } = readLink(text);
    const judged = await judgeInSlices(course, birds);
    const known = flockOn(store.save, course);
    const overfull = new Set([...known, ...judged].map(birdKey)).size > MOST_BIRDS;
    store.change(joinFlock(course, judged, now().at));
    go('flock', {
      course,
      note: overfull ? `A flock holds ${MOST_BIRDS} birds, so only the best ${MOST_BIRDS} stay.` : undefined,
    });
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    page.refuse(error.message);
    return false;
  }
}
