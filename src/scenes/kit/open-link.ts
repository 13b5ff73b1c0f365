import { joinFlock, judge } from '../../game/flock.ts';
import { readLink } from '../../game/link/link.ts';
import { Refusal } from '../../game/refusal.ts';
import { flockKey } from '../../game/save/courses.ts';
import { MOST_BIRDS } from '../../game/save/limits.ts';
import { birdKey } from '../../game/save/merge.ts';
import type { FlockBird } from '../../game/save/save.ts';
import { now } from '../../platform/browser.ts';
import type { Services } from './services.ts';

const WORK_SLICE_MS = 8;

/** Reads the link in any text, scores its birds, keeps the flock and shows it. Resolves to false on a bad link, which changes nothing. */
export async function openLink({ page, store, go }: Services, text: string): Promise<boolean> {
  try {
    const { course, birds } = readLink(text);
    const judged: FlockBird[] = [];
    let sliceStart = 0;
    for (const bird of birds) {
      // Sixteen hours of flying must not freeze the page.
      if (performance.now() - sliceStart > WORK_SLICE_MS) {
        await new Promise((resolve) => setTimeout(resolve));
        sliceStart = performance.now();
      }
      judged.push(judge(course, bird));
    }
    const known = store.save.flocks[flockKey(course)]?.birds ?? [];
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
