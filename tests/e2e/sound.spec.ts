import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { solve } from '../../src/game/solver.ts';
import { buttonNamed, getReady, playThrough, test } from '../support/game.ts';
import { courseNamed } from '../support/runs.ts';

/** Notes each sound that starts by its name, and the guide's pitches. */
function listen(sprite) {
  window.heard = [];
  window.pitches = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when, offset, ...rest) {
    window.source = this;
    heard.push(Object.keys(sprite).find((name) => Math.abs(sprite[name][0] - offset * 1000) < 1));
    start.call(this, when, offset, ...rest);
  };
  const { setTargetAtTime } = AudioParam.prototype;
  AudioParam.prototype.setTargetAtTime = function (value, ...rest) {
    if (value > 100) pitches.push(value);
    return setTargetAtTime.call(this, value, ...rest);
  };
}

const sprite = JSON.parse(readFileSync('assets/sounds.json', 'utf8'));
const course = courseNamed('e2e');

async function withSound(open, page, options) {
  await page.addInitScript(listen, sprite);
  const game = await open('#course=e2e', options);
  await getReady(game);
  await page.waitForFunction(() => Howler.ctx.state === 'running', null, { polling: 20 });
  return game;
}

test('the flap sounds on the press, and a run has all its sounds, none clipped or late', async ({
  open,
  page,
}) => {
  const game = await withSound(open, page);
  await page.evaluate('heard = []');
  let first = true;
  await game.fly(solve(course, 1), async () => {
    await page.keyboard.press('Space');
    if (first) expect(await page.evaluate('heard')).toEqual(['flap']);
    first = false;
  });
  await game.results();
  await playThrough(
    game,
    Array.from({ length: 15 }, (_, i) => i * 30),
  );
  expect(await page.evaluate('heard')).toEqual(
    expect.arrayContaining(['flap', 'point', 'hit', 'fall', 'swoosh', 'record']),
  );
  const measured = await page.evaluate((all) => {
    const perMs = source.buffer.sampleRate / 1000;
    const loudest = (from, to) =>
      source.buffer
        .getChannelData(0)
        .subarray(from * perMs, to * perMs)
        .reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    return Object.entries(all).map(([name, [start, length]]) => ({
      name,
      before: loudest(start - 20, start - 2),
      attack: loudest(start, start + 15),
      peak: loudest(start, start + length),
    }));
  }, sprite);
  for (const { name, before, attack, peak } of measured) {
    expect(peak, name).toBeGreaterThan(0.1);
    expect(peak, name).toBeLessThan(0.7);
    expect(before, name).toBeLessThan(peak / 5);
    if (!['fall', 'swoosh'].includes(name)) expect(attack, name).toBeGreaterThan(peak / 3);
  }
});

test('after an interruption nothing piles up, and the next press revives the sound', async ({
  open,
  page,
}) => {
  const game = await withSound(open, page);
  await game.fly([0]);
  // As on iOS, only a gesture can end this interruption.
  await page.evaluate(
    'Howler.ctx.suspend().then(() => { heard = []; Howler.ctx.resume = () => new Promise(() => {}) })',
  );
  await game.results();
  await page.evaluate('delete Howler.ctx.resume');
  await page.keyboard.press('Space');
  await page.waitForFunction(() => Howler.ctx.state === 'running', null, { polling: 20 });
  await game.advance(50);
  await page.keyboard.press('Space');
  expect(await page.evaluate('heard')).toEqual(['flap']);
});

test('mute is remembered', async ({ open, page }) => {
  await page.addInitScript(listen, sprite);
  const game = await open();
  await game.click('Mute');
  await expect.poll(async () => (await game.save())?.settings.muted).toBe(true);
  await game.visit();
  await expect(buttonNamed(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  await playThrough(game, [0]);
  expect(await page.evaluate('heard')).toEqual([]);
});

test('a sound file that fails holds up no flap, and can be retried', async ({ open, page }) => {
  await page.route('**/*.mp3', (route) => route.abort(), { times: 1 });
  const game = await open();
  await expect(page.getByRole('alert')).toContainText('Could not load the sounds');
  await playThrough(game, [0]);
  await game.click('Retry');
  await page.waitForFunction(() => Howler._howls[0]?.state() === 'loaded', null, { polling: 20 });
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a script that fails leaves the game playable, and can be retried', async ({ open, page }) => {
  await page.route('**/later-*.js', (route) => route.abort(), { times: 1 });
  const game = await open();
  await expect(page.getByRole('alert')).toContainText('Could not load');
  await getReady(game);
  await game.fly([0]);
  await game.until('[data-phase=crashing]');
  await Promise.all([page.waitForEvent('load'), buttonNamed(page, 'Retry').click()]);
  await game.until('[data-scene=menu]');
  await playThrough(game, [0]);
});

test('the lesson measures a reaction and turns the guide on', async ({ open, page }) => {
  await page.addInitScript(listen, sprite);
  const game = await open();
  await game.click('Settings', 'settings');
  await game.click('Learn to fly by ear', 'lesson');
  await game.click('Start');
  await page.waitForFunction(() => Howler.ctx.state === 'running', null, { polling: 20 });
  for (let round = 0; round < 5; round++) {
    await page.evaluate(() => {
      window.pitches = [];
      for (let frame = 0; frame < 500 && pitches.at(-1) !== 220; frame++) stepper.advance(5);
      stepper.advance(300);
    });
    await page.keyboard.press('Space');
  }
  await expect(page.getByText(/You react in 3[0-2]\d ms/)).toBeVisible();
  await expect.poll(async () => (await game.save()).settings).toMatchObject({ guide: true, speed: 50 });
});

test('a player who hears only the guide tone, 200 ms late, flies through ten gates', async ({
  open,
  page,
}) => {
  const game = await withSound(open, page, { settings: { guide: true, speed: 50 } });
  for (let state = {}; Number(state.score ?? 0) < 10; state = await game.state()) {
    expect(state.phase).not.toBe('crashing');
    await page.keyboard.press('Space');
    await page.evaluate(() => {
      stepper.advance(17);
      window.pitches = [];
      for (let frame = 0; frame < 900 && pitches.at(-1) !== 220; frame++) stepper.advance(5);
      stepper.advance(200);
    });
  }
});
