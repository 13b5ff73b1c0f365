/** What a month of play leaves behind: a tree, friends, and flights to film. */

import { setTimeout as sleep } from 'node:timers/promises';
import { scoreBird } from '../../src/game/flock/flock.ts';
import type { LinkedBird } from '../../src/game/link/body.ts';
import { writeLink } from '../../src/game/link/link.ts';
import { MISSIONS } from '../../src/game/missions/list.ts';
import { classic } from '../../src/game/modes/classic.ts';
import { journeyCourse } from '../../src/game/modes/journey.ts';
import { solve, solvePerfectly } from '../../src/game/pilots/solver.ts';
import { CLEAN_PAST } from '../../src/game/progress/terrain-feats.ts';
import { type Course, freshCourse } from '../../src/game/rules/course.ts';
import { flockKey } from '../../src/game/save/courses.ts';
import { EMPTY_SAVE } from '../../src/game/save/save.ts';
import { writeSaveFile } from '../../src/game/save/save-file.ts';
import { GIANT_NAMES } from '../../src/game/stages/giants/giant.ts';
import { STAGES } from '../../src/game/stages/journey/index.ts';
import type { Tab } from './measure.ts';
import { readFrames } from './probes.ts';
import { click, type Feature, follow, withImport } from './steps.ts';

const COURSES_A_FRIEND = 5;

/** An export with every mission and trophy, and every bird but those that take Dailies. */
export function fullTree(): string {
  const each = <Value>(keys: readonly string[], value: Value): Record<string, Value> =>
    Object.fromEntries(keys.map((key) => [key, value]));
  const counts = ['flaps', 'grazes', 'friendsBeaten', 'lands', 'stagesSent'];
  return writeSaveFile({
    ...EMPTY_SAVE,
    bests: { 'classic@100': 50 },
    counts: each([...counts, ...GIANT_NAMES.map((name) => CLEAN_PAST + name)], 100),
    feathers: each(
      STAGES.map(({ id }) => id),
      7,
    ),
    missions: each(
      MISSIONS.map(({ id }) => id),
      true as const,
    ),
    trophies: each(GIANT_NAMES, true as const),
  });
}

function friend(tag: number, flaps: number[] = []): LinkedBird {
  return { tag, name: `Friend ${tag}`, namedAt: 0, look: tag % 8, speed: 100, flaps };
}

async function openNest(tab: Tab): Promise<number> {
  await withImport(tab, fullTree());
  return click(tab.page, 'Nest', '.nest');
}

async function watchNest(tab: Tab): Promise<undefined> {
  await openNest(tab);
  await sleep(1000);
  await tab.page.evaluate(readFrames);
  await sleep(4000);
}

async function openFriends(tab: Tab, count: number): Promise<number> {
  const save = structuredClone(EMPTY_SAVE);
  for (let dare = 0; dare < count * COURSES_A_FRIEND; dare++) {
    const course = freshCourse(classic, Math.random);
    const bird = friend(1 + (dare % count), solve(course, 1 + (dare % 20)));
    save.flocks[flockKey(course)] = { at: Date.now() - dare, birds: [scoreBird(course, bird)] };
  }
  await withImport(tab, writeSaveFile(save));
  return click(tab.page, 'Friends', '.list-button');
}

async function film({ page }: Tab, course: Course, flaps?: number[]): Promise<number> {
  await follow(page, writeLink({ course, birds: [friend(1, flaps)] }), '[data-scene=flock]');
  await click(page, 'Share', '.picture[width]');
  await page.evaluate(readFrames);
  return click(page, 'Clip', 'video');
}

export const KEEPSAKE_FEATURES: Record<string, Feature> = {
  'the sapling: open it': { use: ({ page }) => click(page, 'Nest', '.nest') },
  'the full tree: open it': { use: openNest },
  'the full tree: watch it': { use: watchNest },
  'Friends: open it with 3': { use: (tab) => openFriends(tab, 3) },
  'Friends: open it with 200': { use: (tab) => openFriends(tab, 200) },
  'a clip of a plain flight': {
    slowdown: 1,
    use(tab) {
      const course = freshCourse(classic, Math.random);
      return film(tab, course, solve(course, 3));
    },
  },
  'a clip of the last knock-out': {
    slowdown: 1,
    use(tab) {
      const course = journeyCourse(20) as Course;
      return film(tab, course, solvePerfectly(course));
    },
  },
};
