import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { CHROMIUM } from '../../../scripts/support/chromium.ts';
import { SteppedPage, storageScript } from '../../../scripts/support/stepped-page.ts';
import { writeLink } from '../../../src/game/link/link.ts';
import { solve } from '../../../src/game/pilots/solver.ts';
import { gateDistance } from '../../../src/game/rules/gates.ts';
import { chooseSettings, DEFAULT_SETTINGS, EMPTY_SAVE } from '../../../src/game/save/save.ts';
import { readSaveFile, writeSaveFile } from '../../../src/game/save/save-file.ts';
import {
  getReady,
  playThrough,
  RIGGED_COURSE,
  rigRandom,
  saveWith,
  setHidden,
  test,
} from '../../support/game.ts';
import { birdOn, changed, courseNamed, fixture } from '../../support/runs.ts';

const frozen = fixture('save-v1.json');
const course = courseNamed('e2e');

async function importFile(game, buffer, name = 'save.json') {
  const [chooser] = await Promise.all([game.page.waitForEvent('filechooser'), game.click('Import save')]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

async function exportFile(game) {
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.click('Export save')]);
  return readSaveFile(readFileSync(await download.path(), 'utf8'));
}

test('an import merges, even renamed and saved again as UTF-16, and an export holds it all', async ({
  open,
  page,
}) => {
  const game = await open('#course=e2e');
  await playThrough(game, solve(course, 2));
  await game.click('Menu', 'menu');
  await game.click('Settings', 'settings');
  await importFile(
    game,
    Buffer.from(`\ufeff${frozen.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'attachment.txt',
  );
  await game.until('.imported');
  await expect(page.locator('main').getByText('Save imported')).toBeVisible();
  await game.advance(400);
  await expect(page.locator('aside [role=status]')).toHaveText(/^Save imported/);
  const exported = await exportFile(game);
  expect(exported).toMatchObject({ ...readSaveFile(frozen), choices: {} });
  expect(exported.courses['classic@100:e2e'].score).toBe(2);
});

test('an import changes only the settings that the player ticks, and keys only as a set', async ({
  open,
  page,
}) => {
  const keys = { ...DEFAULT_SETTINGS.keys, flap: ['KeyJ', 'ArrowUp', 'KeyW'] };
  const theirs = chooseSettings({ name: 'Ay', muted: true, speed: 50, keys }, Date.now());
  const game = await open('', { settings: { name: 'Bee', pauseKeys: ['KeyJ'] } });
  const before = await game.settings();
  await game.click('Settings', 'settings');
  await importFile(
    game,
    Buffer.from(writeSaveFile(changed({ ...EMPTY_SAVE, bests: { 'classic@50': 9 } }, theirs))),
  );
  await expect.poll(async () => (await game.save()).bests).toEqual({ 'classic@50': 9 });
  expect(await game.settings()).toEqual(before);
  await game.until('.imported');
  for (const name of ['Game speed: 50%', /^Keys: J, Up/]) {
    await page.getByRole('switch', { name }).check();
    await game.advance(50);
    await expect(page.getByRole('switch', { name })).toBeFocused();
  }
  await game.click('Done');
  await expect.poll(() => game.settings()).toEqual({ ...before, speed: 50, keys });
  await expect(page.getByRole('slider', { name: 'Game speed' })).toHaveValue('50');
});

for (const [commit, { stored }] of Object.entries(JSON.parse(fixture('releases.json')))) {
  test(`a save stored by ${commit} opens, and what a tab still on that build adds comes too`, async ({
    open,
    page,
  }) => {
    const game = await open('', { save: stored });
    await game.click('Nest', 'birds');
    await game.click('Records', 'records');
    await expect(page.locator('.classic').getByRole('img', { name: '11', exact: true })).toBeVisible();
    await page.evaluate(
      storageScript({ 'flappy-flock': stored.replace('"classic@100":11', '"classic@100":17') }),
    );
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect
      .poll(() => game.advance(20).then(() => page.locator('.classic [aria-label="17"]').count()))
      .toBe(1);
    expect(await game.settings()).toMatchObject({
      name: 'Zoë 🐦',
      speed: 90,
      keys: { flap: ['Space', 'ArrowUp', 'KeyJ'] },
    });
  });
}

test('a wrong, damaged or newer file is refused with its cause', async ({ open, page }) => {
  const game = await open();
  await game.click('Settings', 'settings');
  for (const [content, cause] of [
    [readFileSync('public/icon-192.png'), 'not a Flappy Flock save'],
    [frozen.slice(0, 900), 'damaged'],
    [frozen.replace('"version": 1', '"version": 3'), 'newer version'],
  ]) {
    await importFile(game, Buffer.from(content));
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await game.save()).toBeUndefined();
});

test('two tabs at once both keep their records and their counts', async ({ open, context }) => {
  const tabs = [await open('#course=e2e'), await open('#course=e2e', { on: await context.newPage() })];
  for (const tab of tabs)
    await tab.page.evaluate(() =>
      addEventListener('blur', (event) => event.stopImmediatePropagation(), true),
    );
  await playThrough(tabs[0], solve(course, 3));
  await playThrough(tabs[1], solve(course, 1));
  await expect
    .poll(async () => (await tabs[0].save()).courses['classic@100:e2e'])
    .toMatchObject({ score: 3, tries: 2 });
  await expect(tabs[1].page.locator('.results-sheet')).not.toContainText('New best');
});

test('a record is kept before the crash, so closing the tab cannot lose it', async ({
  open,
  context,
  page,
}) => {
  const game = await open('#course=e2e');
  await getReady(game);
  await game.fly(solve(course, 9).filter((tick) => tick < gateDistance(3)));
  expect(await game.state()).toMatchObject({ phase: 'flying', score: '3' });
  await page.close();
  expect((await (await open('#course=e2e', { on: await context.newPage() })).state()).best).toBe('3');
});

for (const [trouble, [cause, sabotage]] of Object.entries({
  denied: ['is blocked', "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"],
  silent: ['has not answered', 'IDBFactory.prototype.open = () => ({})'],
  full: [
    'is full',
    "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }",
  ],
})) {
  test(`with storage ${trouble}, the game plays on, says so once, and still exports`, async ({
    open,
    page,
  }) => {
    await page.addInitScript(sabotage);
    const game = await open('#course=e2e');
    await playThrough(game, solve(course, 2));
    await expect(page.getByRole('alert')).toContainText(new RegExp(`Progress is not being kept.*${cause}`));
    await game.click('OK');
    await playThrough(game, solve(course, 3));
    await expect(page.getByRole('alert')).toBeHidden();
    await game.click('Menu', 'menu');
    await game.click('Settings', 'settings');
    expect((await exportFile(game)).courses['classic@100:e2e'].score).toBe(3);
  });
}

for (const [moment, sabotage, leave] of [
  ['hidden before a write ends', 'IDBFactory.prototype.open = () => ({})', (page) => setHidden(page, true)],
  [
    'in view while storage fails',
    "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }",
    (page) => page.getByRole('alert').waitFor(),
  ],
]) {
  test(`a page that is killed with no pagehide, ${moment}, loses nothing`, async ({
    open,
    page,
    context,
  }) => {
    await page.addInitScript(
      `${sabotage}; addEventListener('pagehide', (event) => event.stopImmediatePropagation())`,
    );
    const game = await open('#course=e2e');
    await playThrough(game, solve(course, 2));
    await leave(page);
    await page.close();
    expect((await (await open('#course=e2e', { on: await context.newPage() })).state()).best).toBe('2');
  });
}

const setAside = async (game) =>
  Object.entries(await game.stored()).flatMap(([key, value]) =>
    key.startsWith('flappy-flock damaged') ? value : [],
  );

test('a damaged save is set aside, not overwritten', async ({ open, page }) => {
  const game = await open('#course=e2e');
  await game.restore('{"version":1,"bests":');
  await expect(page.getByRole('alert')).toContainText('set aside');
  await playThrough(game, solve(course, 1));
  expect((await game.save()).courses['classic@100:e2e'].score).toBe(1);
  expect(await setAside(game)).toEqual(['{"version":1,"bests":']);
  await game.visit();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a save from a newer version is left intact', async ({ open, page }) => {
  const game = await open('#course=e2e');
  await game.restore('{"version":3,"gems":9}');
  await expect(page.getByRole('alert')).toContainText('newer version');
  await playThrough(game, solve(course, 1));
  expect(await setAside(game)).toEqual(['{"version":3,"gems":9}']);
});

test('persistent storage is asked for once there is a score to keep', async ({ open, page }) => {
  await rigRandom(page);
  await page.addInitScript('window.asked = 0; navigator.storage.persist = async () => asked++');
  const game = await open();
  const askedAfter = (flaps) => playThrough(game, flaps).then(() => page.evaluate('asked'));
  expect([
    await askedAfter([0]),
    await askedAfter(solve(courseNamed(RIGGED_COURSE), 1)),
    await askedAfter([0]),
  ]).toEqual([0, 1, 1]);
});

test('the back button returns to the run, paused', async ({ playwright, site, newProfile }) => {
  const browser = await playwright.chromium.launch({
    ...CHROMIUM,
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  });
  const page = await newProfile({}, browser);
  const devtools = await page.context().newCDPSession(page);
  const run = async (expression) =>
    (await devtools.send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
  const game = await SteppedPage.open(page, `${site.url}#course=e2e`);
  await getReady(game);
  await game.fly(solve(course, 3));
  await page.goto(`${site.url}icon-192.png`);
  await run('history.back()');
  await expect
    .poll(() => run('({ ...document.documentElement.dataset })'))
    .toMatchObject({ phase: 'paused', score: expect.stringMatching(/[23]/) });
  await browser.close();
});

test('opening a link does not sweep away the warning about storage', async ({ open, page }) => {
  await page.addInitScript(
    "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }",
  );
  const game = await open(writeLink({ course, birds: [birdOn(course, 2)] }));
  await game.until('[data-scene=flock]');
  await expect(page.getByRole('alert')).toContainText('Progress is not being kept');
});

/** Holds back every answer to `indexedDB.open` until the page calls `answer`. */
function slowDatabase() {
  const answered = new Promise((resolve) => (window.answer = resolve));
  const { set } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, 'onsuccess');
  Object.defineProperty(IDBOpenDBRequest.prototype, 'onsuccess', {
    set(handler) {
      set.call(this, (event) => answered.then(() => handler(event)));
    },
  });
}

test('a database that answers after 4 s brings the save late, with no false word', async ({ open, page }) => {
  await page.addInitScript(slowDatabase);
  await page.addInitScript(
    "if (document.contentType !== 'text/html') answer(); else setTimeout(answer, 4000)",
  );
  const game = await open('', { save: saveWith({ scanning: true }, { empty: false }) });
  await game.until('[data-best="23"][data-scanning]');
  await expect(page.getByText('Best 23')).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a run flown before the save arrives claims no record or bird, and still counts', async ({
  open,
  page,
}) => {
  await rigRandom(page);
  await page.addInitScript(slowDatabase);
  await page.addInitScript("if (document.contentType !== 'text/html') answer()");
  const game = await open('', { save: saveWith({}, { empty: false }) });
  // With its timers cleared, the game's patience cannot run out however slow this machine is.
  await page.evaluate(() => {
    for (let id = setTimeout(() => {}); id > 0; id--) clearTimeout(id);
  });
  await playThrough(game, solve(courseNamed(RIGGED_COURSE), 10));
  await expect(page.locator('.results-sheet')).not.toContainText(/New best|Unlocked/);
  await page.evaluate('answer()');
  await game.until('[data-best="23"]');
  await expect(page.locator('.results-sheet')).not.toContainText(/New best|Unlocked/);
  expect((await game.save()).recent['classic@100'].map(({ score }) => score)).toEqual([3, 8, 23, 5, 11, 10]);
});

test('a connection that is dropped in the background is opened again', async ({ open, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    window.databases = new Set();
    IDBDatabase.prototype.transaction = function (...args) {
      databases.add(this);
      return transaction.apply(this, args);
    };
  });
  const game = await open('#course=e2e');
  await page.evaluate('databases.forEach((each) => each.close())');
  await playThrough(game, solve(course, 2));
  await expect
    .poll(async () => (await game.save())?.courses['classic@100:e2e'])
    .toMatchObject({ score: 2, tries: 1 });
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a press is not lost when it comes just after news from another tab', async ({
  open,
  page,
  context,
}) => {
  const game = await open('#course=e2e');
  const other = await open('#course=e2e', { on: await context.newPage() });
  await playThrough(other, solve(course, 2));
  await expect.poll(async () => (await other.save()).courses['classic@100:e2e']?.score).toBe(2);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  // Transactions run in order, so the page has had its answer once these have.
  for (let reads = 0; reads < 3; reads++) await game.stored();
  await getReady(game);
  expect((await game.state()).best).toBe('2');
});
