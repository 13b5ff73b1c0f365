import { expect } from '@playwright/test';
import { writeLink } from '../../../src/game/link/link.ts';
import { solve } from '../../../src/game/pilots/solver.ts';
import { playThrough, test } from '../../support/game.ts';
import { birdOn, courseNamed } from '../../support/runs.ts';

const course = courseNamed('e2e');

test('score, rank, result and advice are announced, without chatter', async ({ open, page }) => {
  const game = await open(writeLink({ course, birds: [birdOn(course, 2)] }));
  await game.until('[data-scene=flock]');
  await page.locator('aside [role=status]').evaluate((status) => {
    window.said = [];
    new MutationObserver(() => status.textContent && said.push(status.textContent)).observe(status, {
      childList: true,
    });
  });
  await playThrough(game, solve(course, 7));
  expect(await page.evaluate('said')).toEqual([
    'Ready. Flap to start.',
    '2. Tied 1st',
    '3. 1st of 2',
    '5. 1st of 2',
    'You beat Bird 2 7–2. Mission done: Pass a gate. Unlocked Mango.',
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
