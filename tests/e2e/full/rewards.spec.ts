import { expect } from '@playwright/test';
import { solve } from '../../../src/game/pilots/solver.ts';
import { eggsWaiting } from '../../../src/game/progress/news.ts';
import {
  buttonNamed,
  crashAndWait,
  getReady,
  openCalendar,
  playThrough,
  saveWith,
  setDate,
  test,
} from '../../support/game.ts';
import { courseNamed, flown } from '../../support/runs.ts';

const course = courseNamed('e2e');
const INTO_A_PIPE = Array.from({ length: 15 }, (_, i) => i * 30);

/** The text of whatever stands over the player's bird. */
const overTheBird = (page) =>
  page.evaluate(() => {
    const bird = document.querySelector('canvas.player').getBoundingClientRect();
    return [...document.querySelectorAll('main :is(h1, .panel, p, button):not(.spoken)')]
      .filter((each) => {
        const { left, right, top, bottom } = each.getBoundingClientRect();
        return left < bird.right && right > bird.left && top < bird.bottom - 8 && bottom > bird.top;
      })
      .map(({ textContent }) => textContent);
  });

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [844, 390],
  [1440, 900],
]) {
  test(`at ${width} × ${height}, nothing covers the bird: ready, crashed or in practice`, async ({
    open,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const game = await open('#course=e2e');
    for (const flaps of [[0], INTO_A_PIPE, solve(course, 44)]) {
      await getReady(game);
      expect(await overTheBird(page)).toEqual([]);
      await game.fly(flaps);
      await game.results();
      await expect(page.locator('canvas.player').first()).toBeInViewport({ ratio: 1 });
      expect(await overTheBird(page)).toEqual([]);
    }
    await expect(page.getByRole('heading')).toHaveText(/^New best!/);
    await expect(page.locator('.new-birds')).toBeVisible();
    await game.click('Replay', 'replay');
    await game.click('Practice', 'play');
    expect(await overTheBird(page)).toEqual([]);
  });
}

test('an egg outlasts a quick retry and a reload, hatches once, and its button flies the bird', async ({
  open,
  page,
}) => {
  const game = await open('#course=e2e');
  await getReady(game);
  await game.fly(solve(course, 10));
  await game.until('[data-phase=crashing]');
  await game.advance(650);
  await getReady(game);
  await expect(page.getByText('An egg is hatching')).toBeVisible();
  await expect.poll(async () => eggsWaiting(await game.save()).map(({ id }) => id)).toEqual(['ruby', 'peep']);
  await game.visit();
  await game.until('[aria-label="A new bird is waiting"]');
  await playThrough(game, [0]);
  await game.click('Fly Ruby', 'play');
  await expect.poll(async () => (await game.settings()).look).toBe(1);
  await game.fly([0]);
  await game.results();
  await expect(buttonNamed(page, 'Fly Ruby')).toBeHidden();
});

test('after five scores under 2, a slower flight is offered once', async ({ open, page }) => {
  const game = await open();
  const offers = [];
  for (let run = 0; run < 6; run++) {
    await playThrough(game, [0]);
    offers.push(await buttonNamed(page, 'Fly slower').count());
    await game.advance(500);
  }
  expect(offers).toEqual([0, 0, 0, 0, 1, 0]);
});

test('the offer slows the very next flight', async ({ open, page }) => {
  const game = await open();
  for (let run = 0; run < 5; run++) await playThrough(game, [0]);
  await game.click('Fly slower', 'play');
  await expect.poll(async () => (await game.settings()).speed).toBe(70);
  await game.fly([0]);
  await game.results();
  await expect(page.locator('.notes')).toHaveText('Speed 70%');
});

test('the menu shows the best, the streak, and whether the Daily waits', async ({ open, page }) => {
  await setDate(page, '2027-01-02T12:00Z');
  const game = await open('', { save: saveWith({}, { empty: false }) });
  const badges = () => page.locator('.badge').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  await game.advance(100);
  await expect(page.getByText('Best 23')).toBeVisible();
  expect(await badges()).toEqual(['Today’s Daily is waiting', 'Streak: 1 day', 'Ana is waiting for you']);
  await openCalendar(game);
  await getReady(game);
  await game.press('Space');
  await crashAndWait(game);
  await game.click('Menu', 'menu');
  expect(await badges()).toEqual(['Today’s Daily is waiting', 'Streak: 2 days', 'Ana is waiting for you']);
  await expect(page.locator('.daily .badge.waiting')).toHaveText('0/20');
});

test('the pictures that come late move nothing on the menu', async ({ page, site }) => {
  await page.addInitScript(`window.shifted = 0;
    new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shifted += value)))
      .observe({ type: 'layout-shift' })`);
  await page.goto(site.url);
  await page.locator('.badge').waitFor();
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  expect(await page.evaluate('shifted')).toBeLessThan(0.001);
});

test('a party remembers its players, spreads its birds, and shows keys only without touch', async ({
  open,
  page,
  newProfile,
}) => {
  const game = await open();
  await game.click('Friends', 'flocks');
  await game.click('Party', 'party');
  await game.click('4');
  await expect(page.getByText('key A')).toBeHidden();
  await expect.poll(async () => (await game.settings())?.partyPlayers).toBe(4);
  await game.visit();
  await game.click('Friends', 'flocks');
  await game.click('Party', 'party');
  await game.click('Play', 'party-round');
  const places = () =>
    page.locator('canvas.player').evaluateAll((all) =>
      all.map((each) => {
        const { left, width } = each.getBoundingClientRect();
        return left + width / 2;
      }),
    );
  const waiting = await places();
  expect(waiting.slice(1).map((x, seat) => x - waiting[seat] > 36)).toEqual([true, true, true]);
  await game.until('[data-phase=flying]');
  await game.advance(100);
  expect((await places()).map((x, seat) => Math.abs(x - waiting[seat]) < 4)).toEqual([
    true,
    true,
    true,
    true,
  ]);

  const desktop = await open('', { on: await newProfile({ hasTouch: false }) });
  await desktop.click('Friends', 'flocks');
  await desktop.click('Party', 'party');
  await expect(desktop.page.getByText('key A')).toBeVisible();
});

test('a bird hatches on a device that draws only 20 frames a second', async ({ open, page }) => {
  await playThrough(await open('#course=e2e', { hertz: 20 }), solve(course, 10));
  await expect(buttonNamed(page, 'Fly Ruby')).toBeVisible();
});

test('an offer that was tapped away unseen comes again, on a fixed course too, and outlasts Replay', async ({
  open,
  page,
}) => {
  const game = await open('#course=e2e');
  for (let run = 0; run < 5; run++) {
    await getReady(game);
    await game.fly([0]);
    await game.until(run < 4 ? '.results' : '.offer');
  }
  await playThrough(game, [0]);
  await game.advance(1000);
  await game.click('Replay', 'replay');
  await game.click('Back', 'game-over');
  await expect(buttonNamed(page, 'Fly slower')).toBeVisible();
});

test('once a bird has been seen to hatch, its button gives Replay back', async ({ open, page }) => {
  const game = await open('#course=e2e');
  await playThrough(game, solve(course, 10));
  await game.advance(2000);
  await game.click('Share', 'share');
  await game.click('Back', 'game-over');
  await expect(buttonNamed(page, 'Replay')).toBeVisible();
});

test('the results cover neither the coach’s word nor the point of a crash, at any height', async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const game = await open('#course=h209');
  for (const beat of [22, 55, 60, 63, 66, 70, 75]) {
    await getReady(game);
    await game.fly(
      flown(
        courseNamed('h209'),
        Array.from({ length: 40 }, (_, i) => i * beat),
      ).flaps,
    );
    await game.until('[data-phase=crashing]');
    const crash = await page.locator('canvas.player').first().boundingBox();
    await game.results();
    const [sheet, stage, advice] = await Promise.all(
      ['.results-sheet', '#stage', '.advice'].map((part) => page.locator(part).boundingBox()),
    );
    for (const { y, height } of [{ ...crash, y: crash.y + stage.y }, advice])
      expect(y + height, `${beat}`).toBeLessThan(sheet.y + 8);
  }
});
