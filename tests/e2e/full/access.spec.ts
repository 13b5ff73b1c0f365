import { expect } from '@playwright/test';
import { writeLink } from '../../../src/game/link/link.ts';
import { migration } from '../../../src/game/modes/migration.ts';
import { solve } from '../../../src/game/pilots/solver.ts';
import { gateDistance } from '../../../src/game/rules/gates.ts';
import { crashAndWait, flyStage, listen, playThrough, test } from '../../support/game.ts';
import { birdOn, courseNamed, goingForEggs } from '../../support/runs.ts';

const course = courseNamed('e2e');

test('score, rank, result and advice are announced, without chatter', async ({ open, page }) => {
  const game = await open(writeLink({ course, birds: [birdOn(course, 2)] }));
  await game.until('[data-scene=flock]');
  const heard = await listen(page);
  await playThrough(game, solve(course, 7));
  expect(await heard()).toEqual([
    'Ready. Flap to start.',
    '2. Tied 1st',
    '3. 1st of 2',
    '5. 1st of 2',
    'You beat Bird 2 7–2. Mission done: Pass a gate. Unlocked Mango.',
  ]);
});

for (const [name, address, cost] of [
  ['a stage', '#stage=1', '1 crash'],
  ['a Daily', '#mode=daily', '1 crash'],
  ['a Migration', '#mode=migration&course=look', '2 birds left'],
])
  test(`after a crash on ${name}, the cost, the advice and the wait are announced`, async ({
    open,
    page,
  }) => {
    const game = await open(address);
    await game.until('[data-phase=ready]');
    await game.advance(400);
    await game.press('Space');
    await crashAndWait(game);
    await game.advance(400);
    await expect(page.locator('aside [role=status]')).toHaveText(
      new RegExp(`^${cost}\\. [^.]+\\. Flap to go on\\.$`),
    );
  });

test('a Migration’s birds are counted in one way, when one hatches and when one is lost', async ({
  open,
  page,
}) => {
  const game = await open('#mode=migration&course=look');
  await game.until('[data-phase=ready]');
  await game.advance(400);
  const heard = await listen(page);
  await game.fly(goingForEggs(courseNamed('look', migration), 8));
  await crashAndWait(game);
  await game.advance(400);
  expect((await heard()).join(' ').match(/\d+ (birds left|followers)/g)).toEqual([
    '4 birds left',
    '3 birds left',
  ]);
});

test('a Migration’s giant is named as it arrives', async ({ open, page }) => {
  const flyway = courseNamed('~2.giant', migration);
  const { shift, layout } = flyway.terrain.sectionAt(gateDistance(flyway.terrain.leg(0).to - 6));
  const gate = shift + layout.pieces.find(({ kind }) => kind === 'fight').gate;
  const game = await open(`#mode=migration&course=${flyway.name}`);
  await game.until('[data-phase=ready]');
  await game.advance(400);
  const heard = await listen(page);
  await flyStage(game, flyway, solve(flyway, gate + 3));
  expect((await heard()).filter((text) => /weak spot/.test(text))).toEqual([
    expect.stringMatching(/^(Crane|Whale|Worm|Avalanche|Hawk)! /),
  ]);
});

for (const haptics of [true, false]) {
  test(`a crash buzzes only with haptics on (${haptics})`, async ({ open, page }) => {
    await page.addInitScript('window.buzzes = 0; navigator.vibrate = () => buzzes++');
    await playThrough(await open('', { settings: { haptics } }), [0]);
    expect(await page.evaluate('buzzes')).toBe(Number(haptics));
  });
}

test('a finger on a menu that overflows scrolls it rather than starting a run', async ({ open, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const game = await open();
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  await page.touchscreen.tap(3, 400);
  await game.advance(500);
  expect((await game.state()).scene).toBe('menu');
});
