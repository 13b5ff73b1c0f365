import { expect } from '@playwright/test';
import { solve } from '../../../src/game/pilots/solver.ts';
import { buttonNamed, draftTitle, fingers, focusedName, middleOf, test } from '../../support/game.ts';
import { courseNamed } from '../../support/runs.ts';

const SWITCHES = {
  Space: (page) => [() => page.keyboard.down('Space'), () => page.keyboard.up('Space')],
  Enter: (page) => [() => page.keyboard.down('Enter'), () => page.keyboard.up('Enter')],
  'a click': (page) => [() => page.mouse.down(), () => page.mouse.up()],
};
/** It lands on the editor's picture, and between the controls of the Workshop's other screens. */
const TAP = { 'a tap': (page) => [() => page.touchscreen.tap(4, 400), () => {}] };

function switchOn(game, kind) {
  const [down, up] = { ...SWITCHES, ...TAP }[kind](game.page);
  const hold = (ms) =>
    down()
      .then(() => ms && game.advance(ms))
      .then(up);
  async function pick(name, selector) {
    await game.advance(850);
    for (let steps = 0; (await focusedName(game.page)) !== name; steps++) {
      expect(steps, name).toBeLessThan(150);
      await game.advance(500);
    }
    await hold();
    await (selector ? game.until(selector) : game.advance(20));
  }
  return { hold, pick, press: () => hold() };
}

for (const kind of Object.keys(SWITCHES)) {
  test(`a switch that sends ${kind} turns scanning on, flies, pauses, leaves Get ready and plays Party`, async ({
    open,
    page,
  }) => {
    const game = await open('#course=e2e');
    const { hold, pick, press } = switchOn(game, kind);
    await page.mouse.move(5, 700);
    await hold(3100);
    await expect(page.getByRole('alert')).toContainText('scanning is on');
    await pick('OK');
    // The pointer comes to rest on a button, as it may on any real screen.
    const { x, y } = await middleOf(buttonNamed(page, 'Pause'));
    await page.mouse.move(x, y);
    await pick('Menu', '[data-scene=menu]');
    await page.evaluate("location.hash = '#course=e2e'");
    await game.until('.menu bdi');
    await pick('Play', '[data-phase=ready]');
    await game.advance(400);
    await game.fly(solve(courseNamed('e2e'), 3), press);
    await game.results();
    expect((await game.state()).score).toBe('3');

    await pick('Play again', '[data-phase=ready]');
    await hold(600);
    expect((await game.state()).phase).toBe('paused');
    await pick('Menu', '[data-scene=menu]');
    const seen = new Set();
    for (let step = 0; step < 20; step++)
      await game.advance(1500).then(async () => seen.add(await focusedName(page)));
    expect(seen.size).toBe(await page.getByRole('button').count());

    await pick('Friends', '[data-scene=flocks]');
    await pick('Party', '[data-scene=party]');
    await pick('Play', '[data-phase=flying]');
    await game.advance(300);
    await press();
    await game.until('.round-over');
    await expect(page.getByRole('heading')).toHaveText('Player 1 wins the round!');
    await pick('Pause', '[data-phase=paused]');
    await pick('Menu', '[data-scene=menu]');
    await pick('Settings', '[data-scene=settings]');
    await pick('Game speed');
    await expect.poll(async () => (await game.settings()).speed).toBe(50);
  });
}

test('a switch can be bound to a key’s place', async ({ open }) => {
  const game = await open('', { settings: { scanning: true } });
  const { pick, press } = switchOn(game, 'Enter');
  await pick('Settings', '[data-scene=settings]');
  await pick('Party key 2: L');
  await game.advance(5000);
  await press();
  await expect.poll(async () => (await game.settings()).keys.party[1]).toBe('Enter');
});

test('a helper who aims the mouse works what it points at, and scanning waits while they type', async ({
  open,
  page,
}) => {
  const game = await open('', { settings: { scanning: true } });
  for (const target of [buttonNamed(page, 'Settings'), page.getByLabel('Your name')]) {
    const { x, y } = await middleOf(target);
    await page.mouse.move(x, y, { steps: 8 });
    await page.mouse.down();
    await page.mouse.up();
    await game.until('[data-scene=settings]');
    await game.advance(400);
  }
  for (const key of ['w', 'Space', 'p']) await page.keyboard.press(key).then(() => game.advance(2000));
  await expect(page.getByLabel('Your name')).toHaveValue('w p');
  await page.keyboard.press('Enter');
  expect(await focusedName(page)).toBe('Invent');
});

