/** A round counts only on a real act of sending. */

import { expect } from '@playwright/test';
import { tallies } from '../../../src/game/flock/tally.ts';
import { readLink, writeLink } from '../../../src/game/link/link.ts';
import { solve } from '../../../src/game/pilots/solver.ts';
import { playThrough, setDate, test } from '../../support/game.ts';
import { birdOn, courseNamed } from '../../support/runs.ts';

const course = courseNamed('sending');
const SHEET = 'window.sent = []; navigator.share = async (data) => sent.push(data)';
const sent = (page) => page.evaluate('sent');

async function loseToMaya(open, page) {
  await page.addInitScript(SHEET);
  const game = await open(writeLink({ course, birds: [birdOn(course, 5, { name: 'Maya' })] }), { on: page });
  await playThrough(game, solve(course, 3));
  await game.click('Share', 'share');
  await game.fill('Sam');
  return game;
}

test('opening More counts no round, and copying the link by hand does', async ({ open, page }) => {
  const game = await loseToMaya(open, page);
  await game.click('More');
  await game.settle();
  expect(tallies(await game.save()).size).toBe(0);
  await page.getByRole('textbox', { name: 'Link' }).press('Control+c');
  await game.click('Back', 'game-over');
  await expect(page.locator('.duel')).toHaveText(/Tally 0–1$/);
});

test('a loser’s message says so and holds the link, nothing claims that it arrived, and Send sends again', async ({
  open,
  page,
}) => {
  const game = await loseToMaya(open, page);
  await game.click('Send');
  expect(await sent(page)).toEqual([
    { text: expect.stringMatching(/^Sam lost to Maya 3–5 in Flappy Flock\. For now!\nhttp.*#flock=/) },
  ]);
  await expect(page.locator('main [role=status]')).toHaveText('Passed to the app that you chose.');
  await game.click('Send');
  expect(await sent(page)).toHaveLength(2);
});

test('a link does not tell the time of day at which its sender chose a name', async ({
  open,
  newProfile,
}) => {
  const orderOn = async (date) => {
    const page = await newProfile();
    await setDate(page, date);
    await (await loseToMaya(open, page)).click('More');
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    return readLink(link).birds.find(({ name }) => name === 'Sam').namedAt;
  };
  expect(await orderOn('2027-03-01T10:00')).toBe(await orderOn('2027-03-01T17:31'));
});

test('on Windows, whose sheet cannot tell a share from a glance, the link is copied', async ({
  open,
  newProfile,
}) => {
  const page = await newProfile({
    userAgent: 'Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/140.0',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const game = await loseToMaya(open, page);
  await page.locator('[data-main]').click();
  await game.advance(20);
  await expect(page.locator('main [role=status]')).toHaveText('Link copied. Paste it to a friend.');
  expect([
    await sent(page),
    readLink(await page.evaluate('navigator.clipboard.readText()')).birds.length,
  ]).toEqual([[], 2]);
});

test('a name stops at 16 letters as it is typed', async ({ open, page }) => {
  await loseToMaya(open, page);
  const box = page.getByLabel('Your name');
  await box.clear();
  await box.pressSequentially('Maximiliana Longname');
  await expect(box).toHaveValue('Maximiliana Long');
});
