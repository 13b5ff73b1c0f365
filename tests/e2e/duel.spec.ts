import { expect } from '@playwright/test';
import { SteppedPage } from '../../scripts/support/stepped-page.ts';
import { readLink, writeLink } from '../../src/game/link/link.ts';
import { classic } from '../../src/game/modes/classic.ts';
import { rush } from '../../src/game/modes/rush.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { daily30 } from '../../src/game/retired-dailies/modes.ts';
import { freshCourse } from '../../src/game/rules/course.ts';
import { replay } from '../../src/game/rules/run.ts';
import {
  buttonNamed,
  focusedName,
  getReady,
  headingOf,
  playThrough,
  setDate,
  sharedLink,
  tapAt,
  test,
} from '../support/game.ts';
import { birdOn, courseNamed } from '../support/runs.ts';
import { scanPicture } from '../support/scan-picture.ts';

const course = courseNamed('duel');
const linkOf = (...birds) => writeLink({ course, birds });
const maya = birdOn(course, 6, { name: 'Maya' });
const status = (page) => page.locator('main [role=status]');

async function openLink(game, url) {
  await game.page.goto('about:blank');
  await game.visit(url);
  await game.until('[data-scene=flock]');
  return [await headingOf(game.page, 2), ...(await game.page.locator('main p').allInnerTexts())];
}

test('a duel goes there and back by the code in the picture, and both see one story', async ({
  open,
  page,
  newProfile,
}) => {
  const hers = await open('#course=duel');
  await playThrough(hers, solve(course, 6));
  await hers.click('Share', 'share');
  await hers.fill('Maya');
  const dare = await scanPicture(hers);
  await expect(status(page)).toHaveText('Picture saved.');

  const his = await SteppedPage.open(await newProfile(), dare);
  expect(await openLink(his, dare)).toEqual(['Beat Maya’s 6']);
  await tapAt(his.page, { x: 195, y: 400 });
  await his.until('[data-phase=ready]');
  await his.advance(400);
  await his.fly(solve(course, 9));
  await his.results();
  expect([await headingOf(his.page), await focusedName(his.page)]).toEqual([
    'You beat Maya 9–6',
    'Send it back',
  ]);
  await expect(his.page.getByText('Not sent')).toBeHidden();
  await his.click('Send it back', 'share');
  await his.fill('Sam');
  const reply = await scanPicture(his);
  await his.click('Back', 'game-over');
  await expect(his.page.locator('.duel')).toHaveText(/Tally 1–0$/);
  expect(await focusedName(his.page)).toBe('Rematch');

  expect(await openLink(hers, reply)).toEqual(['Beat Sam’s 9', 'Your best here is 6 gates', 'Tally 0–1']);
  expect(await openLink(hers, dare)).toEqual(['Beat Sam’s 9', 'Your best here is 6 gates', 'Tally 0–1']);
  expect(await openLink(his, dare)).toEqual(['You lead Maya 9–6', 'Tally 1–0']);

  await hers.click('Rematch', 'play');
  await expect(page.getByText('Set a score for Sam')).toBeVisible();
  await hers.fly([0]);
  await hers.results();
  const rematch = await sharedLink(hers);
  expect(readLink(rematch).course.name).not.toBe('duel');
  expect(await openLink(his, rematch)).toEqual(['Beat Maya’s 0', 'Tally 1–0']);
});

test('after the first time Share sends in one tap, and a round waits for a send that went through', async ({
  open,
  page,
}) => {
  await page.addInitScript(`window.sent = []; navigator.share = async (data) => {
    if (window.cancels) throw new DOMException('', 'AbortError');
    sent.push(data.text);
  }`);
  const game = await open(linkOf(maya));
  await playThrough(game, solve(course, 2));
  expect(await headingOf(page)).toBe('Maya leads 6–2');
  await game.click('Share', 'share');
  await expect(page.getByRole('textbox', { name: 'Link' })).toBeHidden();
  await game.fill('Sam');
  await page.evaluate('window.cancels = true');
  await game.click('Send');
  await expect(status(page)).toHaveText('Not sent.');
  await game.click('Back', 'game-over');
  await expect(page.getByText('Tally')).toBeHidden();
  await page.evaluate('window.cancels = false');
  await playThrough(game, solve(course, 7));
  await game.click('Send it back', 'share');
  await expect(status(page)).toHaveText('Passed to the app that you chose.');
  await expect(page.getByLabel('Your name')).toBeHidden();
  expect(await page.evaluate('sent')).toEqual([
    expect.stringMatching(/^Sam beat Maya 7–6 in Flappy Flock. Your turn!\nhttp/),
  ]);
});

test('taps that carry on after a win neither retry nor send', async ({ open }) => {
  const game = await open(linkOf(birdOn(course, 1)));
  await getReady(game);
  await game.fly(solve(course, 2));
  await game.until('[data-phase=crashing]');
  for (let taps = 0; taps < 5; taps++) await game.advance(300).then(() => game.press('Space'));
  await game.advance(50);
  expect((await game.state()).scene).toBe('game-over');
});

