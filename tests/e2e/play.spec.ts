import { expect } from '@playwright/test';
import { packFlaps, unpackFlaps } from '../../src/game/link/flaps.ts';
import { writeLink } from '../../src/game/link/link.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { replay } from '../../src/game/rules/run.ts';
import { fitView } from '../../src/render/view.ts';
import {
  birdY,
  buttonNamed,
  getReady,
  pixelsOf,
  playThrough,
  RIGGED_COURSE,
  rigRandom,
  setHidden,
  test,
} from '../support/game.ts';
import { birdOn, courseNamed } from '../support/runs.ts';

/** A write to the save ends in real time, and wakes the loop for one frame. */
const FRAMES_FOR_LATE_WRITES = 2;
const course = courseNamed('e2e');
const stored = async (game) => (await game.save()).courses['classic@100:e2e'];

for (const [input, pressOn] of Object.entries({
  keyboard: (page) => page.keyboard.press('Space'),
  mouse: (page) => page.mouse.click(20, 60),
  touch: (page) => page.touchscreen.tap(370, 700),
})) {
  test(`from the menu to a medal, the results and round again by ${input}`, async ({ open, page }) => {
    await rigRandom(page);
    const game = await open();
    const press = () => pressOn(page);
    await (input === 'keyboard' ? press() : buttonNamed(page, 'Play')[input === 'touch' ? 'tap' : 'click']());
    await game.until('[data-phase=ready]');
    await game.fly(solve(courseNamed(RIGGED_COURSE), 21), press);
    await game.results();
    expect(await game.state()).toEqual({
      scene: 'game-over',
      score: '21',
      best: '21',
      flock: '2',
      missions: '1',
    });
    await expect(page.getByRole('img', { name: 'silver medal' })).toBeVisible();
    await expect(page.getByRole('heading')).toHaveText(/^New best!/);
    await expect(page.locator('.new-birds')).toHaveText(/^Fly /);
    await (input === 'keyboard' ? press() : buttonNamed(page, 'Play again').click());
    await game.advance(17);
    expect(await game.state()).toEqual({
      scene: 'play',
      phase: 'ready',
      score: '0',
      best: '21',
      flock: '30',
      form: 'bird',
      missions: '1',
    });
    await game.click('Menu', 'menu');
    await game.visit();
    expect((await game.state()).best).toBe('21');
  });
}

for (const hertz of [60, 120, 144]) {
  test(`the same presses give the same score and crash tick at ${hertz} Hz`, async ({ open }) => {
    const flaps = solve(course, 6);
    const game = await open('#course=e2e', { hertz });
    await playThrough(game, flaps);
    expect(await stored(game)).toMatchObject({
      score: 6,
      ticks: replay(course, flaps).tick,
      flaps: packFlaps(flaps),
    });
  });
}

test('effects change nothing: a run is the same with reduced motion', async ({ open, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const game = await open('#course=e2e');
  await playThrough(game, solve(course, 6));
  expect((await stored(game)).ticks).toBe(replay(course, solve(course, 6)).tick);
});

for (const [what, flaps, ticks] of [
  ['the ground', [0], 108],
  ['a pipe', Array.from({ length: 15 }, (_, i) => i * 30), 452],
]) {
  test(`a crash into ${what} plays in slow motion and marks the spot`, async ({ open, page }) => {
    const game = await open('#course=e2e');
    await getReady(game);
    await game.fly(flaps);
    await game.until('[data-phase=crashing]');
    const before = await birdY(page);
    await game.advance(400);
    expect(Math.abs((await birdY(page)) - before)).toBeLessThan(25);
    await game.results();
    expect(await stored(game)).toMatchObject({ score: 0, ticks });
  });
}

test('the mark of a crash is drawn where the bird touched', async ({ open, page }) => {
  const game = await open('#course=e2e');
  await getReady(game);
  await game.fly([0]);
  await game.until('[data-phase=crashing]');
  await game.advance(500);
  const { left, top, scale } = fitView(390, 844, 1);
  expect((await pixelsOf(page)).at(Math.round((90 - left) * scale), Math.round((412 - top) * scale))).toEqual(
    [255, 255, 255],
  );
});

test('every key and every finger flaps on the way down, and shows in the very next frame', async ({
  open,
  page,
}) => {
  const game = await open('#course=e2e', { hertz: 240 });
  const devtools = await page.context().newCDPSession(page);
  const touch = (...xs) =>
    devtools.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: xs.map((x) => ({ x, y: 500, id: x })),
    });
  const presses = [
    ...['Space', 'ArrowUp', 'w'].map((key) => () => page.keyboard.down(key)),
    () => page.mouse.down(),
    () => touch(30),
    () => touch(30, 350),
  ];
  const wing = () => page.locator('canvas.player').evaluate((canvas) => canvas.toDataURL());
  await page.mouse.move(100, 400);
  await getReady(game);
  const afterPress = new Set();
  for (const press of presses) {
    const before = await wing();
    await press();
    await game.advance(1000 / 240);
    afterPress.add(await wing());
    if (press !== presses[0]) expect(await wing()).not.toBe(before);
    await game.advance(200);
  }
  expect(afterPress.size).toBe(1);
  await game.results();
  expect(unpackFlaps((await stored(game)).flaps)).toHaveLength(6);
});

