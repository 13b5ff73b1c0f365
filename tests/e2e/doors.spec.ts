import { expect } from '@playwright/test';
import { solve } from '../../src/game/pilots/solver.ts';
import { buttonNamed, focusedName, middleOf, playThrough, tapAt, test } from '../support/game.ts';
import { courseNamed } from '../support/runs.ts';

test('Party, the Workshop and the Playground open by address', async ({ open, page }) => {
  const game = await open('#mode=party');
  expect((await game.state()).scene).toBe('party');
  for (const name of ['workshop', 'playground']) {
    await page.evaluate((hash) => (location.hash = hash), `#mode=${name}`);
    await game.until(`[data-scene=${name}]`);
  }
});

test('Rush is a choice on Get ready, and the choice holds for the next try', async ({ open, page }) => {
  const game = await open();
  await game.click('Play', 'play');
  await game.click('Rush', 'play');
  await game.fly([0]);
  await game.results();
  await game.click('Play again', 'play');
  await expect(buttonNamed(page, 'Rush')).toHaveAttribute('aria-pressed', 'true');
  expect(Object.keys((await game.save()).recent)).toEqual(['rush@100']);
});

test('at a slower speed the menu says so, and leads back to the best at full speed', async ({
  open,
  page,
}) => {
  const game = await open('', { settings: { speed: 70 } });
  await expect(page.getByText('Speed 70%')).toBeVisible();
  await game.click('Full speed', 'menu');
  await expect(buttonNamed(page, 'Full speed')).toBeHidden();
  expect((await game.settings()).speed).toBe(100);
});

test('a double tap on Play, or on the sky of the menu, starts no run', async ({ open, page }) => {
  const game = await open();
  for (const spot of [await middleOf(buttonNamed(page, 'Play')), { x: 195, y: 380 }]) {
    await tapAt(page, spot);
    await game.advance(220);
    await tapAt(page, spot);
    await game.advance(400);
    expect((await game.state()).phase).toBe('ready');
    await game.click('Menu', 'menu');
  }
});

test('the coach’s words are above the results after a high, a middling and a low crash', async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const game = await open('#course=e2e');
  const climbing = (every) => Array.from({ length: Math.floor(480 / every) }, (_, flap) => flap * every);
  for (const flaps of [climbing(22), climbing(52), climbing(60), solve(courseNamed('e2e'), 1), [0]]) {
    await playThrough(game, flaps);
    await game.until('.advice');
    await game.advance(400);
    const [advice, sheet] = await Promise.all(
      ['.advice', '.results-sheet'].map((part) => page.locator(part).boundingBox()),
    );
    expect([advice.y >= 0, advice.y + advice.height <= sheet.y]).toEqual([true, true]);
    await expect(page.locator('button:not(.new-birds)')).toHaveCount(4);
  }
});

test('after Resume the Flap button has the focus, and the next screen keeps no old announcement', async ({
  open,
  page,
}) => {
  const game = await open();
  await game.click('Play', 'play');
  await game.fly([0]);
  await game.click('Pause');
  await game.advance(900);
  await game.click('Resume');
  expect(await focusedName(page)).toBe('Flap');
  await game.results();
  await expect(page.locator('aside [role=status]')).toContainText('Score 0');
  await game.click('Menu', 'menu');
  await expect(page.locator('aside [role=status]')).toBeEmpty();
});
