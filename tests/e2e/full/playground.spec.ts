import { expect } from '@playwright/test';

import { rigRandom, test } from '../../support/game.ts';

async function toy(open, page, name) {
  await rigRandom(page);
  const game = await open();
  await game.click('Workshop', 'workshop');
  await game.click('Playground', 'playground');
  await game.click('Tune');
  await game.click(name);
  await game.advance(20);
  const canvas = page.getByRole('application');
  const box = await canvas.boundingBox();
  // With Tune open, the picture shrinks and keeps its shape.
  const [width, height] = await canvas.evaluate((each) => [each.width, each.height]);
  const zoom = Math.min(box.width / width, box.height / height);
  const at = (x, y) => [
    box.x + box.width / 2 + (x - 0.5) * zoom * width,
    box.y + box.height / 2 + (y - 0.5) * zoom * height,
  ];
  return {
    game,
    canvas,
    at,
    picture: () => canvas.evaluate((each) => each.toDataURL()),
    live: () =>
      game
        .advance(300)
        .then(async () => Number((await page.locator('.readout').innerText()).replace(/.*· |\D/g, ''))),
    /** How many pixels are bright, within a part of the canvas. */
    lit: (part = [0, 0, 1, 1]) =>
      canvas.evaluate((each, shares) => {
        const { data } = each
          .getContext('2d')
          .getImageData(...shares.map((share, i) => share * (i % 2 ? each.height : each.width)));
        return data.filter((red, i) => i % 4 === 0 && red + data[i + 1] > 200).length;
      }, part),
    async drag(from, to, ms = 300) {
      await page.mouse.move(...at(...from));
      await page.mouse.down();
      await game.advance(20);
      await page.mouse.move(...at(...to));
      await game.advance(ms);
    },
  };
}

for (const name of ['Fireworks', 'Springs', 'Ball pit', 'Time', 'Light']) {
  test(`${name} pauses, resets, and survives every control at both extremes`, async ({ open, page }) => {
    const { game, picture, live, lit, drag } = await toy(open, page, name);
    await drag([0.3, 0.2], [0.7, 0.6], 700);
    await page.mouse.up();
    await game.click('Pause');
    const paused = await picture();
    await game.advance(500);
    expect(await picture()).toBe(paused);
    await game.click('Resume');
    await game.advance(200);
    expect(await picture()).not.toBe(paused);
    for (const box of await page.getByRole('switch').all()) await box.check();
    for (const key of ['End', 'Home', 'End']) {
      for (const slider of await page.getByRole('slider').all()) await slider.press(key);
      await drag([0.3, 0.3], [9, -9], 400);
      await page.mouse.up();
    }
    expect(await live()).toBeGreaterThan(0);
    expect(await lit()).toBeGreaterThan(300);
    await game.click('Reset');
    expect(await live()).toBeLessThan(2000);
    await expect(page.locator('.readout')).toContainText('60 fps');
  });
}

test('a firework bursts where it was tapped, and holding draws the sparks', async ({ open, page }) => {
  const { game, at, lit, drag } = await toy(open, page, 'Fireworks');
  await page.touchscreen.tap(...at(0.15, 0.85));
  await game.advance(700);
  expect(await lit([0.05, 0.75, 0.2, 0.2])).toBeGreaterThan(300);
  await game.advance(2500);
  await drag([0.5, 0.7], [0.9, 0.9], 900);
  expect(await lit([0.7, 0.8, 0.3, 0.2])).toBeGreaterThan(100);
});

test('the cloth follows a drag', async ({ open, page }) => {
  const { lit, drag } = await toy(open, page, 'Springs');
  expect(await lit([0, 0.75, 0.5, 0.25])).toBe(0);
  await drag([0.35, 0.3], [0.2, 0.97], 600);
  expect(await lit([0, 0.75, 0.5, 0.25])).toBeGreaterThan(100);
});

test('balls are added by touch and by keyboard, up to the cap, and the cells can be shown', async ({
  open,
  page,
}) => {
  const { game, canvas, at, live, picture } = await toy(open, page, 'Ball pit');
  // Without bounce the top of the pit stays empty, so a tap there cannot land on a ball.
  await page.getByRole('slider', { name: 'restitution' }).press('Home');
  await game.advance(4000);
  await page.touchscreen.tap(...at(0.5, 0.03));
  await game.advance(1500);
  await canvas.press('ArrowRight');
  await canvas.press('Space');
  expect(await live()).toBe(62);
  await game.click('Pause');
  const plain = await picture();
  await page.getByRole('switch').check();
  await game.advance(40);
  expect(await picture()).not.toBe(plain);
  await page.getByRole('slider', { name: 'Count' }).press('End');
  expect(await live()).toBe(10_000);
});

test('the time scale slows a toy', async ({ open, page }) => {
  const { game, live } = await toy(open, page, 'Fireworks');
  await game.click('Reset');
  await page.getByRole('slider', { name: 'Time scale' }).press('Home');
  const [before, after] = [await live(), await game.advance(2000).then(live)];
  expect(after).toBe(before);
  await page.getByRole('slider', { name: 'Time scale' }).press('End');
  expect(await game.advance(2000).then(live)).not.toBe(before);
});

