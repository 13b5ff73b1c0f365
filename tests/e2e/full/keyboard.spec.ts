import { expect } from '@playwright/test';
import { writeLink } from '../../../src/game/link/link.ts';
import { stageCourse } from '../../../src/game/modes/journey.ts';
import { solve } from '../../../src/game/pilots/solver.ts';
import { gateDistance } from '../../../src/game/rules/gates.ts';
import { parseStage } from '../../../src/game/stages/text.ts';
import { buttonNamed, crashAndWait, flyStage, focusedName, getReady, test } from '../../support/game.ts';
import { birdOn, courseNamed } from '../../support/runs.ts';

test('keys can be rebound, and a clash is explained', async ({ open, page }) => {
  const game = await open();
  await game.click('Settings', 'settings');
  await game.click('Flap key 3: W');
  await page.keyboard.press('p');
  await expect(page.getByRole('alert')).toContainText('P is already a Pause key');
  await game.click('OK');
  await game.click('Flap key 3: W');
  await page.keyboard.press('j');
  await game.click('Menu', 'menu');
  await getReady(game);
  await page.keyboard.press('w');
  expect((await game.state()).phase).toBe('ready');
  await page.keyboard.press('j');
  expect((await game.state()).phase).toBe('flying');
});

test('the hint names Space only while Space flaps', async ({ newProfile, open }) => {
  const page = await newProfile({ hasTouch: false });
  const game = await open('', { on: page, settings: { flapKeys: ['KeyJ', 'ArrowUp', 'KeyW'] } });
  await game.click('Play', 'play');
  await expect(page.getByText('Your key or click to flap')).toBeVisible();
});

test('the hint does not speak of flapping to a bird that waits in a form', async ({ newProfile, open }) => {
  const page = await newProfile({ hasTouch: false });
  const course = stageCourse(parseStage('town 230 sky rocket gates=3 230 sky 230 200 above 230 sky 230 sky'));
  const game = await open(writeLink({ course, birds: [birdOn(course, 1)] }), { on: page });
  await getReady(game);
  await expect(page.getByText('Space or click to flap')).toBeVisible();
  await flyStage(
    game,
    course,
    solve(course, 1).filter((tick) => tick < gateDistance(0)),
  );
  await crashAndWait(game);
  expect((await game.state()).form).toBe('rocket');
  await expect(page.getByText('Space or click to flap')).toBeHidden();
});

test('Shift+Tab out of “Press a key” binds nothing, and Shift alone binds Shift', async ({ open, page }) => {
  const game = await open();
  await game.click('Settings', 'settings');
  await game.click('Flap key 3: W');
  await page.keyboard.press('Shift+Tab');
  expect(await focusedName(page)).toBe('Flap key 2: Up');
  await game.click('Flap key 3: W');
  await page.keyboard.press('Shift');
  expect(await focusedName(page)).toBe('Flap key 3: Shift Left');
});

test('keys are labelled as an AZERTY keyboard prints them', async ({ open, page }) => {
  await page.addInitScript("navigator.keyboard.getLayoutMap = async () => new Map([['KeyW', 'z']])");
  const game = await open();
  const devtools = await page.context().newCDPSession(page);
  await game.click('Settings', 'settings');
  await game.click('Flap key 3: Z');
  for (const type of ['keyDown', 'keyUp'])
    await devtools.send('Input.dispatchKeyEvent', { type, code: 'KeyQ', key: 'a' });
  await expect(buttonNamed(page, 'Flap key 3: A')).toBeVisible();
});

test('composing a name triggers nothing, not even with Escape', async ({ open, page }) => {
  const game = await open();
  const devtools = await page.context().newCDPSession(page);
  await game.click('Settings', 'settings');
  await page.getByLabel('Your name').focus();
  for (const code of ['Space', 'ArrowDown', 'Enter', 'Escape']) {
    await devtools.send('Input.imeSetComposition', { text: 'にほ', selectionStart: 2, selectionEnd: 2 });
    await devtools.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      code,
      key: code,
      windowsVirtualKeyCode: 229,
    });
    await game.advance(50);
  }
  await devtools.send('Input.insertText', { text: '日本' });
  await expect(page.getByLabel('Your name')).toBeFocused();
  await expect.poll(async () => (await game.settings()).name).toBe('日本');
});

test('a TV remote plays: arrows choose, Enter works a control and flaps', async ({ open, page }) => {
  const game = await open('#course=e2e');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key).then(() => game.advance(30));
  };
  await press('ArrowDown', 'ArrowUp', 'ArrowUp', 'ArrowDown');
  expect([(await game.state()).scene, await focusedName(page)]).toEqual(['menu', 'Play']);
  await press('ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
  await game.until('[data-scene=settings]');
  await game.advance(400);
  await page.getByRole('switch', { name: 'Mute' }).focus();
  await press('Enter', 'ArrowDown', 'ArrowLeft', 'Escape');
  await expect.poll(() => game.settings()).toMatchObject({ muted: true, effectsVolume: 70 });
  await press('Enter');
  await game.until('[data-phase=ready]');
  await game.fly(solve(courseNamed('e2e'), 3), () => page.keyboard.press('Enter'));
  await game.results();
  expect((await game.state()).score).toBe('3');
});

test('a late flap on Up never moves the focus off Play again', async ({ open, page }) => {
  const game = await open('#course=e2e');
  await getReady(game);
  await game.fly([0], () => page.keyboard.down('ArrowUp'));
  await game.results();
  await page.keyboard.down('ArrowUp');
  await page.keyboard.up('ArrowUp');
  expect(await focusedName(page)).toBe('Play again');
  await page.keyboard.press('ArrowUp');
  await game.until('[data-phase=ready]');
});
