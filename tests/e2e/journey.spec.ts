import { expect } from '@playwright/test';
import { writeLink } from '../../src/game/link/link.ts';
import { journeyCourse } from '../../src/game/modes/journey.ts';
import { rush } from '../../src/game/modes/rush.ts';
import { solve, solvePerfectly } from '../../src/game/pilots/solver.ts';
import { gateDistance } from '../../src/game/rules/gates.ts';
import { restartPoint } from '../../src/game/rules/restart-point.ts';
import { STAGES } from '../../src/game/stages/journey/index.ts';
import {
  buttonNamed,
  crashAndWait,
  flyStage,
  focusedName,
  getReady,
  headingOf,
  pixelsOf,
  playThrough,
  RIGGED_COURSE,
  rigRandom,
  test,
} from '../support/game.ts';
import { birdOn, courseNamed } from '../support/runs.ts';
import { finishedAfter, flapsFrom } from '../support/stages.ts';

const first = journeyCourse(1);

async function openStage(open, number, options) {
  const game = await open(`#stage=${number}`, options);
  await game.until('[data-phase=ready]');
  return game;
}

test('a crash goes back to the last gate within 0.6 s, keeps its seeds, and is coached', async ({
  open,
  page,
}) => {
  const game = await openStage(open, 1);
  await flyStage(
    game,
    first,
    solvePerfectly(first).filter((tick) => tick < gateDistance(3)),
  );
  while ((await game.state()).phase !== 'crashing') await game.advance(17);
  await game.advance(580);
  expect(await game.state()).toMatchObject({ phase: 'ready', score: '4', crashes: '1' });
  await expect(page.locator('.way')).toHaveText('12/5');
  await expect(page.locator('.prompt')).toContainText(/Too low|Missed a flap/);
  await game.advance(3000);
  await flyStage(game, first, flapsFrom(restartPoint(first, 4)));
  await game.results();
  expect([await headingOf(page), (await game.state()).crashes]).toEqual(['1. First Flight Cleared!', '1']);
  await expect(page.locator('.feathers li').last().locator('i')).toHaveCount(0);
  await expect(page.locator('.stamp > i').first()).toBeVisible();
  await expect(page.getByRole('img', { name: /medal/ })).toHaveCount(0);

  await game.click('Replay', 'replay');
  for (const speed of ['1×', '0.25×']) await game.click(`Speed ${speed}`);
  await game.until('[aria-label=Resume]');
  // The crash makes it longer than the way to the finish.
  expect(Number(await page.getByRole('slider').inputValue())).toBeGreaterThan(
    gateDistance(first.gates - 1) + 180,
  );
  await game.click('Back', 'game-over');
  await game.click('Map', 'journey');
  await game.click('Menu', 'menu');
  await game.click('Nest', 'birds');
  await expect(buttonNamed(page, 'Locked: Reach 10 in Play or Rush')).toBeVisible();
});

test('Start over begins a stage again with no crashes, and Back midway only pauses', async ({
  open,
  page,
}) => {
  const game = await openStage(open, 1);
  await game.press('Space');
  await crashAndWait(game);
  await page.evaluate('history.back()');
  await game.until('[data-phase=paused]');
  await game.advance(2100);
  await expect(buttonNamed(page, 'Map')).toBeVisible();
  await game.click('Start over');
  await game.until('[data-crashes="0"]');
});

test('five crashes at one gate offer Fly slower, which goes on from that gate', async ({ open, page }) => {
  const game = await openStage(open, 1);
  await flyStage(
    game,
    first,
    solvePerfectly(first).filter((tick) => tick < gateDistance(3)),
  );
  await crashAndWait(game);
  const flySlower = buttonNamed(page, 'Fly slower');
  for (let crashes = 1; crashes < 5; crashes++) {
    await expect(flySlower).toBeHidden();
    await game.advance(400);
    await flyStage(game, first, [gateDistance(3)]);
    await crashAndWait(game);
  }
  await game.advance(2100);
  await game.click('Fly slower');
  expect(await game.state()).toMatchObject({ phase: 'ready', score: '4', crashes: '5' });
  await expect(page.locator('.standing')).toHaveText('Speed 70%');
  expect(await focusedName(page)).toBe('Flap');
  await game.advance(400);
  await game.press('Space');
  await crashAndWait(game);
  await expect(flySlower).toBeHidden();
});

