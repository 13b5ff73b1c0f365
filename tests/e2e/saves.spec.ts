import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { CHROMIUM } from '../../scripts/support/chromium.ts';
import { SteppedPage, storedSaveScript } from '../../scripts/support/stepped-page.ts';
import { gateDistance } from '../../src/game/course.ts';
import { writeLink } from '../../src/game/link/link.ts';
import { readSaveFile } from '../../src/game/save/save-file.ts';
import { solve } from '../../src/game/solver.ts';
import { getReady, playThrough, RIGGED_COURSE, rigRandom, test } from '../support/game.ts';
import { birdOn, courseNamed } from '../support/runs.ts';

const frozen = readFileSync('tests/fixtures/save-v1.json', 'utf8');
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
  await expect(page.getByText('Save imported')).toBeVisible();
  await expect(page.getByLabel('Your name')).toHaveValue('Zoë 🐦');
  const exported = await exportFile(game);
  expect(exported).toMatchObject(JSON.parse(frozen).save);
  expect(exported.courses['classic@100:e2e'].score).toBe(2);
});

test('a wrong, damaged, oversized or newer file is refused with its cause', async ({ open, page }) => {
  const game = await open();
  await game.click('Settings', 'settings');
  for (const [content, cause] of [
    [readFileSync('public/icon-192.png'), 'not a Flappy Flock save'],
    [frozen.slice(0, 900), 'damaged'],
    [' '.repeat(20_000_001), 'too large'],
    [frozen.replace('"version": 1', '"version": 2'), 'newer version'],
  ]) {
    await importFile(game, Buffer.from(content));
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await game.save()).toBeNull();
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
  await expect(tabs[1].page.locator('.card')).not.toContainText('New best');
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

for (const [trouble, sabotage] of Object.entries({
  denied: "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }",
  silent: 'IDBFactory.prototype.open = () => ({})',
  full: "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }",
})) {
  test(`with storage ${trouble}, the game plays on, says so once, and still exports`, async ({
    open,
    page,
  }) => {
    await page.addInitScript(sabotage);
    const game = await open('#course=e2e');
    await playThrough(game, solve(course, 2));
    await expect(page.getByRole('alert')).toContainText('Progress is not being kept');
    await game.click('OK');
    await playThrough(game, solve(course, 3));
    await expect(page.getByRole('alert')).toBeHidden();
    await game.click('Menu', 'menu');
    await game.click('Settings', 'settings');
    expect((await exportFile(game)).courses['classic@100:e2e'].score).toBe(3);
  });
}

test('a damaged save is set aside, not overwritten', async ({ open, page }) => {
  const game = await open('#course=e2e');
  await game.restore('{"version":1,"bests":');
  await expect(page.getByRole('alert')).toContainText('set aside');
  await playThrough(game, solve(course, 1));
  expect((await game.save()).courses['classic@100:e2e'].score).toBe(1);
  expect(await page.evaluate(storedSaveScript(undefined, 'flappy-flock damaged'))).toBe(
    '{"version":1,"bests":',
  );
});

test('a save from a newer version is left intact', async ({ open, page }) => {
  const game = await open('#course=e2e');
  await game.restore('{"version":2,"gems":9}');
  await expect(page.getByRole('alert')).toContainText('newer version');
  await playThrough(game, solve(course, 1));
  expect(await game.save()).toEqual({ version: 2, gems: 9 });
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

test('the back button returns to the run, paused', async ({ playwright, site }) => {
  const browser = await playwright.chromium.launch({
    ...CHROMIUM,
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  });
  const page = await browser.newPage();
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

test('a menu shown before a slow save arrives is brought up to date', async ({ open, page }) => {
  const game = await open();
  await page.route('**/later-*.js', (route) => game.until('[data-scene=menu]').then(() => route.continue()));
  await game.restore(JSON.stringify(JSON.parse(frozen).save));
  await game.advance(100);
  await expect(page.getByText('Best 23')).toBeVisible();
});
