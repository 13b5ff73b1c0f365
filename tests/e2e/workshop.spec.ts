import { expect } from '@playwright/test';
import { SteppedPage } from '../../scripts/support/stepped-page.ts';
import { judge } from '../../src/game/flight/judge.ts';
import { readLink, writeLink } from '../../src/game/link/link.ts';
import { journey, stageCourse } from '../../src/game/modes/journey.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { gateDistance } from '../../src/game/rules/gates.ts';
import { restartPoint } from '../../src/game/rules/restart-point.ts';
import { parseStage } from '../../src/game/stages/text.ts';
import { draftsIn, SAMPLE } from '../../src/game/workshop/drafts.ts';
import { EditorState } from '../../src/game/workshop/editor-state.ts';
import { fitView } from '../../src/render/view.ts';
import { DETAILS, openNewStage, tap } from '../support/editor.ts';
import {
  crashAndWait,
  draftTitle,
  fingers,
  flyStage,
  focusedName,
  headingOf,
  sharedLink,
  test,
} from '../support/game.ts';
import { birdOn } from '../support/runs.ts';
import { flapsFrom } from '../support/stages.ts';

const SMALL = { width: 320, height: 568 };
const verdict = (page) => page.locator('.readings [role=status]');
const storedDraft = async (game) => [...draftsIn((await game.save()) ?? { drafts: {} })][0]?.stage;
const linkTo = (stage) => {
  const course = stageCourse(stage);
  return writeLink({ course, birds: [birdOn(course, stage.gates.length, { name: 'Maya' })] });
};

async function add(game, ...path) {
  for (const name of ['Add', ...path]) await tap(game, name);
}

/** From a place beside a gate, while the view is as a new stage opens on a small phone. */
async function drag(game, [gate, x, y], [across, down], meanwhile = () => {}) {
  const { top, scale, width } = fitView(SMALL.width, SMALL.height, 1);
  const from = {
    x: (gateDistance(gate) + x - new EditorState().centre + width / 2) * scale,
    y: (y - top) * scale,
  };
  const finger = await fingers(game.page);
  await finger.down(1, from);
  await finger.move(1, { x: from.x + across * scale, y: from.y + down * scale });
  // The move arrives with the browser's own next frame, and a finger that rests does not flick.
  await game.page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
  await game.advance(200);
  await meanwhile();
  await finger.lift(1);
  await game.advance(400);
}

/** Waits for the draft to be stored as expected, and flies it from the start to the results. */
async function clear(game, expected) {
  await expect.poll(() => storedDraft(game)).toMatchObject(expected);
  const course = stageCourse(await storedDraft(game));
  await flyStage(game, course, solve(course, course.gates));
  await game.results();
}

