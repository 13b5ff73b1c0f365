/** What is seen and heard of the forms. */

import { expect } from '@playwright/test';
import { COLOURS } from '../../../scripts/assets/palette.ts';
import { completed } from '../../../src/engine/slices.ts';
import { writeLink } from '../../../src/game/link/link.ts';
import { stageCourse } from '../../../src/game/modes/journey.ts';
import { solve } from '../../../src/game/pilots/solver.ts';
import { TICKS_PER_SECOND } from '../../../src/game/rules/constants.ts';
import { gateDistance } from '../../../src/game/rules/gates.ts';
import { parseStage } from '../../../src/game/stages/text.ts';
import { formDesign } from '../../../src/platform/synth/form-sounds.ts';
import { synthesise } from '../../../src/platform/synth/track.ts';
import { getReady, pixelsOf, test } from '../../support/game.ts';
import { birdOn } from '../../support/runs.ts';

// The narrowest view there is.
test.use({ viewport: { width: 288, height: 512 } });

const twice = (form) =>
  stageCourse(
    parseStage(`coast\n${`230 sky\n230 sky ${form} gates=2\n230 sky\n230 sky\n`.repeat(2)}230 sky`),
  );

/** Opens a course with a friend who flies it whole, and returns what flies the solver's way on to a tick. */
async function flightOn(open, course, settings) {
  const flaps = solve(course, course.gates);
  const game = await open(writeLink({ course, birds: [birdOn(course, course.gates)] }), { settings });
  await getReady(game);
  let now = 0;
  const advanceTo = async (tick) => {
    await game.advance(((tick - now) * 1000) / TICKS_PER_SECOND);
    now = tick;
  };
  return async (tick) => {
    while (flaps[0] < tick) {
      await advanceTo(flaps[0] && flaps[0] + 0.5);
      await game.press('Space');
      flaps.shift();
    }
    await advanceTo(tick);
  };
}

/** The pixels of one colour of the palette, in the sky. */
async function count(page, letter) {
  const { data, width } = await pixelsOf(page);
  const sky = data.subarray(0, 380 * width * 4).toString('hex');
  return sky.match(/.{8}/g).filter((pixel) => pixel === `${COLOURS[letter].slice(1)}ff`).length;
}

const widthsOf = (page) =>
  page.locator('canvas:is(.player, .ghost)').evaluateAll((all) => all.map(({ width }) => width));

for (const form of ['rocket', 'diver', 'bat'])
  test(`the ${form} is seen coming, is worn by ghosts too, and is explained only the first time`, async ({
    open,
    page,
  }) => {
    const flyTo = await flightOn(open, twice(form));
    const isHinting = () => page.locator('.hinting').count();
    await flyTo(gateDistance(1) - 260);
    const gold = await count(page, 'y');
    await flyTo(gateDistance(1) - 1.3 * TICKS_PER_SECOND);
    expect(await count(page, 'y')).toBeGreaterThan(gold + 300);
    expect([await isHinting(), await widthsOf(page)]).toEqual([1, [22, 22]]);
    await flyTo(gateDistance(1) + 60);
    expect([await isHinting(), await widthsOf(page)]).toEqual([1, [64, 64]]);
    expect(await page.locator('#stage > :not([hidden]) > canvas').count()).toBeLessThanOrEqual(20);
    await flyTo(gateDistance(3) + 60);
    expect(await widthsOf(page)).toEqual([22, 22]);
    await flyTo(gateDistance(5) + 60);
    expect([await isHinting(), await widthsOf(page)]).toEqual([0, [64, 64]]);
  });

/** Notes each sound of the forms by its name, the filter over the sea, and each note of the guide's calls. */
function listen(sprite) {
  Object.assign(window, { heard: [], calls: [] });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when, offset, seconds) {
    const isIt = ([from, length]) => Math.abs(from - offset * 1000) + Math.abs(length - seconds * 1000) < 1;
    heard.push(...Object.keys(sprite).filter((name) => isIt(sprite[name])));
    start.call(this, when, offset, seconds);
  };
  const { connect } = BiquadFilterNode.prototype;
  BiquadFilterNode.prototype.connect = function (to) {
    window.water = this;
    return connect.call(this, to);
  };
  const { setValueAtTime } = AudioParam.prototype;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    if (value > 900) calls.push(Math.round(value));
    return setValueAtTime.call(this, value, time);
  };
}

test('the guide calls the diver before it comes; its stroke sounds on the press, muffled until it leaves with a splash', async ({
  open,
  page,
}) => {
  await page.addInitScript(listen, completed(synthesise(formDesign())).sprite);
  const course = twice('diver');
  const flyTo = await flightOn(open, course, { guide: true });
  await page.waitForFunction(() => globalThis.Howler?._howls[0]?.state() === 'loaded', null, { polling: 20 });
  await flyTo(100);
  await page.waitForFunction(
    () => Howler.ctx.state === 'running' && Howler._howls[1]?.state() === 'loaded',
    null,
    { polling: 20 },
  );
  await flyTo(gateDistance(1) - TICKS_PER_SECOND);
  expect(await page.evaluate('[heard, calls]')).toEqual([[], [2093, 1568, 1319, 1047]]);
  await flyTo(gateDistance(1) + 100);
  await page.keyboard.press('Space');
  expect(await page.evaluate('[heard[0], heard.at(-1)]')).toEqual(['plunge', 'stroke']);
  await expect.poll(() => page.evaluate('water.frequency.value')).toBeLessThan(1100);
  await flyTo(gateDistance(3) + 10);
  expect(await page.evaluate('heard.slice(-2)')).toEqual(['splash', 'wings']);
  await expect.poll(() => page.evaluate('water.frequency.value')).toBeGreaterThan(20_000);
});
