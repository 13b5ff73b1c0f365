import { expect } from '@playwright/test';
import sharp from 'sharp';
import { COLOURS } from '../../../scripts/assets/palette.ts';
import { writeLink } from '../../../src/game/link/link.ts';
import { stageCourse } from '../../../src/game/modes/journey.ts';
import { rush } from '../../../src/game/modes/rush.ts';
import { solve } from '../../../src/game/pilots/solver.ts';
import { parseStage } from '../../../src/game/stages/text.ts';
import { sharedLink, test } from '../../support/game.ts';
import { birdOn, courseNamed } from '../../support/runs.ts';
import { scanPicture } from '../../support/scan-picture.ts';

/** How many pixels of the picture for a whole flight of this stage have a colour of the palette. */
async function countIn(open, page, text, letter) {
  const course = stageCourse(parseStage(text));
  const flaps = solve(course, course.gates);
  const game = await open(writeLink({ course, birds: [birdOn(course, 1, { flaps })] }), { on: page });
  await game.click('Share', 'share');
  const url = await page.locator('.picture').evaluate((canvas) => canvas.toDataURL());
  const pixels = await sharp(Buffer.from(url.split(',')[1], 'base64'))
    .raw()
    .toBuffer();
  return pixels
    .toString('hex')
    .match(/.{8}/g)
    .filter((pixel) => pixel === `${COLOURS[letter].slice(1)}ff`).length;
}

test('a stage with a form is pictured in it', async ({ open, page }) => {
  const text = 'coast\n230 sky diver gates=2\n230 sky\n230 sky\n230 sky\n230 sky\n230 sky';
  // Nothing else there has the green of the flippers.
  expect(await countIn(open, page, text, 'G')).toBeGreaterThan(200);
});

test('the shared picture shows a stage’s pieces, as the flight did', async ({ open, newProfile }) => {
  const stone = (shape) =>
    newProfile().then((page) => countIn(open, page, `coast\n220 160\n220 160 ${shape}`, 'u'));
  expect(await stone('')).toBeLessThan(100);
  expect(await stone('tunnel')).toBeGreaterThan(20_000);
});

const plain = courseNamed('duel');
const longName = courseNamed('鳥'.repeat(100));
const inRush = courseNamed('duel', rush);
for (const [holds, on, gates, note, expected] of [
  ['the longest link that fits', plain, [165], undefined, (url) => url],
  [
    'one bird',
    plain,
    [100, 99, 98],
    'holds one bird',
    (url) => url.split('#')[0] + writeLink({ course: plain, birds: [birdOn(plain, 100)] }),
  ],
  ['the course', inRush, [400], 'holds the course', (url) => `${url.split('#')[0]}#mode=rush&course=duel`],
  ['the game', longName, [200], 'only opens the game', (url) => url.split('#')[0]],
]) {
  test(`the picture’s code can hold ${holds}`, async ({ open, page }) => {
    const game = await open(writeLink({ course: on, birds: gates.map((each) => birdOn(on, each)) }));
    const url = await sharedLink(game);
    expect(await scanPicture(game)).toBe(expected(url));
    if (note) await expect(page.getByText(note)).toBeVisible();
    else expect(url.length).toBeGreaterThan(520);
  });
}