test('a stage is built by touch and sent; a friend flies it, remixes it and sends it back', async ({
  open,
  page,
  newProfile,
}) => {
  await page.setViewportSize(SMALL);
  const hers = await open();
  await openNewStage(hers);
  await drag(hers, [0, 0, 240], [0, -30]);
  await drag(hers, [0, 0, 302], [0, 20]);
  await drag(hers, [1, -78, 215], [0, 40]);
  await add(hers, 'Pieces', 'Pad');
  await tap(hers, 'Remove');
  await tap(hers, 'Undo');
  await tap(hers, DETAILS);
  await hers.fill('<b>Nest</b>');
  await tap(hers, 'Coast');
  await tap(hers, 'Done');
  await expect(verdict(page)).toHaveText('✓ Passable · Gentle');
  await tap(hers, 'Fly to send', '[data-phase=ready]');
  const built = {
    land: 'coast',
    title: '<b>Nest</b>',
    gates: [{ y: 220, opening: 180 }, ...SAMPLE.gates.slice(1)],
    pieces: [{ kind: 'seed', y: 255 }, { kind: 'slide' }, { kind: 'pad' }, ...SAMPLE.pieces.slice(2)],
  };
  await clear(hers, built);
  const dare = await sharedLink(hers, 'Maya', 'Send');

  const his = await SteppedPage.open(await newProfile(), dare);
  await expect(his.page.locator('main p')).toContainText(['<b>Nest</b>', 'By Maya']);
  expect(await headingOf(his.page, 2)).toBe('Match Maya’s clean run');
  await tap(his, 'Play', '[data-phase=ready]');
  const { course } = readLink(dare);
  expect(course.stage).toMatchObject(built);
  await flyStage(his, course, solve(course, 5));
  await his.results();
  await tap(his, 'Menu', '.menu');
  await tap(his, 'Workshop', '.new-stage');
  await tap(his, /^<b>Nest<\/b> By Maya · /, '.invitation');
  await tap(his, 'Remix', '.editor');
  await add(his, 'Gates', 'Pipes');
  await tap(his, 'Fly to send', '[data-phase=ready]');
  await clear(his, { gates: { length: 6 } });
  const reply = await sharedLink(his, 'Ben', 'Send');
  expect((await his.save()).feathers).toEqual({});

  await page.goto('about:blank');
  await hers.visit(reply);
  expect([await headingOf(page, 2), readLink(reply).course.gates]).toEqual(['Match Ben’s clean run', 6]);
  await expect(page.locator('main p')).toContainText([
    'By Ben · Remix of “<b>Nest</b>”',
    '1 gate new or changed',
    readLink(reply).course.stage.title,
  ]);
  await tap(hers, 'Menu', '[data-scene=menu]');
  await tap(hers, 'Workshop', '.new-stage');
  await expect(page.locator('.panel :is(h2, bdi)')).toHaveText([
    'Your stages',
    built.title,
    'Sent to you',
    readLink(reply).course.stage.title,
    'Fly and remix',
  ]);
});

test('one stroke lays twenty gates as one step, and a tunnel, a giant and a stretch follow from the tray', async ({
  open,
  page,
}) => {
  const game = await open('#mode=workshop');
  await tap(game, 'New stage', '.drawing');
  const { x, y, width, height } = await page.locator('.drawing > canvas').boundingBox();
  const finger = await fingers(page);
  const at = (across, down) => ({ x: x + across * width, y: y + down * height });
  await finger.down(1, at(0.01, 0.75));
  await finger.move(1, at(0.5, 0.5));
  await finger.move(1, at(0.99, 0.25));
  await finger.lift(1);
  const heights = async () => (await storedDraft(game))?.gates.map((gate) => gate.y);
  await expect.poll(heights).toHaveLength(20);
  for (const [gate, drawn] of (await heights()).entries())
    expect(Math.abs(drawn - (300 - (200 * gate) / 19))).toBeLessThan(6);
  await game.advance(500);
  await tap(game, 'Done');
  await tap(game, 'Undo');
  await expect.poll(heights).toHaveLength(5);
  await tap(game, 'Redo');
  await page.getByRole('slider', { name: 'Scroll' }).press('End');
  await add(game, 'Gates', 'Tunnel');
  await add(game, 'Giants', 'Crane');
  await add(game, 'Ready-made', 'Coast', '1');
  await expect.poll(heights).toHaveLength(40);
  const { gates, pieces } = await storedDraft(game);
  expect([gates[20].shape, pieces.find(({ kind }) => kind === 'fight').gate]).toEqual(['tunnel', 23]);
  await expect.poll(() => game.advance(2000).then(() => verdict(page).textContent())).toMatch(/^✓ Passable/);
});

