import { expect } from '@playwright/test';
import { solve } from '../../../src/game/pilots/solver.ts';
import { draftTitle, focusedName, test } from '../../support/game.ts';
import { courseNamed } from '../../support/runs.ts';

const course = courseNamed('e2e');

async function withGamepads(open, page) {
  await page.addInitScript(() => {
    window.pads = [];
    navigator.getGamepads = () => pads;
  });
  const game = await open('#course=e2e', { hertz: 240 });
  await page.evaluate(() => {
    window.pads = [0, 1].map((index) => ({
      index,
      mapping: 'standard',
      axes: [0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    }));
    dispatchEvent(new Event('gamepadconnected'));
  });
  const hold = (button, pad = 0) =>
    page.evaluate(
      ([b, p]) => {
        pads[p].buttons[b].pressed = true;
        requestAnimationFrame(() => {
          pads[p].buttons[b].pressed = false;
        });
      },
      [button, pad],
    );
  return { game, hold, tap: (...args) => hold(...args).then(() => game.advance(30)) };
}

test('a gamepad plays a run, pauses, and works the menus', async ({ open, page }) => {
  const { game, hold, tap } = await withGamepads(open, page);
  await tap(0);
  await game.until('[data-phase=ready]');
  await tap(9);
  expect((await game.state()).phase).toBe('paused');
  await tap(0);
  await game.fly(solve(course, 5), () => hold(0));
  await game.results();
  expect((await game.state()).score).toBe('5');
  await tap(1);
  await game.until('[data-scene=menu]');
  for (const button of [13, 13]) await tap(button);
  await tap(0);
  await game.until('[data-scene=flocks]');
  await game.advance(400);
  for (const button of [13, 13, 0]) await tap(button);
  await game.until('[data-scene=party]');
  await game.advance(400);
  await tap(0);
  await game.until('[data-phase=flying]');
  await game.advance(300);
  await tap(0, 1);
  await game.until('.round-over');
  await tap(0, 1);
  await game.advance(1000);
  await expect(page.getByRole('heading')).toHaveText('Player 2 wins the round!');
  await page.evaluate(() => pads.splice(0, 1, null));
  await tap(0, 1);
  await game.until('[data-phase=flying]');
  await game.advance(300);
  await tap(0, 1);
  await game.until('.round-over');
  await expect(page.getByRole('heading')).toHaveText('Player 2 wins the round!');
});

test('a D-pad that reports as one axis steers, and a gamepad keeps the screen awake', async ({
  open,
  page,
}) => {
  await page.addInitScript(
    'window.locks = 0; navigator.wakeLock.request = async () => ({ release() {}, id: locks++ })',
  );
  const { game } = await withGamepads(open, page);
  const names = [];
  const [up, right, down, left, atRest] = [-1, -3 / 7, 1 / 7, 5 / 7, 9 / 7];
  for (const direction of [down, right, left, up]) {
    for (const hat of [atRest, direction]) {
      await page.evaluate((value) => (pads[0].axes = [...Array(9).fill(0), value]), hat);
      await game.advance(30);
    }
    names.push(await focusedName(page));
  }
  expect([names, await page.evaluate('locks')]).toEqual([['Journey', 'Daily', 'Journey', 'Play'], 1]);
});

test('after a flight, a gamepad’s first press on each later screen counts', async ({ open, page }) => {
  const { game, hold, tap } = await withGamepads(open, page);
  await tap(0);
  await game.until('[data-phase=ready]');
  await game.advance(400);
  await game.fly([0], () => hold(0));
  await game.results();
  for (const [name, scene] of [
    ['Menu', 'menu'],
    ['Nest', 'birds'],
    ['Menu', 'menu'],
  ]) {
    await page.getByRole('button', { name, exact: true }).focus();
    await tap(0);
    await game.until(`[data-scene=${scene}]`);
    await game.advance(name === 'Menu' ? 1500 : 400);
  }
});

test('a gamepad edits a stage, and finds the way out of each tray and of a try', async ({ open, page }) => {
  const { game, tap } = await withGamepads(open, page);
  const [A, B, UP, DOWN, RIGHT] = [0, 1, 12, 13, 15];
  const reach = async (name) => {
    await game.advance(500);
    for (let steps = 0; (await focusedName(page)) !== name; steps++) {
      expect(steps, name).toBeLessThan(60);
      // On a slider or a list, right adjusts it.
      await tap((await page.locator(':is(select, [type=range]):focus').count()) ? DOWN : RIGHT);
    }
  };
  const pick = async (name, until = 'main') => {
    await reach(name);
    await tap(A);
    await game.until(until);
  };
  await game.click('Workshop', 'workshop');
  await pick('New stage', '.editor');
  await pick('Next gate higher');
  await pick('Done');
  await pick('Stage');
  await reach('Fly to send');
  await tap(UP);
  await pick('Setting: Pipes', '.tuning');
  await pick('Numbers');
  await reach('Done');
  await tap(UP);
  expect(await focusedName(page)).toBe('Gap');
  await tap(RIGHT);
  await expect(page.locator('.scale')).toHaveText('166');
  await pick('Done');
  await pick('Add', '.parts');
  await pick('Pieces');
  await pick('Ball');
  const title = await draftTitle(page);
  await pick(`${title}: title and land`, '.details');
  await pick('Done');
  await pick('Try from gate 2', '[data-phase=ready]');
  await pick('Edit', '.editor');
  // Straight after a flight, Back is taken for a late flap.
  await game.advance(900);
  await tap(B);
  await game.until('.new-stage');
  await expect(page.locator('.panel bdi')).toHaveText(title);
});

test('a pad’s focus shows after a mouse click, even where the browser would hide it', async ({
  open,
  page,
}) => {
  const { game, tap } = await withGamepads(open, page);
  await game.click('Settings', 'settings');
  await tap(13);
  expect(await page.evaluate(() => getComputedStyle(document.activeElement).outlineWidth)).toBe('3px');
});

test('on a pad of an unknown layout, every button is the main one', async ({ open, page }) => {
  const { game, tap } = await withGamepads(open, page);
  await page.evaluate(() => (pads[0].mapping = ''));
  await tap(1);
  await game.until('[data-phase=ready]');
  await game.advance(400);
  await tap(9);
  expect((await game.state()).phase).toBe('flying');
});
