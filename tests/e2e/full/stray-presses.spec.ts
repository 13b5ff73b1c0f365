import { expect } from '@playwright/test';
import { solve } from '../../../src/game/pilots/solver.ts';
import {
  buttonNamed,
  crashAndWait,
  fingers,
  getReady,
  middleOf,
  openCalendar,
  playThrough,
  tapAt,
  test,
  winPartyRound,
} from '../../support/game.ts';
import { courseNamed } from '../../support/runs.ts';

const course = courseNamed('e2e');
const SKY = { x: 40, y: 600 };

async function inFlight(open, page, flap = () => tapAt(page, SKY)) {
  const game = await open('#course=e2e');
  await getReady(game);
  await game.fly([0], flap);
  await game.advance(200);
  return game;
}

async function expectStillPaused(game) {
  await game.advance(3000);
  await expect(buttonNamed(game.page, 'Resume')).toBeVisible();
}

test('a second tap on Pause, and a thumb that lands on any button just after, leave the game paused', async ({
  open,
  page,
}) => {
  const game = await inFlight(open, page);
  const pause = await middleOf(buttonNamed(page, 'Pause'));
  for (let taps = 0; taps < 2; taps++) await tapAt(page, pause).then(() => game.advance(150));
  for (const name of ['Resume', 'Menu'])
    await tapAt(page, await middleOf(buttonNamed(page, name))).then(() => game.advance(400));
  await expectStillPaused(game);
  // Below every button of the pause.
  await tapAt(page, { ...SKY, y: 760 });
  await expectStillPaused(game);
  await buttonNamed(page, 'Resume').tap();
  await game.until('[data-phase=flying]');
});

for (const keys of [
  ['p', 'p'],
  ['Escape', 'Escape'],
  ['p', 'Space'],
]) {
  test(`${keys.join(' and then ')}, 150 ms apart, leave the game paused`, async ({ open, page }) => {
    const game = await inFlight(open, page, () => page.keyboard.press('Space'));
    for (const key of keys) await page.keyboard.press(key).then(() => game.advance(150));
    await expectStillPaused(game);
    await page.keyboard.press(keys[1]);
    await game.until('[data-phase=flying]');
  });
}

test('Pause works while the flapping thumb rests on the screen', async ({ open, page }) => {
  const hand = await fingers(page);
  const game = await inFlight(open, page, () => hand.down(1, SKY));
  await hand.down(2, await middleOf(buttonNamed(page, 'Pause')));
  await hand.lift(2);
  await hand.lift(1);
  await expectStillPaused(game);
});

test('a button that appears under a finger gets no click', async ({ open, page }) => {
  const game = await open();
  await playThrough(game, [0]);
  const menu = await middleOf(buttonNamed(page, 'Menu'));
  await game.click('Play again', 'play');
  const hand = await fingers(page);
  await hand.down(1, menu);
  await game.results();
  await hand.lift(1);
  await game.advance(600);
  expect((await game.state()).scene).toBe('game-over');
});

for (const [input, flapOn] of Object.entries({
  'a finger on Menu': async (page) =>
    tapAt(page, (await buttonNamed(page, 'Menu').count()) ? await middleOf(buttonNamed(page, 'Menu')) : SKY),
  'a finger on Next round': async (page) =>
    tapAt(
      page,
      (await buttonNamed(page, 'Next round').count()) ? await middleOf(buttonNamed(page, 'Next round')) : SKY,
    ),
  'a party key that is also a flap key': (page) => page.keyboard.press('w'),
})) {
  test(`a party’s winner who flaps on with ${input} still sees the outcome`, async ({ open, page }) => {
    const game = await open('', { settings: { partyKeys: ['KeyW', 'KeyL', 'KeyC', 'KeyM'] } });
    await game.click('Friends', 'flocks');
    await game.click('Party', 'party');
    await game.click('Play', 'party-round');
    await game.until('[data-phase=flying]');
    for (let flaps = 0; flaps < 6; flaps++) await game.advance(540).then(() => flapOn(page));
    await game.advance(1000);
    await expect(page.getByRole('heading')).toHaveText('Player 1 wins the round!');
    await buttonNamed(page, 'Next round').tap();
    await game.until('[data-phase=flying]');
  });
}

