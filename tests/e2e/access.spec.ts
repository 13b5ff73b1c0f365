import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { writeLink } from '../../src/game/link/link.ts';
import { solve } from '../../src/game/solver.ts';
import { getReady, playThrough, test } from '../support/game.ts';
import { birdOn, courseNamed } from '../support/runs.ts';
import { tour } from '../support/tour.ts';

const course = courseNamed('e2e');

for (const contrast of ['no-preference', 'more']) {
  test(`axe finds nothing on any screen (contrast: ${contrast})`, async ({ open, page }) => {
    await page.emulateMedia({ contrast });
    await tour(await open(), async (name) => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          name,
        )
        .toEqual([]);
    });
  });
}

test('score, rank, result and advice are announced, without chatter', async ({ open, page }) => {
  const game = await open(writeLink({ course, birds: [birdOn(course, 2)] }));
  await game.until('[data-scene=flock]');
  await page.locator('aside [role=status]').evaluate((status) => {
    window.said = [];
    new MutationObserver(() => said.push(status.textContent)).observe(status, { childList: true });
  });
  await playThrough(game, solve(course, 7));
  expect(await page.evaluate('said')).toEqual([
    'Ready. Flap to start.',
    '3. Rank 1 of 2',
    '5. Rank 1 of 2',
    expect.stringMatching(/^Score 7\. New best\..* Rank 1 of 2\..*flap/i),
  ]);
});

test('one switch turns scanning on, reaches every item, changes a setting and plays a run', async ({
  open,
  page,
}) => {
  const game = await open('#course=e2e');
  const focused = () =>
    page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  const pick = async (name, scene) => {
    for (let steps = 0; (await focused()) !== name; steps++) {
      expect(steps, name).toBeLessThan(120);
      await game.advance(500);
    }
    await page.keyboard.press('Space');
    await game.until(`[data-scene=${scene}]`);
  };
  await page.keyboard.down('Space');
  await game.advance(3100);
  await page.keyboard.up('Space');
  await expect(page.getByRole('alert')).toContainText('scanning is on');
  await pick('OK', 'play');
  await pick('Resume', 'play');
  await game.fly(solve(course, 3));
  await game.results();
  expect((await game.state()).score).toBe('3');
  await pick('Menu', 'menu');
  const seen = new Set();
  for (let step = 0; step < 12; step++) await game.advance(1500).then(async () => seen.add(await focused()));
  expect(seen.size).toBe(await page.getByRole('button').count());
  await pick('Settings', 'settings');
  await pick('Game speed', 'settings');
  await expect.poll(async () => (await game.save()).settings.speed).toBe(50);
});

async function withGamepads(open, page) {
  await page.addInitScript(() => {
    window.pads = [];
    navigator.getGamepads = () => pads;
  });
  const game = await open('#course=e2e', { hertz: 240 });
  await page.evaluate(() => {
    window.pads = [0, 1].map((index) => ({
      index,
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
  for (let i = 0; i < 3; i++) await tap(13);
  await tap(0);
  await game.until('[data-scene=party]');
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

test('keys can be rebound, and a clash is explained', async ({ open, page }) => {
  const game = await open();
  await game.click('Settings', 'settings');
  await game.click('Flap key 3: W');
  await page.keyboard.press('p');
  await expect(page.getByRole('alert')).toContainText('P is already a Pause key');
  await game.click('OK');
  await game.click('Flap key 3: W');
  await page.keyboard.press('j');
  await game.click('Menu', 'menu');
  await getReady(game);
  await page.keyboard.press('w');
  expect((await game.state()).phase).toBe('ready');
  await page.keyboard.press('j');
  expect((await game.state()).phase).toBe('flying');
});

test('the hint names Space only while Space flaps', async ({ browser, open }) => {
  const page = await browser.newPage({ hasTouch: false, isMobile: false });
  const game = await open('', { on: page, settings: { flapKeys: ['KeyJ', 'ArrowUp', 'KeyW'] } });
  await game.click('Play', 'play');
  await expect(page.getByText('Your key or click to flap')).toBeVisible();
  await page.close();
});

for (const haptics of [true, false]) {
  test(`a crash buzzes only with haptics on (${haptics})`, async ({ open, page }) => {
    await page.addInitScript('window.buzzes = 0; navigator.vibrate = () => buzzes++');
    await playThrough(await open('', { settings: { haptics } }), [0]);
    expect(await page.evaluate('buzzes')).toBe(Number(haptics));
  });
}

test('holding a key in a toy does not turn scanning on', async ({ open, page }) => {
  const game = await open();
  await game.click('Playground', 'playground');
  await page.getByRole('application').focus();
  await page.keyboard.down('Space');
  await game.advance(3500);
  await page.keyboard.up('Space');
  expect((await game.state()).scanning).toBeUndefined();
});

test('a finger on a menu that overflows scrolls it rather than starting a run', async ({ open, page }) => {
  const game = await open();
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  await page.touchscreen.tap(3, 400);
  await game.advance(500);
  expect((await game.state()).scene).toBe('menu');
});
