import { chromium, expect } from '@playwright/test';
import { CHROMIUM } from '../../../scripts/support/chromium.ts';
import { distanceToPolygon } from '../../../src/engine/geometry.ts';
import { wrap } from '../../../src/engine/math.ts';
import { between, createRandom } from '../../../src/engine/random.ts';
import { writeLink } from '../../../src/game/link/link.ts';
import { stageCourse } from '../../../src/game/modes/journey.ts';
import { solve } from '../../../src/game/pilots/solver.ts';
import { PIPE_OUTLINE } from '../../../src/game/rules/constants.ts';
import { parseStage } from '../../../src/game/stages/text.ts';
import { fitView } from '../../../src/render/view.ts';
import {
  buttonNamed,
  getReady,
  pixelsOf,
  playThrough,
  saveWith,
  setHidden,
  test,
} from '../../support/game.ts';
import { birdOn, courseNamed } from '../../support/runs.ts';

const course = courseNamed('e2e');

async function inMidRun(open, options) {
  const game = await open('#course=e2e', options);
  await getReady(game);
  await game.fly(solve(course, 9).slice(0, 12));
  return game;
}

/** The world x of each pipe, and of the land's left edge. */
function layout(page) {
  return page.evaluate(() => {
    const lefts = (depth) =>
      [
        ...document.querySelectorAll(
          `#stage > div[style*="z-index: ${depth};"]:not([hidden], :has(.wind-ups))`,
        ),
      ].map((each) => each.getBoundingClientRect().left);
    return { sky: lefts(1), pipes: lefts(2).sort((a, b) => a - b), land: lefts(3)[0] };
  });
}

test('the rules and the browser agree on what touches the pipe', async ({ page }) => {
  const random = createRandom(4);
  const points = Array.from({ length: 4000 }, () => [between(random, -45, 45), between(random, 30, 100)]);
  const touching = await page.evaluate(
    ([outline, all]) => {
      const context = Object.assign(document.createElement('canvas').getContext('2d'), {
        lineWidth: 20 * 20,
        lineJoin: 'round',
      });
      // Enlarged, because browsers flatten round joins to a fraction of a pixel.
      for (const { x, y } of outline) context.lineTo(x * 20, y * 20);
      context.closePath();
      return all.map(
        ([x, y]) => context.isPointInPath(x * 20, y * 20) || context.isPointInStroke(x * 20, y * 20),
      );
    },
    [PIPE_OUTLINE, points],
  );
  const distances = points.map(([x, y]) => distanceToPolygon(PIPE_OUTLINE, x, y));
  expect(
    distances.filter((distance, i) => Math.abs(distance - 10) > 0.03 && distance <= 10 !== touching[i]),
  ).toEqual([]);
});

test('a pipe is painted exactly inside its outline', async ({ open, page }) => {
  await inMidRun(open);
  const rows = await page
    .locator('#stage canvas[width="26"]')
    .first()
    .evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, 26, canvas.height);
      return Array.from(
        { length: canvas.height },
        (_, y) => data.subarray(y * 104, y * 104 + 104).filter((alpha, i) => i % 4 === 3 && alpha).length * 2,
      );
    });
  const gap = rows.indexOf(0);
  expect(rows.slice(gap - 13, gap + 61)).toEqual([
    48,
    ...Array(12).fill(52),
    ...Array(48).fill(0),
    ...Array(12).fill(52),
    48,
  ]);
});

test('at 144 Hz the pipes move evenly, the land keeps step, and the sky lags', async ({ open, page }) => {
  await page.setViewportSize({ width: 1440, height: 1024 });
  const game = await inMidRun(open, { hertz: 144 });
  await game.advance(7);
  let last = await layout(page);
  const [start, steps] = [last, []];
  for (let frame = 0; frame < 24; frame++) {
    await game.advance(1000 / 144);
    const now = await layout(page);
    const moved = last.pipes[1] - now.pipes[1];
    steps.push(moved);
    expect(wrap(last.land - now.land - moved + 128, 256) - 128).toBe(0);
    expect(now.pipes[2] - now.pipes[1]).toBe(314);
    last = now;
  }
  expect(new Set(steps)).toEqual(new Set([1, 2]));
  const skyMoved = start.sky.map((x, i) => x - last.sky[i]).filter((moved) => moved > 0);
  expect(skyMoved.length).toBeGreaterThan(2);
  expect(Math.max(...skyMoved)).toBeLessThan(20);
});