test('a held key flaps once, and nothing scrolls, zooms, selects or opens a menu', async ({ open, page }) => {
  const game = await open('#course=e2e');
  await getReady(game);
  await page.evaluate(() => {
    window.unhandled = [];
    for (const type of ['keydown', 'contextmenu'])
      addEventListener(
        type,
        (event) => setTimeout(() => event.defaultPrevented || unhandled.push(type)),
        true,
      );
  });
  for (let i = 0; i < 3; i++) await page.keyboard.down('Space').then(() => game.advance(50));
  await page.mouse.click(100, 300, { button: 'right' });
  expect(
    await page
      .locator('.screen')
      .evaluate((screen) => [getComputedStyle(screen).touchAction, getComputedStyle(screen).userSelect]),
  ).toEqual(['none', 'none']);
  await game.results();
  await page.keyboard.up('Space');
  await game.advance(50);
  expect([await page.evaluate('unhandled'), (await game.state()).scene]).toEqual([[], 'game-over']);
  expect(unpackFlaps((await stored(game)).flaps)).toEqual([0]);
});

const resizeTo = (width, height) => (page) =>
  page.setViewportSize({ width, height }).then(() => page.locator('[data-phase=paused]').waitFor());

test('a toolbar that slides into view does not pause', async ({ open, page }) => {
  const game = await open('#course=e2e');
  await getReady(game);
  await game.fly([0]);
  const groundY = () => page.evaluate(() => document.documentElement.style.getPropertyValue('--ground-y'));
  const before = await groundY();
  await page.setViewportSize({ width: 390, height: 760 });
  await expect.poll(groundY).not.toBe(before);
  expect((await game.state()).phase).toBe('flying');
});

for (const [cause, pause] of Object.entries({
  P: (page) => page.keyboard.press('p'),
  Escape: (page) => page.keyboard.press('Escape'),
  'the button': (page) => buttonNamed(page, 'Pause').tap(),
  'a hidden tab': (page) => setHidden(page, true),
  'losing the focus': (page) => page.evaluate(() => dispatchEvent(new Event('blur'))),
  'turning the phone': resizeTo(844, 390),
  'unfolding the phone': resizeTo(700, 844),
  'splitting the screen': resizeTo(390, 410),
  'a long stall': (page) => page.evaluate(() => stepper.stall(60_000)),
})) {
  test(`${cause} pauses, costs no frames, and resumes after a countdown`, async ({ open, page }) => {
    const game = await open('#course=e2e');
    await getReady(game);
    await game.fly([0]);
    await game.advance(200);
    await pause(page);
    await game.advance(100);
    const [y, frames] = [await birdY(page), await page.evaluate('stepper.frames')];
    await game.advance(5000);
    expect((await game.state()).phase).toBe('paused');
    expect((await page.evaluate('stepper.frames')) - frames).toBeLessThanOrEqual(FRAMES_FOR_LATE_WRITES);
    await game.click('Resume');
    await game.advance(1000);
    await expect(page.getByRole('img', { name: '1' })).toBeVisible();
    expect(await birdY(page)).toBe(y);
    await game.results();
    expect((await stored(game)).ticks).toBe(108);
  });
}

test('presses just after a crash do nothing; by 0.6 s the bird is flying again, with the record in view', async ({
  open,
  page,
}) => {
  const game = await open('#course=e2e');
  await getReady(game);
  await game.fly(solve(course, 2));
  await game.until('[data-phase=crashing]');
  const pressAfter = async (ms) => {
    await game.advance(ms);
    await page.touchscreen.tap(30, 400);
    await game.advance(20);
    return (await game.state()).phase;
  };
  expect([await pressAfter(340), await pressAfter(80)]).toEqual(['crashing', 'ready']);
  await expect(page.getByText('Last score 2. New best!', { exact: true })).toBeVisible();
  await expect(page.getByRole('status')).toHaveText('Last score 2. New best! Ready. Flap to start.');
  for (const button of await page.getByRole('button', { name: /Results|Menu|Pause/ }).all())
    expect((await button.boundingBox()).y).toBeLessThan(100);
  await game.click('Results', 'game-over');
  expect((await game.state()).score).toBe('2');
  expect([await pressAfter(0), await pressAfter(0)]).toEqual(['ready', 'flying']);
});

test('the fullest results fit a desktop window, and a touch beside them retries', async ({ open, page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  const game = await open(writeLink({ course, birds: [birdOn(course, 30)] }));
  await game.until('[data-scene=flock]');
  await playThrough(game, solve(course, 10));
  await page.touchscreen.tap(100, 400);
  await game.advance(20);
  expect((await game.state()).phase).toBe('ready');
});

test('Space belongs to whichever button has the focus', async ({ open, page }) => {
  const game = await open();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await game.until('[data-scene=journey]');
  await page.keyboard.press('Escape');
  await game.until('[data-scene=menu]');
  await expect(buttonNamed(page, 'Play')).toBeFocused();
});

test('results left alone stop asking for frames, fireworks and ghosts included', async ({ open, page }) => {
  const game = await open(writeLink({ course, birds: [birdOn(course, 90)] }));
  await game.until('[data-scene=flock]');
  await playThrough(game, solve(course, 11));
  await game.advance(6800);
  const frames = await page.evaluate('stepper.frames');
  await game.advance(5000);
  expect((await page.evaluate('stepper.frames')) - frames).toBeLessThanOrEqual(FRAMES_FOR_LATE_WRITES);
});
