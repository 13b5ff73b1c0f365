/** Nothing that a player made is lost. */

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { gateDistance } from '../../../src/game/rules/gates.ts';
import { chooseSettings, EMPTY_SAVE } from '../../../src/game/save/save.ts';
import { writeSaveFile } from '../../../src/game/save/save-file.ts';
import { packStage } from '../../../src/game/stages/packing.ts';
import { draftsIn, SAMPLE } from '../../../src/game/workshop/drafts.ts';
import { EditorState } from '../../../src/game/workshop/editor-state.ts';
import { fitView } from '../../../src/render/view.ts';
import {
  buttonNamed,
  draftTitle,
  fingers,
  middleOf,
  tapAt,
  test,
  winPartyRound,
} from '../../support/game.ts';
import { changed } from '../../support/runs.ts';

const gatesOfDrafts = async (game) => {
  await game.settle();
  return [...draftsIn(await game.save())].map(({ stage }) => stage.gates.length).sort();
};

async function press(game, name, until = 'main') {
  await game.click(name);
  await game.until(until);
  await game.advance(500);
}

async function addGate(game) {
  await press(game, 'Add');
  await press(game, 'Gates');
  await press(game, 'Pipes');
}

async function newDraft(game) {
  await game.click('Workshop', 'workshop');
  await press(game, 'New stage', '.editor');
  await press(game, 'Done');
  await addGate(game);
  return game;
}

test('a draft that grew in a second tab outlasts Try in the first, and where both change it both are kept', async ({
  open,
  context,
}) => {
  const first = await newDraft(await open());
  const second = await open('', { on: await context.newPage() });
  await second.click('Workshop', 'workshop');
  await press(second, new RegExp(`^${await draftTitle(first.page)} `), '.editor');
  await addGate(second);
  await addGate(second);
  await first.until('main');
  await first.page.locator('.try').click();
  await first.until('[data-scene=play]');
  await first.advance(500);
  expect(await gatesOfDrafts(first)).toEqual([8]);
  await press(first, 'Edit', '.editor');
  await addGate(first);
  expect(await gatesOfDrafts(first)).toEqual([7, 8]);
  await press(first, 'Back', '.new-stage');
  await expect(first.page.getByText('Changed in two places, so both are kept')).toHaveCount(2);
});

test('a removed draft can be brought back on a later visit, and once emptied is in no export', async ({
  open,
  page,
}) => {
  const game = await newDraft(await open());
  const title = await draftTitle(page);
  await press(game, 'Back', '.new-stage');
  const removeAndReturn = async () => {
    await press(game, `Remove ${title}`);
    await game.click('Menu', 'menu');
    await game.click('Workshop', 'workshop');
  };
  await removeAndReturn();
  await press(game, `Bring back ${title}`);
  expect(await gatesOfDrafts(game)).toEqual([6]);
  await removeAndReturn();
  await press(game, 'Delete these for good');
  await press(game, 'Keep them');
  await press(game, 'Delete these for good');
  await expect(buttonNamed(page, `Bring back ${title}`)).toBeVisible();
  await press(game, 'Delete');
  await game.click('Menu', 'menu');
  await game.click('Settings', 'settings');
  const [download] = await Promise.all([page.waitForEvent('download'), game.click('Export save')]);
  expect(readFileSync(await download.path(), 'utf8')).not.toContain(title);
});

test('a stage removed from Sent to you can be brought back on a later visit', async ({
  open,
  page,
  site,
}) => {
  const game = await open(`#mode=journey&course=${packStage({ ...SAMPLE, title: 'Gift' })}`);
  const reopen = () => game.visit(site.url).then(() => game.click('Workshop', 'workshop'));
  await reopen();
  await press(game, 'Remove Gift');
  await game.settle();
  await reopen();
  await press(game, 'Bring back Gift');
  await expect(buttonNamed(page, 'Remove Gift')).toBeVisible();
});

test('a mistake in the text shows as it is typed, and the text outlasts the app', async ({ open, page }) => {
  const game = await newDraft(await open());
  const text = page.getByRole('textbox', { name: 'Text' });
  const faulty = 'town\n230 120  Seed x=0 y=215\n230 12';
  const title = await draftTitle(page);
  await press(game, `${title}: title and land`);
  await press(game, 'Text');
  await text.fill(faulty);
  await expect(text).toHaveAccessibleDescription('Line 3: opening needs a whole number from 80 to 200.');
  await game.settle();
  await game.visit();
  await game.click('Workshop', 'workshop');
  await press(game, new RegExp(`^${title} `), '.editor');
  await expect(text).toHaveValue(faulty);
  await text.fill(`${faulty}0`);
  expect(await gatesOfDrafts(game)).toEqual([2]);
  await press(game, 'Coast');
  await expect(text).toHaveValue('coast\n230 120  seed x=0 y=215\n230 120');
});

