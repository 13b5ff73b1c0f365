import { expect } from '@playwright/test';
import { completed } from '../../../src/engine/slices.ts';
import { solve } from '../../../src/game/pilots/solver.ts';
import { gateDistance } from '../../../src/game/rules/gates.ts';
import { makingSamples } from '../../../src/platform/music/instruments.ts';
import { buttonNamed, crashAndWait, flyStage, getReady, test } from '../../support/game.ts';
import { courseOfStage, numberOf } from '../../support/journey.ts';

/** Notes the rate of each note of music and of each effect, and whether the music's way out is open. */
function listen() {
  Object.assign(window, { notes: [], effects: [], instruments: 0, buses: [] });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    (times.length === 1 ? notes : effects).push(this);
    this.startsAt = times[0];
    start.apply(this, times);
  };
  const { copyToChannel } = AudioBuffer.prototype;
  AudioBuffer.prototype.copyToChannel = function (...samples) {
    instruments++;
    copyToChannel.apply(this, samples);
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to) {
    if (
      to === globalThis.Howler?.masterGain &&
      this.constructor === GainNode &&
      this.gain.value === Math.fround(0.25)
    )
      buses.push(this);
    return connect.call(this, to);
  };
}

const INSTRUMENTS = Object.keys(completed(makingSamples())).length;
const coast = courseOfStage('beach-ball');
const toSecondGate = solve(coast, coast.gates).filter((tick) => tick < gateDistance(1) + 60);
const madeInstruments = (game) =>
  expect.poll(() => game.advance(20).then(() => game.page.evaluate('instruments'))).toBe(INSTRUMENTS);
const notesHeard = (page) => page.evaluate('notes.splice(0).length');

async function openStage(open, page, settings) {
  await page.addInitScript(listen);
  const game = await open(`#stage=${numberOf('beach-ball')}`, { settings: { musicVolume: 50, ...settings } });
  await game.until('[data-phase=ready]');
  await page.waitForFunction(() => globalThis.Howler?._howls[0]?.state() === 'loaded', null, { polling: 20 });
  await page.evaluate('Howler.ctx.resume()');
  await game.advance(500);
  return game;
}

test('a stage has music at its own volume, with the chime in its key; a pause stops it, and a replay has it', async ({
  open,
  page,
}) => {
  const game = await openStage(open, page);
  await madeInstruments(game);
  expect(await notesHeard(page)).toBe(0);
  await game.press('Shift');
  await flyStage(game, coast, toSecondGate);
  expect(await notesHeard(page)).toBeGreaterThan(12);
  // The first point is a D in Play, and an A in the Coast's G major.
  const semitones = await page.evaluate(
    'effects.map(({ playbackRate }) => 12 * Math.log2(playbackRate.value))',
  );
  expect(semitones.map(Math.round)).toContain(-15);

  await game.press('p');
  await game.advance(2000);
  await expect.poll(() => page.evaluate('buses.map(({ gain }) => gain.value < 0.01)')).toEqual([true]);
  expect(await notesHeard(page)).toBe(0);

  await game.click('Start over');
  await game.advance(500);
  await flyStage(game, coast, solve(coast, coast.gates));
  await game.results();
  await game.click('Replay', 'replay');
  await notesHeard(page);
  await game.advance(3000);
  expect(await notesHeard(page)).toBeGreaterThan(5);
});

test('the music comes back with the first press after a crash', async ({ open, page }) => {
  const game = await openStage(open, page);
  await madeInstruments(game);
  await flyStage(game, coast, toSecondGate);
  await crashAndWait(game);
  await notesHeard(page);
  await game.press('Space');
  await game.advance(100);
  expect(await notesHeard(page)).toBeGreaterThan(0);
  await expect.poll(() => page.evaluate('buses.map(({ gain }) => gain.value > 0.2)')).toEqual([false, true]);
});

for (const [reason, settings] of Object.entries({ Mute: { muted: true }, 'the guide tone': { guide: true } }))
  test(`${reason} turns the music off`, async ({ open, page }) => {
    const game = await openStage(open, page, settings);
    await flyStage(game, coast, toSecondGate);
    expect(await page.evaluate('[notes.length, buses.length]')).toEqual([0, 0]);
  });

test('Play has no music', async ({ open, page }) => {
  await page.addInitScript(listen);
  const game = await open('', { settings: { musicVolume: 50 } });
  await getReady(game);
  await page.waitForFunction(() => Howler.ctx.state === 'running', null, { polling: 20 });
  await game.fly([0, 60, 120]);
  expect(await page.evaluate('[effects.length > 0, notes.length, buses.length]')).toEqual([true, 0, 0]);
});

test('over a slow output, each note is sent earlier', async ({ open, page }) => {
  const game = await openStage(open, page);
  await madeInstruments(game);
  // The audio clock and the frames' both follow the stepped time, and the first moves in steps of 80 ms.
  await page.evaluate(() => {
    const zero = stepper.now;
    const seconds = () => (stepper.now - zero) / 1000;
    Object.defineProperty(document.timeline, 'currentTime', { get: () => stepper.now });
    Object.defineProperties(Howler.ctx, {
      currentTime: { get: () => 100 + 0.08 * Math.round(seconds() / 0.08) },
      outputLatency: { value: 0.2 },
    });
  });
  await flyStage(game, coast, toSecondGate);
  const starts = await page.evaluate('notes.map(({ startsAt }) => startsAt - 100)');
  for (const gate of [-2, -1, 0, 1]) {
    const due = gateDistance(gate) / 120 - 0.2;
    expect(Math.min(...starts.map((each) => Math.abs(each - due))), `gate ${gate}`).toBeLessThan(0.01);
  }
});

test('the pause has Mute', async ({ open, page }) => {
  const game = await openStage(open, page);
  await madeInstruments(game);
  await game.press('Space');
  await game.advance(300);
  await game.click('Pause');
  await game.click('Mute');
  await expect(buttonNamed(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  expect(await notesHeard(page)).toBeGreaterThan(0);
  await game.click('Resume');
  await game.until('[data-phase=flying]');
  await game.advance(300);
  expect(await notesHeard(page)).toBe(0);
  await expect.poll(() => game.settings()).toMatchObject({ muted: true });
});

test('the tree has a theme, which ends at the menu', async ({ open, page }) => {
  await page.addInitScript(listen);
  const game = await open('', { settings: { musicVolume: 50 } });
  await game.click('Nest', 'birds');
  await expect.poll(() => game.advance(20).then(() => notesHeard(page))).toBeGreaterThan(0);
  await game.click('Menu', 'menu');
  await expect.poll(() => page.evaluate('buses.every(({ gain }) => gain.value < 0.01)')).toBe(true);
});

test('each volume slider plays a sample', async ({ open, page }) => {
  await page.addInitScript(listen);
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = [];
    OscillatorNode.prototype.start = function () {
      tones.push(this);
      start.call(this);
    };
  });
  const game = await open('', { settings: { musicVolume: 40 } });
  await game.click('Settings', 'settings');
  await page.waitForFunction(() => globalThis.Howler?._howls[0]?.state() === 'loaded', null, { polling: 20 });
  for (const [name, heard] of Object.entries({ Effects: 'effects', Music: 'buses', Guide: 'tones' })) {
    await page.evaluate(`${heard} = []`);
    await page.getByRole('slider', { name: `${name} volume` }).press('ArrowRight');
    await expect.poll(() => page.evaluate(`${heard}.length`), name).toBe(1);
  }
  expect(await notesHeard(page)).toBeGreaterThan(0);
});
