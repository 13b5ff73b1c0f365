import { expect } from '@playwright/test';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { SteppedPage } from '../../../scripts/support/stepped-page.ts';
import { seal } from '../../../src/game/link/envelope.ts';
import { readLink, writeLink } from '../../../src/game/link/link.ts';
import { solve } from '../../../src/game/pilots/solver.ts';
import { BIRDS } from '../../../src/game/progress/birds.ts';
import { replay } from '../../../src/game/rules/run.ts';
import { fitView } from '../../../src/render/view.ts';
import {
  buttonNamed,
  getReady,
  headingOf,
  middleOf,
  pixelsOf,
  playThrough,
  RIGGED_COURSE,
  sharedLink,
  tapAt,
  test,
} from '../../support/game.ts';
import { birdOn, courseNamed, flown } from '../../support/runs.ts';

const course = courseNamed('friends');

async function roster(game) {
  await game.click('Standings', 'standings');
  const rows = await game.page.getByRole('listitem').allInnerTexts();
  await game.click('Back', 'flock');
  return rows.map((row) => row.replace(/\s+/g, ' '));
}

const linkOf = (...birds) => writeLink({ course, birds });

test('one link passes through three profiles, and the last sees all three true scores', async ({
  newProfile,
  site,
}) => {
  let url = site.url;
  let page = null;
  for (const [index, [name, gates]] of [
    ['Ana', 4],
    ['李雷 🐦', 7],
    ['<img src=x>', 5],
  ].entries()) {
    page = await newProfile();
    // Each profile needs a tag of its own, and the first a known course.
    await page.addInitScript(`Math.random = () => ${0.5 + index / 10}`);
    const game = await SteppedPage.open(page, url);
    await game.until(index ? '[data-scene=flock]' : '[data-scene=menu]');
    await getReady(game);
    await expect(page.locator('canvas.ghost')).toHaveCount(index);
    await game.fly(solve(courseNamed(RIGGED_COURSE), gates));
    if (index) await expect(page.locator('.standing')).toHaveText(/^(Tied \d\w\w|\d\w\w of \d)$/);
    await game.results();
    if (index) expect(await headingOf(page)).toBe(['You beat Ana 7–4', 'You beat Ana 5–4'][index - 1]);
    url = await sharedLink(game, name, index ? 'Send it back' : 'Share');
  }
  const last = new SteppedPage(page);
  await page.goto(url);
  await last.until('[data-scene=flock]');
  expect(await roster(last)).toEqual(['1. 李雷 🐦 7', '2. <img src=x> (you) 5', '3. Ana 4']);
  await expect(page.locator('img')).toHaveCount(0);
});

test('the link can be copied, scanned, sent and pictured', async ({ open, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() =>
    Object.assign(navigator, { share: async (data) => Object.assign(window, { shared: data }) }),
  );
  const game = await open('#course=friends');
  await playThrough(game, solve(course, 3));
  const url = await sharedLink(game, 'Ana');
  await game.click('Copy link');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(url);
  const { data, width, height } = await pixelsOf(page.getByRole('img', { name: /QR code/ }));
  expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(url);
  await game.click('Send');
  expect(await page.evaluate('shared')).toEqual({
    text: `Ana flew through 3 gates in Flappy Flock. Can you beat that?\n${url}`,
  });
  const [picture] = await Promise.all([page.waitForEvent('download'), game.click('Picture')]);
  expect(await sharp(await picture.path()).metadata()).toMatchObject({ width: 1200, height: 630 });
});

test('a second link merges in an open tab, a pasted one too, and the flock is kept', async ({
  open,
  page,
  site,
}) => {
  const game = await open(linkOf(birdOn(course, 3)));
  await game.until('[data-scene=flock]');
  await page.goto(site.url + linkOf(birdOn(course, 8, { speed: 60 })));
  await expect.poll(() => game.advance(50).then(() => headingOf(page, 2))).toContain('Bird 8');
  await game.click('Menu', 'menu');
  await game.click('Friends', 'flocks');
  await page
    .getByRole('textbox')
    .fill(`Look (${site.url}${linkOf(birdOn(course, 5)).replace(/.{25}/g, '$&\n')}).`);
  await page.keyboard.press('Enter');
  await game.until('[data-scene=flock]');
  await game.click('Back', 'flocks');
  await game.visit();
  await game.click('Friends', 'flocks');
  await page.getByRole('button', { name: /friends/ }).click();
  await game.until('[data-scene=flock]');
  expect(await roster(game)).toEqual(['1. Bird 8 (60%) 8', '2. Bird 5 5', '3. Bird 3 3']);
  expect(await headingOf(page, 2)).toBe('Beat Bird 8 (60%)’s 8');
});

