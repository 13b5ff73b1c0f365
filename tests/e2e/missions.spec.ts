import { expect } from '@playwright/test';
import { storageScript } from '../../scripts/support/stepped-page.ts';
import { MISSIONS } from '../../src/game/missions/list.ts';
import { TOYS } from '../../src/game/missions/tree.ts';
import { journeyCourse } from '../../src/game/modes/journey.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import {
  buttonNamed,
  flyStage,
  getReady,
  playThrough,
  RIGGED_COURSE,
  rigRandom,
  setDate,
  test,
} from '../support/game.ts';
import { courseNamed } from '../support/runs.ts';

async function openAfter({ open, page, site }, done, fragment = '') {
  const records = [
    ...MISSIONS.slice(0, done).map(({ id }) => [`missions ${id}`, true]),
    ['feathers first-flight', 1],
    ['counts flaps', 30],
    ['news egg peep', 2],
  ];
  await page.goto(`${site.url}icon-192.png`);
  await page.evaluate(
    storageScript({
      'flappy-flock 2 revision': 1,
      ...Object.fromEntries(records.map(([key, record]) => [`flappy-flock 2 record ${key}`, record])),
    }),
  );
  return open(fragment);
}

test('Play shows no tick, its results stamp the mission and give the next, and a pause leads to another', async ({
  open,
  page,
}) => {
  await rigRandom(page);
  const game = await open();
  await playThrough(game, solve(courseNamed(RIGGED_COURSE), 1));
  await expect(page.locator('.stamps')).toHaveText('Pass a gate');
  await expect(page.locator('.card > .locked')).toHaveText('Fly up to the top of the sky');
  await expect(page.locator('aside [role=status]')).toContainText('Mission done: Pass a gate.');
  expect((await game.state()).missions).toBe('1');
  await getReady(game);
  await expect(page.locator('.mission-tick')).toHaveCount(0);
  await game.click('Pause');
  await game.advance(900);
  await expect(page.locator('.mission-button')).toHaveCount(3);
  await game.click('Reach the finish 1. First Flight');
  await game.until('[data-phase=ready]');
  await expect(page.locator('.prompt .big')).toHaveText('First Flight');
});

test('a mission that is done in a stage ticks at once, and is kept though the stage is left', async ({
  open,
  page,
  site,
}) => {
  const game = await openAfter({ open, page, site }, 4, '#stage=2');
  const course = journeyCourse(2);
  await game.advance(400);
  await flyStage(game, course, solve(course, 13));
  await expect(page.locator('.mission-tick')).toHaveText('Smash 20 crates');
  await game.settle();
  await game.visit();
  expect((await game.state()).missions).toBe('5');
});

test('in the Nest a mission can be put off or flown, a bird chosen, and an egg asked', async ({
  open,
  page,
  site,
}) => {
  const game = await openAfter({ open, page, site }, 0);
  await game.click('Nest', 'birds');
  await game.click('Later: Pass a gate');
  await expect(page.locator('.mission-button')).toHaveText([/^Fly up/, /^Reach the finish/, /^Pass 3 gates/]);
  await game.click('Peep');
  await expect(buttonNamed(page, 'Peep')).toHaveAttribute('aria-pressed', 'true');
  await game.click('Locked: Beat a friend');
  await expect(page.locator('.clutch .locked')).toHaveText('Beat a friend');
  await game.click('Pass 3 gates Play', 'play');
});

test('each toy moves when it is poked, and a tree that is left alone asks for no frames', async ({
  open,
  page,
  site,
}) => {
  // At night the birds hold still.
  await setDate(page, '2027-01-04T23:00');
  const game = await openAfter({ open, page, site }, MISSIONS.length);
  await game.click('Nest', 'birds');
  const picture = () => page.locator('.tree > canvas').evaluate((canvas) => canvas.toDataURL());
  const toys = page.locator('.tree > button:not([aria-pressed])');
  await expect(toys).toHaveCount(Object.keys(TOYS).length);
  for (const toy of await toys.all()) {
    await game.advance(6500);
    const [frames, still] = [await page.evaluate('stepper.frames'), await picture()];
    await game.advance(2000);
    expect(await page.evaluate('stepper.frames')).toBe(frames);
    await toy.click();
    await game.advance(250);
    expect(await picture()).not.toBe(still);
  }
});