test('a late tap after a crash lands on no button but Play again', async ({ open, page }) => {
  // The results are then in place at once.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const game = await inFlight(open, page);
  await game.until('[data-phase=crashing]');
  await game.advance(350);
  await tapAt(page, SKY);
  await game.advance(660);
  await tapAt(page, await middleOf(buttonNamed(page, 'Menu')));
  await game.advance(500);
  expect((await game.state()).scene).toBe('game-over');
});

test('the second half of a double tap or click does not fall through to the next screen', async ({
  open,
  page,
}) => {
  const game = await open();
  for (const press of [
    ({ x, y }) => page.touchscreen.tap(x, y),
    ({ x, y }, clickCount) => page.mouse.click(x, y, { clickCount }),
  ]) {
    for (const [screen, scene] of [
      ['Settings', 'settings'],
      ['Nest', 'birds'],
    ]) {
      await game.click(screen, scene);
      const spot = await middleOf(buttonNamed(page, 'Menu'));
      await press(spot, 1);
      await game.until('[data-scene=menu]');
      await game.advance(100);
      await press(spot, 1);
      await game.advance(500);
      expect((await game.state()).scene).toBe('menu');
    }
  }
});

test('a double click shares a picture once and downloads none, but turns two months', async ({
  open,
  page,
}) => {
  await page.addInitScript(() => {
    window.sheets = 0;
    navigator.canShare = () => true;
    navigator.share = () =>
      sheets++ ? Promise.reject(new DOMException('', 'InvalidStateError')) : new Promise(() => {});
    HTMLAnchorElement.prototype.click = () => (window.downloaded = true);
    Date.now = () => Date.parse('2027-03-10T12:00Z');
  });
  const game = await open('#course=e2e');
  await playThrough(game, [0]);
  await game.click('Share', 'share');
  await buttonNamed(page, 'Picture').dblclick();
  await expect.poll(() => page.evaluate('sheets')).toBe(1);
  await page.keyboard.press('Enter');
  await expect.poll(() => page.evaluate('sheets')).toBe(2);
  await game.click('Back', 'game-over');
  expect(await page.evaluate('[sheets, window.downloaded]')).toEqual([2, undefined]);
  await game.click('Menu', 'menu');
  await openCalendar(game);
  await buttonNamed(page, 'Previous month').dblclick();
  await expect(page.getByText('January 2027')).toBeVisible();
});

