import { expect } from '@playwright/test';
import { completed } from '../../../src/engine/slices.ts';
import { solve } from '../../../src/game/pilots/solver.ts';
import { synthesise } from '../../../src/platform/synth/track.ts';
import {
  buttonNamed,
  fingers,
  getReady,
  middleOf,
  playThrough,
  setHidden,
  tapAt,
  test,
} from '../../support/game.ts';
import { courseNamed } from '../../support/runs.ts';

/** Notes each sound that starts by its name, and the guide's pitches. */
function listen(sprite) {
  window.heard = [];
  window.pitches = [];
  window.sources = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when, offset, ...rest) {
    window.source = this;
    sources.push(this);
    heard.push(Object.keys(sprite).find((name) => Math.abs(sprite[name][0] - offset * 1000) < 1));
    start.call(this, when, offset, ...rest);
  };
  const { setTargetAtTime } = AudioParam.prototype;
  AudioParam.prototype.setTargetAtTime = function (value, ...rest) {
    if (value > 100) pitches.push(value);
    return setTargetAtTime.call(this, value, ...rest);
  };
}

const { sprite } = completed(synthesise());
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
    expect(peak, name).toBeGreaterThan(0.08);
    expect(peak, name).toBeLessThan(0.7);
    expect(before, name).toBeLessThan(peak / 5);
    // The others swell, or wait for the chime that they follow.
    if (!['fall', 'swoosh', 'medal', 'overtake', 'finish', 'hatch', 'roar'].includes(name))
      expect(attack, name).toBeGreaterThan(peak / 3);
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
  await expect.poll(async () => (await game.settings())?.muted).toBe(true);
  await game.visit();
  await expect(buttonNamed(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  await playThrough(game, [0]);
  expect(await page.evaluate('heard')).toEqual([]);
});

test('sound that fails to load holds up no flap, and can be retried', async ({ open, page }) => {
  await page.route('**/sound-*.js', (route) => route.abort(), { times: 1 });
  const game = await open();
  await expect(page.getByRole('alert')).toContainText('Could not load');
  await playThrough(game, [0]);
  await Promise.all([page.waitForEvent('load'), game.pressButton('Retry')]);
  await game.until('[data-scene=menu]');
  await game.advance(50);
  await page.waitForFunction(() => globalThis.Howler?._howls[0]?.state() === 'loaded', null, { polling: 20 });
  await expect(page.getByRole('alert')).toBeHidden();
});

for (const [input, press] of Object.entries({
  'a key': (page) => page.keyboard.press('Space'),
  'a finger that lands on Flap and lifts late': async (page, game, hand) => {
    hand.spot ??= await middleOf(page.locator('[data-main]'));
    await hand.down(1, hand.spot);
    await game.advance(150);
    await hand.lift(1);
  },
  'a tap on its text': async (page) => tapAt(page, await middleOf(page.getByText('A high ping'))),
})) {
  test(`the lesson measures a reaction by ${input}, and an extra flap does not wipe it`, async ({
    open,
    page,
  }) => {
    await page.addInitScript(listen, sprite);
    const game = await open();
    const hand = await fingers(page);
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
      await press(page, game, hand);
    }
    await game.advance(1900);
    await press(page, game, hand);
    await game.advance(1500);
    await expect(page.getByText(/You react in 3[0-2]\d ms/)).toBeVisible();
    await expect(page.getByText('Listen.')).toBeHidden();
    await expect.poll(() => game.settings()).toMatchObject({ guide: true, speed: 50 });
    await game.click('Back', 'settings');
    await expect(page.getByText(/^Reaction 3[0-2]\d ms/)).toBeVisible();
    await game.click('Reset reaction');
    await expect.poll(async () => (await game.settings()).reactionMs).toBe(200);
  });
}

for (const guide of [true, false]) {
  test(`only the guide tone (${guide}) sounds through an iPhone’s silent switch`, async ({ open, page }) => {
    await page.addInitScript("navigator.audioSession = { type: 'auto' }");
    await (await withSound(open, page, { settings: { guide } })).fly([0, 40]);
    expect(await page.evaluate('navigator.audioSession.type')).toBe(guide ? 'playback' : 'auto');
  });
}

test('a context that comes back from the background frozen, but says that it runs, is restarted', async ({
  open,
  page,
}) => {
  const game = await withSound(open, page);
  await page.evaluate(() => {
    const { resume } = AudioContext.prototype;
    Howler.ctx.resume = () => resume.call(Howler.ctx).then(() => (window.restarted = true));
  });
  for (const hidden of [true, false]) await setHidden(page, hidden);
  await expect.poll(() => page.evaluate('Howler.ctx.state')).toBe('suspended');
  await game.fly([0]);
  await expect.poll(() => page.evaluate('window.restarted')).toBe(true);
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

test('points climb a pentatonic scale that resolves at ten, and each reward has its sound', async ({
  open,
  page,
}) => {
  const game = await withSound(open, page);
  await game.fly(solve(course, 11));
  await game.results();
  const [heard, rates] = await page.evaluate(
    '[heard, sources.map(({ playbackRate }) => playbackRate.value)]',
  );
  const semitones = rates
    .filter((_, i) => heard[i] === 'point')
    .map((rate) => Math.round(12 * Math.log2(rate)));
  expect(semitones.map((each) => each - semitones[0])).toEqual([0, 2, 5, 7, 10, 12, 14, 17, 19, 0]);
  expect(heard).toEqual(expect.arrayContaining(['tenth', 'medal', 'hatch']));
  await playThrough(game, solve(course, 12));
  expect(await page.evaluate('heard')).toContain('overtake');
});

test('above 500 Hz the flap is level with the point, and the hit 1.5 dB over it', async ({ open, page }) => {
  const game = await withSound(open, page);
  await game.fly([0]);
  await page.waitForFunction('window.source', null, { polling: 20 });
  const [flap, point, hit] = await page.evaluate(
    async (spans) => {
      const { buffer } = source;
      const context = new OfflineAudioContext(1, buffer.length, buffer.sampleRate);
      const node = new AudioBufferSourceNode(context, { buffer });
      node
        .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: 500, Q: -3 }))
        .connect(context.destination);
      node.start();
      const samples = (await context.startRendering()).getChannelData(0);
      const at = (ms) => (ms * buffer.sampleRate) / 1000;
      const power = (from) =>
        samples.subarray(at(from), at(from + 50)).reduce((sum, each) => sum + each ** 2, 0);
      return spans.map(
        ([start, length]) =>
          10 * Math.log10(Math.max(...Array.from({ length }, (_, ms) => power(start + ms)))),
      );
    },
    [sprite.flap, sprite.point, sprite.hit],
  );
  expect(Math.abs(flap - point)).toBeLessThan(2);
  expect(Math.abs(hit - point - 1.5)).toBeLessThan(2);
});

test('a replay is still heard after 20 s without a press', async ({ open, page }) => {
  const game = await open('#course=e2e');
  await playThrough(game, solve(courseNamed('e2e'), 20));
  // The game's timers run ten times as fast from here.
  await page.evaluate('{ const wait = setTimeout; setTimeout = (call, ms) => wait(call, ms / 10); }');
  await game.click('Replay', 'replay');
  for (const start = Date.now(); Date.now() - start < 2600; )
    await game.advance(400).then(() => page.waitForTimeout(100));
  expect(await page.evaluate('Howler.ctx.state')).toBe('running');
});
