/** The leak check of the parts that paint or encode by themselves: the forms, a clip and the tree. */

import assert from 'node:assert/strict';
import type { CDPSession } from '@playwright/test';
import { writeLink } from '../../src/game/link/link.ts';
import { MISSIONS } from '../../src/game/missions/list.ts';
import { TOYS } from '../../src/game/missions/tree.ts';
import { stageCourse } from '../../src/game/modes/journey.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { parseStage } from '../../src/game/stages/text.ts';
import { type SteppedPage, storageScript } from '../support/stepped-page.ts';
import { assertFlat, type Census, census } from './census.ts';

const FORMS = stageCourse(
  parseStage(`coast
    230 sky  rocket gates=1
    230 sky  diver gates=1  crates x=-78 y=208 rows=16 columns=2
    230 sky  bat gates=1
    230 200
    230 sky`),
);
const FLAPS = solve(FORMS, FORMS.gates) ?? [];
const LINK = writeLink({
  course: FORMS,
  birds: [{ tag: 1, name: 'Ana', namedAt: 0, look: 1, speed: 100, flaps: FLAPS }],
});
/** The counts settle only at the second time. */
const LEAST_WARM_UP = 2;
const CLIP_TIMEOUT_MS = 120_000;

type Check = (game: SteppedPage, devtools: CDPSession, url: string, times: number) => Promise<string>;

/** A census after a first round, which fills the caches, and another after a second. */
async function repeated(
  { page }: SteppedPage,
  devtools: CDPSession,
  times: number,
  action: () => Promise<void>,
): Promise<[Census, Census]> {
  const round = async (count: number): Promise<Census> => {
    for (let i = 0; i < count; i++) await action();
    return census(page, devtools);
  };
  return [await round(Math.max(LEAST_WARM_UP, times)), await round(times)];
}

export const formLeaks: Check = async (game, devtools, url, times) => {
  await game.visit(`${url}?forms${LINK}`);
  await game.click('Play', 'play');
  const counts = await repeated(game, devtools, times, async () => {
    await game.fly(FLAPS);
    await game.results();
    assert.equal((await game.state()).crashes, '0');
    await game.advance(2000);
    await game.click('Play again', 'play');
  });
  return assertFlat(`${times} flights as a rocket, a diver and a bat`, ...counts);
};

/** Each clip is left by a button, once something on its screen matches `awaited`. */
function clipLeaks(fate: string, awaited: string, button: string): Check {
  return async (game, devtools, url, times) => {
    await game.visit(`${url}?${fate}${LINK}`);
    await game.click('Share', 'share');
    const counts = await repeated(game, devtools, times, async () => {
      await game.click('Clip', 'clip');
      await game.page.locator(awaited).waitFor({ timeout: CLIP_TIMEOUT_MS });
      await game.click(button, 'share');
    });
    return assertFlat(`${times} clips ${fate}`, ...counts);
  };
}

export const cancelledClipLeaks: Check = clipLeaks(
  'cancelled',
  '[aria-valuenow]:not([aria-valuenow="0"])',
  'Cancel',
);
export const finishedClipLeaks: Check = clipLeaks('finished', 'video', 'Back');

export const treeLeaks: Check = async (game, devtools, url, times) => {
  const done = MISSIONS.map(({ id }) => [`flappy-flock 2 record missions ${id}`, true]);
  await game.page.goto(`${url}icon-192.png`);
  await game.page.evaluate(storageScript({ 'flappy-flock 2 revision': 1, ...Object.fromEntries(done) }));
  await game.visit(url);
  const counts = await repeated(game, devtools, times, async () => {
    await game.click('Nest', 'birds');
    const poked = await game.page.evaluate(
      () => [...document.querySelectorAll<HTMLElement>('.tree button')].map((each) => each.click()).length,
    );
    assert(poked > Object.keys(TOYS).length);
    await game.advance(500);
    await game.click('Menu', 'menu');
  });
  return assertFlat(`${times} visits to the grown tree, with every bird and toy pressed`, ...counts);
};