test('the card is erased under the pointer, but only inside the clip', async ({ open, page }) => {
  const { canvas, drag } = await toy(open, page, 'Light');
  const isFoil = (x, y) =>
    canvas.evaluate(
      (each, [across, down]) =>
        [0x8e, 0xa3, 0xb8].includes(
          each.getContext('2d').getImageData(across * each.width, down * each.height, 1, 1).data[0],
        ),
      [x, y],
    );
  await page.getByRole('combobox', { name: 'Clip shape' }).selectOption('star');
  await drag([0.03, 0.03], [0.45, 0.45], 1000);
  await page.mouse.up();
  expect([await isFoil(0.05, 0.05), await isFoil(0.44, 0.44)]).toEqual([true, false]);
  await page.getByRole('combobox', { name: 'Clip shape' }).selectOption('none');
  await drag([0.03, 0.03], [0.1, 0.1], 1000);
  expect(await isFoil(0.05, 0.05)).toBe(false);
});

test('each of the 26 composite modes is the one that brushes the card when chosen', async ({
  open,
  page,
}) => {
  const { game, at, canvas } = await toy(open, page, 'Light');
  await page.evaluate(() => {
    const { fill } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fill = function (...shape) {
      window.brush = { card: this, mode: this.globalCompositeOperation };
      fill.apply(this, shape);
    };
  });
  const modes = page.getByRole('combobox', { name: 'Composite mode' });
  const names = await modes.locator('option').allTextContents();
  const used = [];
  for (const name of names) {
    await modes.selectOption(name);
    await page.mouse.click(...at(0.5, 0.2));
    used.push(await canvas.evaluate(({ width }) => brush.card.canvas.width === width && brush.mode));
    await game.advance(400);
  }
  expect([used, new Set(names).size]).toEqual([names, 26]);
});

test('the count belongs to the toy on show from its first frame', async ({ open, page }) => {
  const { game } = await toy(open, page, 'Springs');
  for (const [name, count] of [
    ['Ball pit', 60],
    ['Springs', 161],
  ]) {
    await game.click(name);
    await expect(page.locator('.readout')).toContainText(`· ${count} live`);
  }
});

test('each toy opens already moving, with its hint in view and its knobs folded away', async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const game = await open();
  const picture = () => page.getByRole('application').evaluate((each) => each.toDataURL());
  await game.click('Workshop', 'workshop');
  await game.click('Playground', 'playground');
  for (const name of ['Springs', 'Ball pit', 'Time', 'Light', 'Fireworks']) {
    await game.click(name);
    const first = await picture();
    await game.advance(200);
    expect(await picture(), name).not.toBe(first);
    await expect(page.locator('.hint')).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('slider')).toHaveCount(0);
  }
});

test('Tune keeps the toy, Reset resets its time scale, and a toy chosen in a pause runs', async ({
  open,
  page,
}) => {
  const { game, at, live, lit } = await toy(open, page, 'Ball pit');
  await page.mouse.click(...at(0.5, 0.01));
  const added = await live();
  for (const _ of ['close', 'open']) await game.click('Tune').then(() => game.advance(400));
  expect([added, await live()]).toEqual([61, 61]);
  await page.getByRole('slider', { name: 'Time scale' }).press('End');
  await game.click('Reset');
  await expect(page.getByRole('slider', { name: 'Time scale' })).toHaveValue('1');
  await game.click('Pause');
  await game.click('Fireworks');
  await game.advance(1500);
  expect(await lit()).toBeGreaterThan(0);
});

test('a toy that is chosen with Tune open has its whole size, and a pause outlasts a turn of the phone', async ({
  open,
  page,
}) => {
  const { game, canvas, picture } = await toy(open, page, 'Springs');
  await game.click('Tune');
  await game.advance(500);
  const shapes = await canvas.evaluate((each) => [
    each.width / each.height,
    each.clientWidth / each.clientHeight,
  ]);
  expect(shapes[0]).toBeCloseTo(shapes[1], 1);
  await game.click('Pause');
  const paused = await picture();
  await page.setViewportSize({ width: 844, height: 390 });
  await page.waitForFunction('innerWidth === 844');
  await game.advance(500);
  expect(await picture()).toBe(paused);
});

test('a switch’s click drags the time along', async ({ open, page }) => {
  const { game, canvas } = await toy(open, page, 'Time');
  await page.getByRole('slider').press('Home');
  await page.evaluate('Math.random = () => 0.1');
  await canvas.evaluate((each) => each.click());
  await game.advance(400);
  // At a tenth of its speed, the race would not have begun by itself.
  const firstPlot = () =>
    canvas.evaluate((each) => each.getContext('2d').getImageData(0, 0, 40, 40).data.join());
  const before = await firstPlot();
  await game.advance(200);
  expect(await firstPlot()).not.toBe(before);
});