test('a giant’s attacks are switched on and off by name, and its sky follows', async ({ open, page }) => {
  const game = await open(linkTo(parseStage('town\n220 200\n220 200')));
  await tap(game, 'Remix', '.editor');
  await add(game, 'Giants', 'Whale');
  await page.getByRole('button', { name: /Balls/ }).click();
  await tap(game, 'Song');
  await expect(page.getByRole('button', { name: 'Song', exact: true })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await tap(game, 'Balls');
  const kinds = async () => (await storedDraft(game))?.pieces.map(({ kind, first }) => first ?? kind);
  await expect.poll(kinds).toEqual([3, 'diver', 'weakspot']);
  await tap(game, 'Done');
  await expect.poll(() => game.advance(2000).then(() => verdict(page).textContent())).toMatch(/^✓ Passable/);
});

test('the pieces stay in the picture while a gate is dragged', async ({ open, page }) => {
  await page.setViewportSize(SMALL);
  const game = await open();
  await openNewStage(game);
  const seeds = () => page.locator('#stage > :not([hidden]) > canvas[width="16"]').count();
  const [before, during] = [await seeds(), []];
  await drag(game, [0, 0, 240], [0, -30], async () => during.push(await seeds()));
  expect([before > 0, during]).toEqual([true, [before]]);
});

test('the strip tells where beginners crash, and a run of gates is duplicated', async ({ open, page }) => {
  const stage = parseStage('town\n220 200\n220 200\n220 80\n220 200');
  const game = await open(linkTo(stage));
  await tap(game, 'Remix', '.editor');
  await expect(page.getByRole('slider')).toHaveAttribute(
    'aria-valuetext',
    'Gate 1 of 4. Beginners crash at 3',
  );
  await add(game, 'Copy');
  await page.getByRole('slider', { name: 'From gate' }).fill('2');
  await page.getByRole('slider', { name: 'To gate' }).fill('3');
  await tap(game, 'Duplicate');
  await expect
    .poll(async () => (await storedDraft(game))?.gates.map(({ opening }) => opening))
    .toEqual([200, 200, 80, 200, 80, 200]);
});

test('a stage of the showcase is flown, and the address of a stage alone is pasted and kept', async ({
  open,
  page,
  site,
}) => {
  const game = await open('#mode=workshop');
  await tap(game, 'Ball Pit', '.invitation');
  await tap(game, 'Play', '[data-phase=ready]');
  await tap(game, 'Menu', '.menu');
  await tap(game, 'Friends', 'textarea');
  const { name } = stageCourse({ ...SAMPLE, title: 'Bare gift' });
  await game.fill(`Look: ${site.url}#mode=journey&course=${encodeURIComponent(name)}.`);
  await tap(game, 'Open link', '[data-phase=ready]');
  await tap(game, 'Menu', '.menu');
  await tap(game, 'Workshop', '.new-stage');
  await expect(page.locator('.panel :is(h2, bdi)')).toHaveText(['Sent to you', 'Bare gift', 'Fly and remix']);
});

test('a stage is built, cleared, renamed and sent by keyboard alone', async ({ open, page }) => {
  const game = await open();
  const press = async (...keys) => {
    for (const key of keys) {
      await game.press(key);
      await game.advance(400);
    }
  };
  const tabTo = async (name) => {
    for (let tabs = 0; tabs < 30 && (await focusedName(page)) !== name; tabs++) await game.press('Tab');
    expect(await focusedName(page)).toBe(name);
  };
  const choose = async (name, until = 'main') => {
    await tabTo(name);
    await press('Enter');
    await game.until(until);
    await game.advance(900);
  };
  await choose('Workshop', '.new-stage');
  await choose('New stage', '.editor');
  await choose('Done');
  await press('ArrowRight', 'ArrowUp', 'Shift+ArrowUp');
  await expect(page.locator('aside [role=status]')).toHaveText('Gate 1 of 5. Gap 166.');
  await choose('Add');
  await choose('Pieces');
  await choose('Seed');
  await press('Shift+ArrowRight', 'ArrowDown', 'ArrowRight', 'Delete', 'Control+z', 'Control+y');
  await choose('Fly to send', '[data-phase=ready]');
  await clear(game, {
    gates: [{ y: 234, opening: 166 }, ...SAMPLE.gates.slice(2)],
    pieces: [{ kind: 'seed', gate: 0, x: -72, y: 240 }, {}, {}, {}],
  });
  await choose('Edit', '.editor');
  await choose(`${await draftTitle(page)}: title and land`);
  await page.keyboard.type('Keys');
  await press('Enter');
  await choose('Send', '[data-scene=share]');
  await choose('More');
  const { course, birds } = readLink(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  expect([course.stage.title, judge(course, birds[0].flaps)]).toMatchObject([
    'Keys',
    { finished: true, crashes: 0 },
  ]);

  await choose('Back', '.editor');
  await press('Tab', 'ArrowRight', 'ArrowUp');
  await expect(page.locator('.send')).toHaveText('Fly to send');
});

test('a try from any gate comes back to the same place with its flight drawn, and clears nothing', async ({
  open,
  page,
}) => {
  const game = await open();
  await openNewStage(game);
  const scroll = page.getByRole('slider', { name: 'Scroll' });
  await scroll.fill(`${gateDistance(3)}`);
  await game.advance(100);
  const marks = () => page.locator('canvas.marks').evaluate((canvas) => canvas.toDataURL());
  const before = await marks();
  await tap(game, 'Try from gate 4', '[data-phase=ready]');
  expect((await game.state()).score).toBe('3');
  await game.press('Space');
  await crashAndWait(game);
  await game.advance(400);
  const course = stageCourse(SAMPLE);
  await flyStage(game, course, flapsFrom(restartPoint(course, Number((await game.state()).score))));
  await game.until('.editor');
  await game.advance(500);
  await expect(scroll).toHaveValue(`${gateDistance(3)}`);
  await expect(page.locator('.send')).toHaveText('Fly to send');
  expect(await marks()).not.toBe(before);
});

test('a part has named settings and numbers behind them, and Height rises to the right', async ({
  open,
  page,
}) => {
  const game = await open();
  await openNewStage(game);
  const [slider, reading] = [page.getByRole('slider'), page.locator('.scale')];
  await slider.fill(`${gateDistance(2)}`);
  await game.advance(100);
  await add(game, 'Gates', 'Pipes');
  await tap(game, 'Setting: Pipes');
  await tap(game, 'Fork');
  await tap(game, 'Numbers');
  await expect(reading).toHaveText(`${SAMPLE.gates[2].opening}`);
  await page.getByRole('combobox').selectOption('Height');
  await slider.press('End');
  await expect(reading).toHaveText('310');
  await expect.poll(async () => (await storedDraft(game)).gates[3]).toMatchObject({ y: 90, shape: 'fork' });
});

test('a stage’s text can be pasted and copied, and the solver marks where it finds no way', async ({
  open,
  page,
}) => {
  const game = await open();
  await openNewStage(game);
  await tap(game, DETAILS);
  await tap(game, 'Text');
  const text = page.getByRole('textbox', { name: 'Text' });
  await text.fill('town\n300 160\n340 80\n90 80 updraft x=-110 lift=-100 updraft x=-45 lift=-100');
  await tap(game, 'Peaks');
  await expect(text).toHaveValue(
    'peaks\n300 160\n340 80\n90 80  updraft x=-110 lift=-100  updraft x=-45 lift=-100',
  );
  await tap(game, 'Done');
  await expect(verdict(page)).toHaveText('No way found at gate 3');
});

test('drafts and received stages outlast a reload, and are removed with undo', async ({
  open,
  page,
  site,
}) => {
  const game = await open(linkTo({ ...SAMPLE, title: 'Gift' }));
  await tap(game, 'Remix', '.editor');
  await tap(game, DETAILS);
  await game.fill('Mine');
  await expect.poll(() => storedDraft(game)).toMatchObject({ title: 'Mine' });
  const reopen = async () => {
    await game.visit(site.url);
    await tap(game, 'Workshop', '.new-stage');
  };
  await reopen();
  for (const title of ['Mine', 'Gift']) {
    await tap(game, `Remove ${title}`);
    // A second tap on the spot would be a double tap by the browser's own clock.
    expect(await focusedName(page)).toBe(`Undo removing ${title}`);
    await game.press('Enter');
    await game.advance(500);
  }
  await expect(page.locator('.panel bdi')).toHaveText(['Mine', 'Gift']);
  await tap(game, 'Remove Mine');
  await expect.poll(() => storedDraft(game)).toBeUndefined();
  await reopen();
  await expect(page.locator('.panel :is(h2, bdi)')).toHaveText([
    'Sent to you',
    'Gift',
    'Fly and remix',
    'Removed',
    'Mine',
  ]);
});

test('a link past a limit is refused with the cause', async ({ open, page }) => {
  // One gate with two springs, which no release would pack.
  const course = { mode: journey, name: 'ABlqAEss8LLPA' };
  await open(writeLink({ course, birds: [birdOn(stageCourse(SAMPLE), 1)] }));
  await expect(page.getByRole('alert')).toContainText('too many pieces at one gate');
});