test('six quick taps on Undo are six undos', async ({ open, page }) => {
  const game = await newDraft(await open());
  for (let more = 0; more < 5; more++) await addGate(game);
  const undo = await middleOf(buttonNamed(page, 'Undo'));
  for (let taps = 0; taps < 6; taps++) await tapAt(page, undo).then(() => game.advance(120));
  expect(await gatesOfDrafts(game)).toEqual([5]);
});

test('a finger’s drag of the slider, or a held key, is one step to undo', async ({ open, page }) => {
  const game = await newDraft(await open());
  const opening = async () => {
    await game.settle();
    return [...draftsIn(await game.save())][0].stage.gates[1].opening;
  };
  const openNumbers = async () => {
    await press(game, 'Setting: Pipes');
    await press(game, 'Numbers');
  };
  await openNumbers();
  const slider = page.getByRole('slider');
  const { x, y, width, height } = await slider.boundingBox();
  const finger = await fingers(page);
  await finger.down(1, { x: x + width * 0.66, y: y + height / 2 });
  for (const share of [0.55, 0.4, 0.2, 0]) await finger.move(1, { x: x + width * share, y: y + height / 2 });
  await finger.lift(1);
  await expect.poll(opening).toBe(80);
  await game.advance(500);
  await press(game, 'Done');
  await press(game, 'Undo');
  expect(await opening()).toBe(160);

  await page.getByRole('application').press('ArrowUp');
  await game.advance(100);
  await openNumbers();
  await slider.focus();
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down('ArrowLeft');
  await page.keyboard.up('ArrowLeft');
  await game.press('Control+z');
  expect(await gatesOfDrafts(game)).toEqual([6]);
  expect([...draftsIn(await game.save())][0].stage.gates.map((gate) => gate.opening)).toEqual([
    160, 160, 160, 150, 150, 150,
  ]);
});

test('Undo works in the middle of a drag, on a Russian keyboard', async ({ open, page }) => {
  const game = await newDraft(await open());
  await game.settle();
  const before = [...draftsIn(await game.save())][0].stage;
  const { top, scale, width } = fitView(390, 844, 1);
  const at = { x: (gateDistance(0) - new EditorState().centre + width / 2) * scale, y: (240 - top) * scale };
  const devtools = await page.context().newCDPSession(page);
  const dragBy = (down) => page.mouse.move(at.x, at.y + down).then(() => game.advance(50));
  await page.getByRole('application').press('ArrowLeft');
  await game.advance(1000);
  await dragBy(0);
  await page.mouse.down();
  await dragBy(40);
  for (const type of ['rawKeyDown', 'keyUp'])
    await devtools.send('Input.dispatchKeyEvent', { type, code: 'KeyZ', key: 'я', modifiers: 2 });
  await dragBy(60);
  await page.mouse.up();
  await game.settle();
  expect([...draftsIn(await game.save())][0].stage).toEqual(before);
  await expect(buttonNamed(page, 'Redo')).toHaveAttribute('aria-disabled', 'false');
});

test('between party rounds, no one tap or Escape ends the match', async ({ open, page }) => {
  const game = await open();
  await winPartyRound(game);
  await game.until('.round-over');
  await game.advance(2100);
  await expect(buttonNamed(page, 'Menu')).toBeHidden();
  await game.press('Escape');
  await game.until('[data-phase=paused]');
  await game.advance(900);
  await game.click('Resume');
  await expect(page.locator('.zones .stars').first()).toHaveAccessibleName('1 win');
});

test('a setting that is ticked after an import stays when the player leaves by Menu', async ({
  open,
  page,
}) => {
  const game = await open();
  await game.click('Settings', 'settings');
  const buffer = Buffer.from(
    writeSaveFile(changed(EMPTY_SAVE, chooseSettings({ speed: 50, muted: true, language: 'de' }, 1))),
  );
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'save.json', mimeType: 'application/json', buffer });
  await game.until('.imported');
  for (const name of ['Game speed: 50%', 'Mute: On', 'Mute: On', 'Language: Deutsch']) {
    await page.getByRole('switch', { name }).click();
    await game.advance(600);
  }
  await game.until('[lang=de]');
  await game.advance(50);
  await game.click('Menü', 'menu');
  await expect.poll(() => game.settings()).toMatchObject({ speed: 50, muted: false });
});
