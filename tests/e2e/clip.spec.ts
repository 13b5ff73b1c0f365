import { expect } from '@playwright/test';
import { writeLink } from '../../src/game/link/link.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { CLIP_WINDOW, expectClipOfFlight } from '../support/clips.ts';
import { buttonNamed, focusedName, getReady, test } from '../support/game.ts';
import { birdOn, courseNamed } from '../support/runs.ts';

const course = courseNamed('clip');
const link = writeLink({ course, birds: [birdOn(course, 2)] });

test('a clip shows what the screen did, loops, and is saved with its link', async ({ open, newProfile }) => {
  const page = await newProfile({ ...CLIP_WINDOW, permissions: ['clipboard-read', 'clipboard-write'] });
  const game = await open('#course=clip', { on: page });
  await getReady(game);
  await expectClipOfFlight(game, course, solve(course, 3));
  await expect(page.locator('video')).toHaveJSProperty('loop', true);
  await expect(page.locator('main [role=status]')).toHaveText(/^Clip saved and link copied/);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('#flock=');
});

test('its code comes only when asked for, and Cancel stops the encoder', async ({ open, page }) => {
  await page.addInitScript(`VideoEncoder = class extends VideoEncoder {
    constructor(init) { super(init); window.encoder = this; }
  }`);
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const game = await open(link);
  await game.click('Share', 'share');
  expect(fetched.join()).not.toContain('assets/clip-');
  await game.click('Clip', 'clip');
  expect(fetched.join()).toContain('assets/clip-');
  await expect(page.getByRole('progressbar', { name: /^Filming/ })).toHaveAttribute('aria-valuenow', /[1-9]/);
  expect(await focusedName(page)).toBe('Cancel');
  await game.click('Cancel', 'share');
  await expect.poll(() => page.evaluate('encoder.state')).toBe('closed');
  await expect(page.locator('video')).toHaveCount(0);
});

test('with no video encoder, Clip is not offered', async ({ open, page }) => {
  await page.addInitScript('delete window.VideoEncoder');
  const game = await open(link);
  await game.click('Share', 'share');
  await expect(buttonNamed(page, 'Picture')).toBeVisible();
  await expect(buttonNamed(page, 'Clip')).toHaveCount(0);
});

for (const [action, act] of [
  ['Clip', (game) => game.click('Clip')],
  ['a new name', (game) => game.click('More').then(() => game.page.getByLabel('Your name').fill('Ana'))],
])
  test(`once another tab has removed the only bird, ${action} leaves Share and says why`, async ({
    open,
    page,
    context,
  }) => {
    await context.grantPermissions(['clipboard-write']);
    const game = await open(link);
    await game.click('Share', 'share');
    const other = await open(link, { on: await context.newPage() });
    await other.click('Standings', 'standings');
    await other.click('Edit');
    await other.advance(400);
    await other.click('Remove Bird 2');
    await other.settle();
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await game.settle();
    await act(game);
    await game.until('[data-scene=flock]');
    await expect(page.getByRole('alert')).toHaveText('There is no finished flight here to share.');
  });
