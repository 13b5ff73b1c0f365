import { expect } from '@playwright/test';
import { judge } from '../../src/game/flight/judge.ts';
import { readLink, writeLink } from '../../src/game/link/link.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { daily20, daily30 } from '../../src/game/retired-dailies/modes.ts';
import { restartPoint } from '../../src/game/rules/restart-point.ts';
import {
  buttonNamed,
  crashAndWait,
  flyStage,
  focusedName,
  getReady,
  headingOf,
  openCalendar,
  playThrough,
  saveWith,
  setDate,
  test,
} from '../support/game.ts';
import { birdOn, courseNamed, crashOnFinishLine, dailyAt } from '../support/runs.ts';
import { finishedAfter, flapsFrom } from '../support/stages.ts';

const NOON = '2027-03-10T12:00:00+13:00';
const course = dailyAt('2027-03-10');
const wayFrom = (gates, on = course) => flapsFrom(restartPoint(on, gates));

async function tryOnce(game) {
  await getReady(game);
  await game.press('Space');
  await crashAndWait(game);
}

async function finish(game, on = course) {
  await flyStage(game, on, wayFrom(0, on));
  await game.results();
}

async function openDailyAt(open, page, iso, options) {
  await setDate(page, iso);
  const game = await open('', options);
  await openCalendar(game);
  return game;
}

test.use({ timezoneId: 'Pacific/Auckland' });

test('a Daily counts crashes, resumes after a reload, and shares as text', async ({
  open,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const game = await openDailyAt(open, page, '2027-03-10T23:59:00+13:00');
  await expect(page.getByText('Daily 69: Thermals')).toBeVisible();
  await tryOnce(game);
  await flyStage(
    game,
    course,
    wayFrom(0).filter((tick) => tick < 1000),
  );
  await crashAndWait(game);
  const { score } = await game.state();
  expect(Number(score)).toBeGreaterThan(3);
  await expect.poll(async () => Object.values((await game.save()).dailies)[0].crashes).toBe(2);
  await game.visit();
  await openCalendar(game);
  await expect(page.getByText(`Today: furthest gate ${score} of 20`)).toBeVisible();
  await getReady(game);
  expect(await game.state()).toMatchObject({ score, crashes: '2' });
  await flyStage(game, course, wayFrom(Number(score)));
  await game.results();
  expect([await headingOf(page), (await game.state()).crashes]).toEqual([
    'Daily 69: Thermals 2 crashes',
    '2',
  ]);
  await expect(page.locator('.results-sheet')).toHaveText(
    /\d\/51 dayMonTue2ThuFriSatSun.*Bounce House, in 0h\s1m/,
  );
  await expect(page.getByRole('img', { name: 'This week: 1 of 7 finished, 0 crowned' })).toBeVisible();
  await game.click('Share', 'share');
  await game.fill('Ana');
  await game.click('Copy link');
  const text = await page.evaluate(() => navigator.clipboard.readText());
  const squares = Array.from({ length: 20 }, (_, gate) => ([0, Number(score)].includes(gate) ? '🔶' : '🟩'));
  expect(text.split('\n').slice(0, 5)).toEqual([
    'Flappy Flock Daily 69: Thermals',
    squares.slice(0, 10).join(''),
    squares.slice(10).join(''),
    expect.stringMatching(/^(🌱)* ?\d\/5$/u),
    'Ana: 2 crashes · 🔥 1 day in a row',
  ]);
  expect(judge(course, readLink(text).birds[0].flaps)).toMatchObject({ crashes: 2, finished: true });

  await page.evaluate('wallClock += 120_000');
  await game.click('Back', 'game-over');
  await game.click('Menu', 'menu');
  await openCalendar(game);
  await expect(page.getByText('Today: not flown yet')).toBeVisible();

  await expect(buttonNamed(page, '10 March 2027: finished with 2 crashes, flown on the day')).toBeVisible();
});

test('the first finish stands, and one with no crash is crowned', async ({ open, page }) => {
  const game = await openDailyAt(open, page, NOON);
  await tryOnce(game);
  await finish(game);
  expect(await focusedName(page)).toBe('Share');
  await game.click('Calendar', 'daily');
  await getReady(game);
  await expect(page.locator('main').getByText('Your first finish stands')).toBeVisible();
  await finish(game);
  await expect(
    page.locator('main').getByText('Your first finish stands, and is shared: 1 crash'),
  ).toBeVisible();
  await game.click('Share', 'share');
  await expect(page.getByText('This is your first finish')).toBeVisible();
  await game.click('Back', 'game-over');
  await game.click('Menu', 'menu');
  await expect(page.getByRole('img', { name: 'Today’s Daily is flown' })).toBeVisible();
  await openCalendar(game);
  await expect(page.getByText('Today: finished with 1 crash')).toBeVisible();
  await game.click('9 March 2027: not flown yet', 'play');
  await expect(page.locator('.prompt')).toContainText('Not today’s Daily');
  await finish(game, dailyAt('2027-03-09'));
  expect(await headingOf(page)).toBe('Daily 68: Beach Day Crowned!');
  await expect(page.locator('h1 .with-crown, .week > .with-crown')).toHaveCount(2);
  await game.click('Calendar', 'daily');
  await expect(
    buttonNamed(page, '9 March 2027: finished with no crashes').locator('.with-crown'),
  ).toBeVisible();
  await expect(page.getByText('Streak: 1 day')).toBeVisible();
});

test('friends rank by crashes', async ({ open, page }) => {
  await setDate(page, NOON);
  const friend = (name, crashes) => ({
    ...birdOn(courseNamed('any'), crashes),
    name,
    flaps: finishedAfter(course, crashes).inputs,
  });
  const game = await open(writeLink({ course, birds: [friend('Ana', 5), friend('Maya', 2)] }));
  expect(await headingOf(page, 2)).toMatch(/^Beat Maya’s 2 crashes Seeds \d\/5$/);
  await tryOnce(game);
  await expect(page.locator('canvas.ghost')).toHaveCount(2);
  await finish(game);
  expect(await headingOf(page)).toBe('You beat Maya 1 crash Maya had 2 crashes');
  await expect(page.locator('.duel')).toContainText('1st of 3');
});

test('a 30-gate Daily still opens by link, as another version, where a clear beats a crash on the finish line’s own tick', async ({
  open,
  page,
}) => {
  const old = courseNamed('2027-03-10', daily30);
  await setDate(page, NOON);
  const game = await open(writeLink({ course: old, birds: [birdOn(old, 30)] }));
  await playThrough(game, crashOnFinishLine(old));
  expect((await game.state()).best).toBe('29');
  await playThrough(game, solve(old, 30));
  expect((await game.state()).best).toBe('30');
  await game.click('Menu', 'menu');
  await openCalendar(game);
  await expect(buttonNamed(page, '10 March 2027: not flown yet')).toBeVisible();
});

test('the Daily’s screen, left open for two nights, shows today and the true streak', async ({
  open,
  page,
}) => {
  const game = await openDailyAt(open, page, '2027-03-10T20:00:00+13:00');
  await tryOnce(game);
  await game.click('Menu', 'menu');
  await openCalendar(game);
  await expect(page.getByText('Today: furthest gate 0')).toBeVisible();
  await buttonNamed(page, 'Previous month').focus();
  await page.evaluate('wallClock += 36 * 3_600_000');
  await game.until('[aria-current][aria-label^="12 March"]');
  await expect(page.getByText('Today: not flown yet')).toBeVisible();
  await expect(page.getByText('Any try starts a streak')).toBeVisible();
  await expect(buttonNamed(page, 'Previous month')).toBeFocused();
});

test('a Daily’s ready screen, left open overnight, flies today’s course', async ({ open, page }) => {
  const game = await openDailyAt(open, page, '2027-03-10T20:00:00+13:00');
  await getReady(game);
  // The press comes before any timer can, as when a phone wakes.
  await page.evaluate(() => {
    wallClock += 12 * 3_600_000;
    for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'Space' }));
  });
  await game.advance(50);
  await game.settle();
  await game.advance(50);
  await finish(game, dailyAt('2027-03-11'));
  expect(Object.keys((await game.save()).days)).toEqual(['2027-03-11']);
});