test('speed assist slows a stage, and it still earns its feathers', async ({ open }) => {
  const game = await openStage(open, 1, { settings: { speed: 50 } });
  await game.fly(solvePerfectly(first), undefined, 0.5);
  await game.results();
  await expect.poll(async () => (await game.save()).feathers).toEqual({ 'first-flight': 7 });
});

test('a stage that is not reached earns nothing, and one that does not exist says so', async ({
  open,
  page,
  site,
}) => {
  const game = await openStage(open, 2);
  await expect(page.locator('main').getByText('Not reached yet')).toBeVisible();
  await flyStage(game, journeyCourse(2), solvePerfectly(journeyCourse(2)));
  await game.results();
  await expect(buttonNamed(page, 'Next')).toBeHidden();
  await expect.poll(async () => Object.values((await game.save()).courses)[0].crashes).toBe(0);
  expect((await game.save()).feathers).toEqual({});
  await page.goto(`${site.url}#stage=${STAGES.length + 1}`);
  await expect(page.getByRole('alert')).toHaveText(`The Journey’s stages go from 1 to ${STAGES.length}.`);
});

test('a link to a reached stage counts as that stage, and is a duel', async ({ open, page }) => {
  const maya = { ...birdOn(courseNamed('any'), 1), name: 'Maya', flaps: finishedAfter(first, 1).inputs };
  const game = await open(writeLink({ course: first, birds: [maya] }));
  await getReady(game);
  await flyStage(game, first, solvePerfectly(first));
  await game.results();
  expect(await headingOf(page)).toBe('You beat Maya no crashes Maya had 1 crash');
  await expect.poll(async () => (await game.save()).feathers).toEqual({ 'first-flight': 7 });
});

test('a player who keeps scoring under 2 is offered stage 1, once', async ({ open, page }) => {
  const game = await open();
  for (let runs = 0; runs < 5; runs++) await playThrough(game, [0]);
  await game.click('Try stage 1', 'play');
  await expect(page.getByText('First Flight', { exact: true })).toBeVisible();
  await game.click('Menu', 'menu');
  await playThrough(game, [0]);
  await expect(buttonNamed(page, 'Try stage 1')).toBeHidden();
});

test('Rush is dark from its first second, and says what is coming', async ({ open, page }) => {
  await rigRandom(page);
  const game = await open('#mode=rush');
  await game.until('[data-phase=ready]');
  await game.advance(400);
  expect(Math.max(...(await pixelsOf(page)).at(195, 100))).toBeLessThan(160);
  const said = new Set();
  await game.fly(solve(courseNamed(RIGGED_COURSE, rush), 7), async () => {
    await game.press('Space');
    for (const text of await page.locator('.callout:visible').allInnerTexts()) said.add(text);
  });
  expect([...said].filter((text) => text !== 'Close!')).toEqual(['Faster!', 'Pipes move!']);
});

test('the rewind after a crash begins where the crash was, and only goes back', async ({ open, page }) => {
  const game = await openStage(open, 1);
  await flyStage(
    game,
    first,
    solvePerfectly(first).filter((tick) => tick < gateDistance(3)),
  );
  await game.until('[data-phase=crashing]');
  const places = [];
  for (let frame = 0; frame < 45; frame++) {
    await game.advance(1000 / 60);
    if ((await game.state()).phase === 'ready')
      places.push((await page.locator('canvas.player').boundingBox()).x);
  }
  expect(places.at(-1) - places[0]).toBeGreaterThan(20);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
});