test('holding Up on the menu turns scanning on, and holding a key in a toy does not', async ({
  open,
  page,
}) => {
  const game = await open();
  const hold = async (key) => {
    await page.keyboard.down(key);
    await game.advance(3500);
    await page.keyboard.up(key);
    return (await game.state()).scanning;
  };
  await game.click('Workshop', 'workshop');
  await game.click('Playground', 'playground');
  await page.getByRole('application').focus();
  expect(await hold('Space')).toBeUndefined();
  await game.click('Menu', 'menu');
  expect(await hold('ArrowUp')).toBe('');
});

test('a slow drag on the results is no hold, and leaves scanning off', async ({ open, page }) => {
  const game = await open();
  await game.press('Space');
  await game.until('[data-phase=ready]');
  await game.fly([0]);
  await game.results();
  await page.locator('.results-sheet h1').hover();
  await page.mouse.down();
  await page.mouse.move(200, 200, { steps: 3 });
  await game.advance(3500);
  await page.mouse.up();
  expect((await game.state()).scanning).toBeUndefined();
});

for (const kind of ['a click', 'a tap'])
  test(`a switch that sends ${kind} and turns scanning off turns it on again with its next press`, async ({
    open,
  }) => {
    const game = await open('', { settings: { scanning: true } });
    const { pick, press } = switchOn(game, kind);
    await pick('Settings', '[data-scene=settings]');
    await pick('One-switch scanning');
    expect((await game.state()).scanning).toBeUndefined();
    await game.advance(5000);
    await press();
    expect((await game.state()).scanning).toBe('');
  });

for (const kind of Object.keys({ ...SWITCHES, ...TAP }))
  test(`a switch that sends ${kind} edits a stage, and finds the way out of each tray and of a try`, async ({
    open,
    page,
  }) => {
    const game = await open('', { settings: { scanning: true } });
    const { pick } = switchOn(game, kind);
    await page.mouse.move(200, 400);
    await pick('Workshop', '.new-stage');
    await pick('New stage', '.editor');
    await pick('Scribble');
    await pick('Done');
    await pick('Stage');
    await pick('Setting: Pipes', '.tuning');
    await pick('Numbers');
    await pick('Gap');
    await expect(page.locator('.scale')).toHaveText('142');
    await pick('Done');
    await pick('Add', '.parts');
    await pick('Pieces');
    await pick('Ball');
    const title = await draftTitle(page);
    await pick(`${title}: title and land`, '.details');
    await pick('Coast');
    await pick('Text');
    await pick('Done');
    await pick('Try from gate 20', '[data-phase=ready]');
    await pick('Edit', '.editor');
    await pick('Back', '.new-stage');
    await expect(page.locator('.panel bdi')).toHaveText(title);
  });

test('with scanning on, a swipe scrolls and changes nothing, while a tap works what was lit', async ({
  open,
  page,
}) => {
  const game = await open('', { settings: { scanning: true } });
  await buttonNamed(page, 'Settings').tap();
  await game.until('[data-scene=settings]');
  await game.advance(900);
  const mute = page.getByRole('switch', { name: 'Mute' });
  await mute.focus();
  const { x, y } = await middleOf(page.getByRole('heading', { level: 2 }).first());
  const heightOfMute = async () => (await mute.boundingBox()).y;
  const before = await heightOfMute();
  const finger = await fingers(page);
  await finger.down(1, { x, y });
  for (const up of [30, 60]) await finger.move(1, { x, y: y - up });
  await finger.lift(1);
  await expect(mute).not.toBeChecked();
  await expect.poll(heightOfMute).toBeLessThan(before);
  await finger.down(1, { x: 4, y: 400 });
  await game.advance(1600);
  await finger.lift(1);
  await expect(mute).toBeChecked();
});