test('a scroll that starts on a slider leaves it alone, while a slide or a tap moves it', async ({
  open,
  page,
}) => {
  const game = await open();
  await game.click('Settings', 'settings');
  const hand = await fingers(page);
  const slider = page.getByRole('slider', { name: 'Game speed' });
  const drag = async (across, down) => {
    const { x, y } = await middleOf(slider);
    await hand.down(1, { x: x - 30, y });
    for (let step = 1; step <= 8; step++)
      await hand.move(1, { x: x - 30 + (across * step) / 8, y: y + (down * step) / 8 });
    await hand.lift(1);
    await game.advance(400);
  };
  await drag(0, 0);
  await expect.poll(async () => (await game.settings())?.speed).toBe(70);
  await drag(200, 4);
  await expect.poll(async () => (await game.settings()).speed).toBe(100);
  await drag(3, -100);
  await expect.poll(() => page.locator('.screen').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(40);
  await expect(slider).toHaveValue('100');
  expect((await game.settings()).speed).toBe(100);
});

test('a replay stands still under a held scrubber, and an arrow key moves it a second', async ({
  open,
  page,
}) => {
  const game = await open('#course=e2e');
  await playThrough(game, solve(course, 8));
  await game.click('Replay', 'replay');
  const scrubber = page.getByRole('slider');
  const ticksAfter = (ms) => game.advance(ms).then(async () => Number(await scrubber.inputValue()));
  const hand = await fingers(page);
  const { x, y } = await middleOf(scrubber);
  await hand.down(1, { x: x - 40, y });
  for (const across of [-20, 0]) await hand.move(1, { x: x + across, y });
  await expect.poll(() => ticksAfter(20)).toBeGreaterThan(800);
  const held = await ticksAfter(20);
  expect(await ticksAfter(1000)).toBe(held);
  await hand.lift(1);
  expect(await ticksAfter(1000)).toBeGreaterThan(held + 100);
  await game.click('Pause');
  const paused = await ticksAfter(20);
  await scrubber.press('ArrowLeft');
  expect(await ticksAfter(20)).toBe(paused - 120);
});

test('Rewind does not drift back as failures add up', async ({ open, page }) => {
  const game = await open('#course=e2e');
  await playThrough(game, solve(course, 8));
  await game.click('Replay', 'replay');
  await game.click('Practice', 'play');
  const { score } = await game.state();
  for (let failures = 0; failures < 3; failures++) {
    await game.fly([0]);
    await game.results();
    await game.click('Rewind', 'play');
  }
  await expect(page.locator('html')).toHaveAttribute('data-score', score);
});

test('after Pause, a player who taps Menu again and again gets there within a second', async ({
  open,
  page,
}) => {
  const game = await inFlight(open, page);
  await tapAt(page, await middleOf(buttonNamed(page, 'Pause')));
  await game.advance(50);
  const menu = await middleOf(buttonNamed(page, 'Menu'));
  for (const wait of [450, 400]) await game.advance(wait).then(() => tapAt(page, menu));
  await game.advance(500);
  expect((await game.state()).scene).toBe('menu');
});

test('Enter twice on a button works it once', async ({ open, page }) => {
  const game = await open();
  const twice = async (name) => {
    await buttonNamed(page, name).focus();
    for (let presses = 0; presses < 2; presses++) await game.press('Enter').then(() => game.advance(130));
    await game.advance(500);
  };
  await game.click('Nest', 'birds');
  await game.click('Records', 'records');
  await twice('Menu');
  expect((await game.state()).scene).toBe('menu');
  await getReady(game);
  await twice('Pause');
  await expectStillPaused(game);
});

test('a slow double click does not fall through to the menu’s sky', async ({ open, page }) => {
  const game = await open();
  await game.click('Nest', 'birds');
  await game.click('Records', 'records');
  const { x, y } = await middleOf(buttonNamed(page, 'Menu'));
  for (const clickCount of [1, 1]) await page.mouse.click(x, y, { clickCount }).then(() => game.advance(420));
  expect((await game.state()).scene).toBe('menu');
});

test('a grip that rests on a button does not work it', async ({ open, page }) => {
  const game = await inFlight(open, page);
  await game.click('Pause');
  await game.advance(1000);
  const hand = await fingers(page);
  await hand.down(1, SKY);
  await hand.down(2, await middleOf(buttonNamed(page, 'Menu')));
  await game.advance(3000);
  for (const finger of [2, 1]) await hand.lift(finger);
  await expectStillPaused(game);
});

test('an Escape that was meant to pause does not end a party’s match', async ({ open }) => {
  const game = await open();
  await winPartyRound(game);
  await game.until('.podium');
  await game.press('Escape');
  await game.advance(1000);
  await expect(game.page.locator('.podium')).toBeVisible();
  await game.press('Escape');
  await game.until('[data-phase=paused]');
});

test('when one player brushes Pause in a party, the other’s taps do not end the match', async ({
  open,
  page,
}) => {
  const game = await open();
  await winPartyRound(game);
  await game.until('.round-over');
  await game.advance(2100);
  await game.click('Pause');
  await game.advance(900);
  const menu = await middleOf(buttonNamed(page, 'Menu'));
  expect(menu.y, 'Menu is away from the thumbs').toBeLessThan(60);
  await game.click('Resume');
  await game.advance(1600);
  await tapAt(page, menu);
  await tapAt(page, await middleOf(buttonNamed(page, 'Pause')));
  for (let taps = 0; taps < 4; taps++) await game.advance(450).then(() => tapAt(page, menu));
  await expectStillPaused(game);
});

for (const way of ['tap', 'Enter']) {
  test(`a double ${way} on Fly slower does not launch the bird`, async ({ open, page }) => {
    const game = await open('#stage=1');
    await getReady(game);
    const slower = buttonNamed(page, 'Fly slower');
    while (!(await slower.count())) await game.press('Space').then(() => crashAndWait(game));
    await game.advance(1000);
    const spot = await middleOf(slower);
    const press = () => (way === 'tap' ? tapAt(page, spot) : game.press(way));
    await slower.focus();
    for (let presses = 0; presses < 2; presses++) await press().then(() => game.advance(150));
    expect((await game.state()).phase).toBe('ready');
    await game.advance(200).then(press);
    expect((await game.state()).phase).toBe('flying');
  });
}
