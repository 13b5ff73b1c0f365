/** A Daily is one attempt, whatever the speed, tab or way of leaving. */

import { expect } from '@playwright/test';
import { saveIn, storageScript } from '../../../scripts/support/stepped-page.ts';
import { judge } from '../../../src/game/flight/judge.ts';
import { readLink } from '../../../src/game/link/link.ts';
import { gateDistance } from '../../../src/game/rules/gates.ts';
import { restartPoint } from '../../../src/game/rules/restart-point.ts';
import {
  buttonNamed,
  crashAndWait,
  flyStage,
  getReady,
  headingOf,
  openCalendar,
  setDate,
  sharedLink,
  test,
} from '../../support/game.ts';
import { dailyAt, fixture } from '../../support/runs.ts';
import { flapsFrom } from '../../support/stages.ts';

const course = dailyAt('2027-03-10');
const wayFrom = (gates) => flapsFrom(restartPoint(course, gates));
const prompt = (page) => page.locator('.prompt');

test.beforeEach(({ context }) => setDate(context, '2027-03-10T12:00'));

async function takeUp(game) {
  await game.until('[data-scene=daily], [data-phase=ready]');
  await ((await game.state()).scene === 'daily' ? getReady(game) : game.advance(400));
  return game;
}

async function crashTimes(game, times) {
  for (let crashes = 0; crashes < times; crashes++) {
    await game.press('Space');
    await crashAndWait(game);
  }
}

test('it goes on at another speed with its crashes, marked with the slowest', async ({ open, page }) => {
  const game = await takeUp(await open('#mode=daily'));
  await crashTimes(game, 3);
  await game.click('Menu', 'menu');
  const goOnAt = async (speed) => {
    await game.click('Settings', 'settings');
    await page.getByRole('slider', { name: 'Game speed' }).fill(speed);
    await game.click('Menu', 'menu');
    await openCalendar(game);
    await getReady(game);
  };
  await goOnAt('90');
  expect((await game.state()).crashes).toBe('3');
  await crashTimes(game, 1);
  await game.click('Menu', 'menu');
  await goOnAt('100');
  await flyStage(game, course, wayFrom(0));
  await game.results();
  expect(await headingOf(page)).toBe('Daily 69: Thermals 4 crashes');
  await expect(page.locator('.results-sheet')).toContainText('Speed 90%');
});

test('a paused tab takes up the crashes of another, and earns no crown', async ({ open, page, context }) => {
  const first = await takeUp(await open('#mode=daily'));
  await flyStage(
    first,
    course,
    wayFrom(0).filter((tick) => tick < gateDistance(18) + 40),
  );
  await first.until('[data-score="19"]');
  await first.press('p');
  await first.settle();
  const second = await takeUp(await open('#mode=daily', { on: await context.newPage() }));
  await expect(prompt(second.page)).toContainText('Going on from gate 19 · no crashesLeaving cost no crash');
  await crashTimes(second, 3);
  await second.settle();

  await first.until('[data-crashes="3"][data-phase=ready]');
  await flyStage(first, course, wayFrom(19));
  await first.results();
  expect(await headingOf(page)).toBe('Daily 69: Thermals 3 crashes');
});

test('a reload 60 ms before a certain crash is charged, and the next visit says so', async ({
  open,
  page,
}) => {
  const game = await takeUp(await open('#mode=daily'));
  const wall = course.stage.gates.findIndex(({ shape }) => !shape || shape === 'above');
  const climbing = Array.from({ length: Math.ceil((gateDistance(wall) - 50) / 30) }, (_, flap) => 30 * flap);
  await flyStage(game, course, climbing);
  await game.advance((judge(course, climbing).ticks - climbing.at(-1)) / 0.12 - 60);
  expect(await game.state()).toMatchObject({ phase: 'flying', crashes: '0' });
  await game.visit();
  await takeUp(game);
  expect((await game.state()).crashes).toBe('1');
  await expect(prompt(page)).toContainText(' · 1 crashThe crash that was coming counts');
});

test('a finished Daily can be seen and shared again, and a clean second flight is not crowned', async ({
  open,
  page,
}) => {
  const game = await takeUp(await open('#mode=daily'));
  await crashTimes(game, 1);
  for (const heading of ['1 crash', 'No crash']) {
    await flyStage(game, course, wayFrom(0));
    await game.results();
    expect(await headingOf(page)).toBe(`Daily 69: Thermals ${heading}`);
    await game.click('Calendar', 'daily');
    await getReady(game);
  }
  await game.visit();
  await game.click('Results', 'game-over');
  expect(await headingOf(page)).toBe('Daily 69: Thermals 1 crash');
  expect(judge(course, readLink(await sharedLink(game)).birds[0].flaps)).toMatchObject({
    crashes: 1,
    finished: true,
  });
});

test('what 30c84be stored opens whole, and of its attempts at two speeds the further goes on', async ({
  open,
  page,
  site,
}) => {
  const { stored } = JSON.parse(fixture('release-30c84be.json'));
  await setDate(page, '2027-01-02T13:00');
  await page.goto(`${site.url}icon-192.png`);
  await page.evaluate(
    storageScript({ ...stored, 'flappy-flock 2 record choices speed': { value: 90, at: 2e12 } }),
  );
  const game = await takeUp(await open('#mode=daily'));
  expect(await game.state()).toMatchObject({ score: '6', crashes: '1' });
  expect({ ...(await game.save()), choices: {}, dailies: {} }).toEqual({ ...saveIn(stored), choices: {} });
});

test('what 9ae43b4 stored opens whole: its crown and streak stay, its attempt goes on, and its friend is raced', async ({
  open,
  page,
  site,
}) => {
  const { stored, links } = JSON.parse(fixture('release-9ae43b4.json'));
  await setDate(page, '2027-01-05T13:00');
  await page.goto(`${site.url}icon-192.png`);
  await page.evaluate(storageScript(stored));
  const game = await open();
  await openCalendar(game);
  await expect(page.getByText('Streak: 2 days')).toBeVisible();
  await expect(buttonNamed(page, '4 January 2027: finished with no crashes, flown on the day')).toBeVisible();
  expect({ ...(await game.save()), dailies: {} }).toEqual(saveIn(stored));
  await game.visit(`${site.url}?again${links.find(({ course: name }) => name === '2027-01-05').fragment}`);
  await getReady(game);
  expect(await game.state()).toMatchObject({ score: '4', crashes: '1' });
});