for (const [fragment, cause] of [
  [linkOf(birdOn(course, 9)).slice(0, -12), 'cut short'],
  [linkOf(birdOn(course, 9)).replace(/(.{30})./, '$1_'), 'altered'],
  [seal(3, 'AAAA'), 'newer version'],
  [linkOf(...Array(17).fill(birdOn(course, 1))), 'the limit is 16'],
]) {
  test(`a bad link says "${cause}", and changes nothing`, async ({ open, page }) => {
    const game = await open(fragment);
    await game.until('[role=alert]');
    await expect(page.getByRole('alert')).toContainText(cause);
    expect(await game.save()).toBeUndefined();
    await playThrough(game, [0]);
  });
}

test('a long flock is shared in part, and says so', async ({ open, page }) => {
  const game = await open(linkOf(...[400, 390, 380].map((gates) => birdOn(course, gates))));
  await game.until('[data-scene=flock]');
  await playThrough(game, solve(course, 1));
  const url = await sharedLink(game, 'Ana');
  expect(readLink(url).birds.map(({ name }) => name)).toEqual(['Ana', 'Bird 400']);
  await expect(page.getByText('2 birds did not fit')).toBeVisible();
});

test('the best attempt flies as a named ghost, and the rest can be watched to the end', async ({
  open,
  page,
}) => {
  const game = await open('#course=friends');
  await playThrough(game, solve(course, 4));
  await getReady(game);
  await expect(page.locator('bdi.ghost')).toBeHidden();
  await game.fly([0]);
  await game.advance(100);
  await expect(page.locator('bdi.ghost')).toHaveText('Best');
  await game.results();
  await game.click('Replay', 'replay');
  await game.until('[aria-label=Resume]');
  await expect(page.getByRole('slider')).toHaveValue(`${replay(course, solve(course, 4)).tick + 120}`);
  await game.click('Back', 'game-over');
  expect(await game.state()).toMatchObject({ score: '0', best: '4' });
});

test('a replay pauses, scrubs, slows down and speeds up', async ({ open, page }) => {
  const game = await open('#course=friends');
  await playThrough(game, solve(course, 12));
  await game.click('Replay', 'replay');
  const scrubber = page.getByRole('slider');
  const ticksASecondAfter = async (button) => {
    await game.click(button);
    const before = await scrubber.inputValue();
    await game.advance(1000);
    return Math.round(((await scrubber.inputValue()) - before) / 10) * 10;
  };
  expect([
    await ticksASecondAfter('Speed 1×'),
    await ticksASecondAfter('Speed 0.25×'),
    await ticksASecondAfter('Speed 4×'),
    await ticksASecondAfter('Pause'),
  ]).toEqual([30, 480, 120, 0]);
  await scrubber.fill('1500');
  await game.advance(50);
  const { top, scale } = fitView(390, 844, 1);
  const { y, height } = await page.locator('canvas.replay').boundingBox();
  expect(Math.abs((y + height / 2) / scale + top - flown(course, 12).runAt(1500).y)).toBeLessThan(1);
  await game.click('Back', 'game-over');
  expect((await game.state()).score).toBe('12');
});

test('a course stays chosen through Settings and Back, and Share leads with the speed just flown', async ({
  open,
  page,
}) => {
  const game = await open('#course=friends');
  const setSpeed = async (key, leave) => {
    await game.click('Settings', 'settings');
    await page.getByRole('slider', { name: 'Game speed' }).press(key);
    await leave();
    await game.until('[data-scene=menu]');
    await expect(page.getByText('Course: friends')).toBeVisible();
  };
  await setSpeed('Home', () => game.click('Menu'));
  await getReady(game);
  await game.fly(solve(course, 3), undefined, 0.5);
  await game.results();
  await game.click('Menu', 'menu');
  await page.evaluate("location.hash = '#course=friends'");
  await game.until('.menu bdi');
  await setSpeed('End', () => page.evaluate('history.back()'));
  await playThrough(game, solve(course, 1));
  await sharedLink(game, 'Ana');
  await expect(page.getByRole('img', { name: /^Ana flew through 1 gate / })).toBeVisible();
});

test('a run that is given up while ahead still beats the friend', async ({ open, page }) => {
  const game = await open(linkOf(birdOn(course, 1)));
  await game.until('[data-scene=flock]');
  await getReady(game);
  await game.fly(solve(course, 4));
  await page.keyboard.press('p');
  await game.click('Menu', 'menu');
  await expect.poll(async () => (await game.save()).counts.friendsBeaten).toBe(1);
});

test('a link with the reader’s own tag sets no best and unlocks no bird', async ({ open, page, site }) => {
  const game = await open('#course=friends');
  await playThrough(game, solve(course, 1));
  const [{ tag }] = readLink(await sharedLink(game, 'Ana')).birds;
  await page.goto(site.url + linkOf(birdOn(course, 45, { tag, name: 'Forger' })));
  await game.until('[data-scene=flock]');
  expect((await game.state()).best).toBe('1');
  expect(await roster(game)).toEqual([expect.stringMatching(/^1\. .* \(by link\) 45$/), '2. Ana (you) 1']);
  await game.click('Share', 'share');
  await expect(page.getByRole('img', { name: /^Ana flew through 1 gate / })).toBeVisible();
  await game.click('Back', 'flock');
  await game.click('Menu', 'menu');
  await game.click('Nest', 'birds');
  await expect(page.locator('.eggs > button')).toHaveCount(BIRDS.length - 1);
});