test('each strip covers the window, and repeats at the very distance by which it jumps back', async ({
  open,
  page,
}) => {
  await open();
  const strips = await page.evaluate(() => {
    const canvases = [
      ...document.querySelectorAll('#stage > :is([style*="z-index: 1;"], [style*="z-index: 3;"]) > canvas'),
    ].filter((canvas) => canvas.checkVisibility({ visibilityProperty: true }));
    const tracks = canvases.map(() => []);
    for (let step = 0; step < 1800; step++) {
      stepper.advance(50);
      for (const [index, canvas] of canvases.entries()) tracks[index].push(canvas.getBoundingClientRect());
    }
    return canvases.map((canvas, index) => {
      const boxes = tracks[index];
      const moves = boxes.slice(1).map(({ left }, i) => left - boxes[i].left);
      const usual = moves.filter((move) => move <= 0);
      const jump = Math.max(...moves) - usual.reduce((a, b) => a + b) / usual.length;
      const exact = (jump * canvas.width) / boxes[0].width;
      const columnsFrom = (x) => `${canvas.getContext('2d').getImageData(x, 0, 140, canvas.height).data}`;
      return {
        covers: boxes.every(({ left, right }) => left <= 0 && right >= innerWidth),
        repeats:
          exact > 10 &&
          [Math.floor(exact), Math.ceil(exact)].some((period) => columnsFrom(period) === columnsFrom(0)),
      };
    });
  });
  expect(strips).toEqual(Array(5).fill({ covers: true, repeats: true }));
});

test('a lost canvas, a new pixel ratio and a turn of the phone leave the run and the picture right', async ({
  open,
  page,
}) => {
  const game = await open('#course=e2e');
  const devtools = await page.context().newCDPSession(page);
  const resize = async (width, height, deviceScaleFactor) => {
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor,
      mobile: false,
    });
    const { scale } = fitView(width, height, deviceScaleFactor);
    await expect
      .poll(() =>
        game.advance(17).then(() => page.locator('canvas.player').evaluate((canvas) => canvas.offsetWidth)),
      )
      .toBe(Math.round(44 * scale));
  };
  // All but the scarf, which comes back in its newest pose.
  const pictures = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('#stage > :not([hidden], [style*="z-index: 5;"]) > canvas')].map(
        (canvas) => canvas.toDataURL(),
      ),
    );
  const flaps = solve(course, 4);
  let presses = 0;
  await getReady(game);
  await game.fly(flaps, async () => {
    await page.keyboard.press('Space');
    if (++presses !== 10) return;
    await page.keyboard.press('p');
    await game.advance(1000);
    const before = await pictures();
    await page.evaluate(() => {
      for (const canvas of document.querySelectorAll('canvas')) {
        canvas.getContext('2d').reset();
        canvas.dispatchEvent(new Event('contextrestored'));
      }
    });
    expect(await pictures()).toEqual(before);
    await resize(844, 390, 3);
    await resize(390, 844, 2);
    await page.keyboard.press('p');
    await game.until('[data-phase=flying]');
  });
  await game.results();
  expect((await game.state()).score).toBe('4');
});

test('the picture comes back whole after the graphics process dies', async ({ open, newProfile }) => {
  // A browser of its own, which no other test then has to share.
  const browser = await chromium.launch(CHROMIUM);
  const page = await newProfile({}, browser);
  const game = await open('', { on: page });
  await game.click('Nest', 'birds');
  const before = await page.screenshot();
  await page.evaluate(() => addEventListener('contextlost', () => (window.lost = true), true));
  await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
  await expect.poll(() => page.evaluate('window.lost'), { timeout: 15_000 }).toBe(true);
  await expect.poll(async () => before.equals(await page.screenshot()), { timeout: 15_000 }).toBe(true);
  await browser.close();
});