test('a friend flies in their colour under their whole name, and their flag is passed with a cheer', async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const friend = birdOn(course, 2, { name: 'Maximiliana Long' });
  const game = await open(linkOf(friend));
  await getReady(game);
  const tag = page.locator('bdi.ghost');
  await expect(tag).toHaveText(friend.name);
  expect((await tag.boundingBox()).x).toBeGreaterThanOrEqual(0);
  expect(await tag.evaluate((each) => each.scrollWidth <= each.clientWidth)).toBe(true);
  const { tick } = replay(course, friend.flaps);
  const flaps = solve(course, 5).filter((flap) => flap < tick);
  await game.fly(flaps);
  await expect(page.getByText('Bye,')).toBeHidden();
  await game.advance((tick - flaps.at(-1)) / 0.12 + 20);
  await expect(page.getByText('Bye, Maximiliana Long!')).toBeVisible();
  const [flag, bird] = await Promise.all(
    ['bdi.flag', 'canvas.player'].map((each) => page.locator(each).boundingBox()),
  );
  expect(Math.abs(flag.x + flag.width / 2 - bird.x - bird.width / 2)).toBeLessThan(6);
});

test('nobody is dared by their own name, or to beat a finish', async ({ open, page, site }) => {
  const game = await open('#course=duel');
  await playThrough(game, solve(course, 3));
  expect(await openLink(game, await sharedLink(game, 'Maya'))).toEqual(['Your flight 3 gates']);
  expect((await openLink(game, site.url + linkOf(maya)))[0]).toBe('Beat the other Maya’s 6');
  const day = courseNamed('2026-12-01', daily30);
  await openLink(game, site.url + writeLink({ course: day, birds: [birdOn(day, 30, { name: 'Ana' })] }));
  expect(await headingOf(page, 2)).toBe('Match Ana’s 30');
});

test('an address can name a course of any mode', async ({ open }) => {
  const game = await open('#mode=rush&course=duel');
  await playThrough(game, solve(courseNamed('duel', rush), 12));
  expect((await game.state()).score).toBe('12');
});

test('Flocks lists people and dates, the last flown first, and follows another tab', async ({
  open,
  page,
  context,
  site,
}) => {
  await setDate(page, '2027-03-05T12:00');
  const other = freshCourse(classic, () => 0.3);
  const doors = () =>
    page
      .locator('.list-button:not(.friend)')
      .allInnerTexts()
      .then((all) => all.map((text) => text.replace(/\s+/g, ' ')));
  const game = await open(writeLink({ course: other, birds: [birdOn(other, 4, { name: 'Ana' })] }));
  await game.click('Menu', 'menu');
  await game.click('Friends', 'flocks');
  const second = await context.newPage();
  await setDate(second, '2027-03-06T12:00');
  await SteppedPage.open(second, site.url + linkOf(maya));
  await game.until('.list-button:not(.friend) + .list-button');
  expect(await doors()).toEqual(['Maya 6 Mar · Course: duel 6 New', 'Ana 5 Mar · Play 4 New']);
  await page.evaluate("wallClock = Date.parse('2027-03-07T12:00')");
  await page.getByRole('button', { name: /^Ana \d/ }).click();
  await game.until('[data-scene=flock]');
  await game.click('Back', 'flocks');
  await page.getByRole('button', { name: /^Ana \d/ }).click();
  await game.until('[data-scene=flock]');
  await playThrough(game, solve(other, 1));
  await expect(buttonNamed(page, 'Play again')).toBeFocused();
  await game.click('Menu', 'menu');
  await game.click('Friends', 'flocks');
  expect((await doors())[0]).toBe('Ana 7 Mar · Play 1–4 Beaten');
});

test('a flock that is shared from its own screen tells of the duel on that screen', async ({
  open,
  page,
  site,
}) => {
  const link = site.url + linkOf(maya, birdOn(course, 1, { name: 'Lee' }));
  const game = await open();
  await openLink(game, link);
  await playThrough(game, solve(course, 3));
  await game.settle();
  expect(await openLink(game, link)).toContain('Your best here is 3 gates');
  await sharedLink(game, 'Sam');
  await expect(page.locator('canvas.picture')).toHaveAccessibleName(/^Sam lost to Maya 3–6/);
});

test('a run whose code a friend has scanned can be marked as sent, and then counts in the tally', async ({
  open,
  page,
}) => {
  const game = await open(linkOf(maya));
  await playThrough(game, solve(course, 7));
  await sharedLink(game, 'Sam', 'Send it back');
  await game.click('My friend scanned it');
  await expect(status(page)).toHaveText('Your run counts as sent.');
  await game.click('Back', 'game-over');
  await expect(page.locator('.duel')).toContainText('Tally 1–0');
});