test('strangers push out no friend, and birds and flocks can be removed, with undo', async ({
  open,
  page,
  site,
}) => {
  const flock = (count, from) => Array.from({ length: count }, (_, i) => birdOn(course, from + i));
  const rows = page.getByRole('listitem');
  const game = await open(linkOf(...flock(5, 0)));
  await page.goto(site.url + linkOf(...flock(16, 5)));
  await expect.poll(() => game.advance(50).then(() => headingOf(page, 2))).toContain('Bird 20');
  await game.click('Standings', 'standings');
  await expect(rows).toHaveCount(21);
  await game.click('Edit');
  const remove = await middleOf(buttonNamed(page, 'Remove Bird 20'));
  for (let taps = 0; taps < 2; taps++) await tapAt(page, remove).then(() => game.advance(150));
  await game.advance(400);
  await game.click('Remove Bird 19');
  await game.click('Undo removing Bird 19');
  await game.click('Done');
  await expect(rows.first()).toContainText('Bird 19');
  await expect.poll(async () => Object.keys((await game.save()).removals)).toHaveLength(2);
  await game.visit();
  await game.click('Standings', 'standings');
  await expect(rows).toHaveCount(20);
  await game.click('Edit');
  await game.click('Undo removing Bird 20');
  await game.click('Remove flock', 'flocks');
  await expect(page.getByText('None yet')).toBeVisible();
  await game.click('Undo');
  await page.getByRole('button', { name: /Bird 20, Bird 19 and 19 more/ }).click();
  await game.until('[data-scene=flock]');
  await getReady(game);
  await expect(page.locator('canvas.ghost')).toHaveCount(16);
});

test('a friend’s later name wins, whichever link is opened last', async ({ open, newProfile, site }) => {
  const friend = await open('#course=friends');
  await playThrough(friend, solve(course, 2));
  const links = [await sharedLink(friend, 'Zoe')];
  await friend.click('Back', 'game-over');
  links.push(await sharedLink(friend, 'Cleo'));
  for (const order of [links, links.toReversed()]) {
    const page = await newProfile();
    const game = await SteppedPage.open(page, site.url);
    for (const link of order) {
      await page.goto(link);
      await game.until('[data-scene=flock]');
      await game.click('Menu', 'menu');
    }
    await game.click('Friends', 'flocks');
    await expect(page.getByRole('button', { name: /^Cleo .* 2 New$/ })).toBeVisible();
  }
});

test('a whole link opens beside a cut one, with a word on that', async ({ open, page }) => {
  const game = await open();
  await game.click('Friends', 'flocks');
  await page
    .getByRole('textbox')
    .fill(`${linkOf(birdOn(course, 9)).slice(0, -12)} ${linkOf(birdOn(course, 3))}`);
  await game.click('Open link', 'flock');
  await expect(page.getByRole('alert')).toContainText(/Another link.*cut short/);
  expect(await roster(game)).toEqual(['1. Bird 3 3']);
});

test('a removed flock stays removed after a reload', async ({ open, page }) => {
  const game = await open(linkOf(birdOn(course, 3)));
  await game.click('Standings', 'standings');
  await game.click('Edit');
  await game.click('Remove flock', 'flocks');
  await expect.poll(async () => Object.keys((await game.save()).removals)).toHaveLength(1);
  await game.visit();
  await game.click('Friends', 'flocks');
  await expect(page.getByText('None yet')).toBeVisible();
});

test('a removed bird with the player’s tag can be brought back, but not by sharing', async ({
  open,
  page,
  site,
}) => {
  const game = await open('#course=friends');
  await playThrough(game, solve(course, 2));
  await sharedLink(game, 'Zoe');
  await expect.poll(async () => Object.keys((await game.save()).tags)).toHaveLength(1);
  const tag = Number(Object.keys((await game.save()).tags)[0]);
  await page.goto(site.url + linkOf(birdOn(course, 9, { tag, name: 'Zoe' })));
  await game.until('[data-scene=flock]');
  await game.click('Standings', 'standings');
  await game.click('Edit');
  await page.getByRole('button', { name: /^Remove (?!flock)/ }).click();
  await expect(page.getByRole('button', { name: /^Undo removing/ })).toBeFocused();
  await game.click('Back', 'flock');
  await sharedLink(game);
  await game.click('Back', 'flock');
  expect(await roster(game)).toEqual(['1. Zoe (you) 2']);
});