test('the iris closes between scenes but not on a retry, and leaks no clip', async ({ open, page }) => {
  const game = await open();
  const iris = page.locator('#stage > [style*="z-index: 20"]');
  await page.keyboard.press('Space');
  await game.advance(120);
  const { at } = await pixelsOf(page);
  expect(at(2, 2)).toEqual([43, 27, 61]);
  expect(at(195, 422)).not.toEqual([43, 27, 61]);
  await game.advance(400);
  await game.fly([0]);
  await game.results();
  await page.keyboard.press('Space');
  await game.advance(50);
  await expect(iris).toBeHidden();
  await buttonNamed(page, 'Menu').click();
  await game.advance(120);
  expect((await pixelsOf(page)).at(387, 840)).toEqual([43, 27, 61]);
});

test('the medal swings, and is never cut off by its canvas', async ({ open, page }) => {
  const game = await open('#course=e2e');
  await getReady(game);
  await game.fly(solve(course, 10));
  await game.until('[data-scene=game-over]');
  const frames = await page.getByRole('img', { name: /medal/ }).evaluate((canvas) =>
    Array.from({ length: 60 }, () => {
      stepper.advance(34);
      const { width, height } = canvas;
      const inked = (...area) =>
        canvas
          .getContext('2d')
          .getImageData(...area)
          .data.some(Boolean);
      const touchesEdge =
        inked(0, 0, 1, height) || inked(width - 1, 0, 1, height) || inked(0, height - 1, width, 1);
      return { touchesEdge, swungLeft: inked(0, 0, 7, height) };
    }),
  );
  expect(frames.filter(({ touchesEdge }) => touchesEdge)).toEqual([]);
  expect(frames.some(({ swungLeft }) => swungLeft)).toBe(true);
});

test('day turns to night as the score climbs', async ({ open, page }) => {
  const game = await open('#course=e2e');
  const brightness = () =>
    page
      .locator('#stage canvas')
      .first()
      .evaluate((sky) => sky.getContext('2d').getImageData(0, 0, 1, 1).data[2]);
  expect(await brightness()).toBe(238);
  await playThrough(game, solve(course, 22));
  expect(await brightness()).toBe(56);
});

test('reduced motion and high contrast follow the system, unless the player chooses', async ({
  open,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce', contrast: 'more' });
  const game = await inMidRun(open);
  const before = await layout(page);
  await game.advance(200);
  expect([(await layout(page)).sky, (await game.state()).contrast]).toEqual([before.sky, 'high']);
  await game.until('[data-phase=crashing]');
  const land = page.locator('#stage > [style*="z-index: 3;"]');
  const { y } = await land.boundingBox();
  await game.advance(40);
  expect((await land.boundingBox()).y).toBe(y);
  await game.restore(saveWith({ highContrast: 'off' }));
  expect((await game.state()).contrast).toBeUndefined();
});

/** Empties every canvas, also those outside the page, as Safari may while the game is in the background. */
async function survivesEmptying(open, page, fragment, reach, selector) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.contexts = [];
    HTMLCanvasElement.prototype.getContext = function (...kind) {
      return contexts[contexts.push(getContext.apply(this, kind)) - 1];
    };
  });
  await reach(await open(fragment));
  const pictures = () => page.locator(selector).evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  const before = await pictures();
  await page.evaluate(() => {
    for (const context of contexts) context.reset();
  });
  const emptied = await pictures();
  await setHidden(page, false);
  expect(emptied).not.toEqual(before);
  expect(await pictures()).toEqual(before);
}

test('the shared picture comes back whole after every canvas is emptied', ({ open, page }) =>
  survivesEmptying(
    open,
    page,
    writeLink({ course, birds: [birdOn(course, 2)] }),
    (game) => game.click('Share', 'share'),
    '.picture',
  ));

test('winds come back after every canvas is emptied, even when they stand still', ({ open, page }) => {
  const windy = stageCourse(
    parseStage('desert\n230 200 whirlwind x=-78 y=230 pull=30 updraft x=-60 lift=10'),
  );
  return survivesEmptying(
    open,
    page,
    writeLink({ course: windy, birds: [birdOn(windy, 1)] }),
    (game) => game.click('Remix', 'workshop'),
    '#stage > [style*="z-index: 1;"]:not([hidden]) > canvas',
  );
});