test('a Daily flown at another speed shows as flown', async ({ open, page }) => {
  await openDailyAt(open, page, '2027-01-01T20:00:00+13:00', {
    save: saveWith({ speed: 90 }, { empty: false }),
  });
  await expect(page.getByText('Today: furthest gate 14 of 30')).toBeVisible();
});

test('a Daily flown with the clock ahead is no streak, and opens no day before it', async ({
  open,
  page,
}) => {
  await openDailyAt(open, page, '2026-06-10T12:00:00+12:00', { save: saveWith({}, { empty: false }) });
  await expect(page.getByText('Any try starts a streak')).toBeVisible();
  await expect(buttonNamed(page, '11 June 2026: not flown yet')).toBeDisabled();
});

test('taps that run on past the finish line do not skip the results', async ({ open, page }) => {
  const game = await openDailyAt(open, page, NOON);
  await getReady(game);
  await flyStage(game, course, wayFrom(0));
  await game.until('[data-phase=crashing]');
  do await game.advance(540).then(() => page.keyboard.press('Space'));
  while ((await game.state()).scene === 'play');
  await game.advance(540);
  expect(await headingOf(page)).toContain('Crowned!');
  await game.advance(300);
  await game.press('Space');
  await game.until('[data-scene=share]');
});

test('an address with a date opens that date’s own Daily, and an earlier kind of it takes nothing', async ({
  open,
  page,
}) => {
  await setDate(page, NOON);
  const game = await open('#mode=daily20&course=2027-03-10');
  await expect(page.locator('.prompt')).toContainText('Daily 69: Thermals (another version)Not your Daily');
  await expect(page.locator('.prompt')).not.toContainText('the same for all');
  await game.advance(400);
  await finish(game, courseNamed('2027-03-10', daily20));
  expect([await headingOf(page), await game.save()]).toEqual([
    'Daily 69: Thermals (another version) Flawless!',
    expect.objectContaining({ days: {}, dailies: {} }),
  ]);
  await page.evaluate("location.hash = '#mode=daily&course=2027-03-10'");
  await game.until('[data-phase=ready]');
  await expect(page.locator('.prompt')).toContainText('20 gates, the same for all');
});

test('a day flown at another speed keeps its crown on the calendar, and is shared with its own streak', async ({
  open,
  page,
}) => {
  const game = await openDailyAt(open, page, '2027-03-09T12:00:00+13:00');
  await getReady(game);
  await finish(game, dailyAt('2027-03-09'));
  await game.click('Menu', 'menu');
  await game.click('Settings', 'settings');
  await page.getByRole('slider', { name: 'Game speed' }).fill('70');
  await game.click('Menu', 'menu');
  await page.evaluate('wallClock += 86_400_000');
  await openCalendar(game);
  await tryOnce(game);
  await game.click('Menu', 'menu');
  await openCalendar(game);
  await expect(page.getByText('Streak: 2 days')).toBeVisible();
  const day = '9 March 2027: finished with no crashes, flown on the day';
  await expect(buttonNamed(page, day).locator('.with-crown')).toBeVisible();
  await game.click(day, 'game-over');
  await game.click('Share', 'share');
  await expect(page.locator('canvas.picture')).toHaveAccessibleName(/🔥 1 day in a row/);
});
