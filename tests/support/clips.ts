import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { BufferSource, Input, MP4 } from 'mediabunny';
import sharp from 'sharp';
import { cutFor, FRAMES_PER_SECOND } from '../../src/game/clip/cut.ts';
import { replay } from '../../src/game/rules/run.ts';
import { secondsTo } from '../../src/game/rules/timing.ts';
import { buttonNamed, flyStage, loseEveryBird } from './game.ts';
import { highlightAmong } from './highlights.ts';
import { birdOn } from './runs.ts';

/** A window that shows just what a clip does. Its backdrop keeps still, or it would have drifted since the menu. */
export const CLIP_WINDOW = { viewport: { width: 576, height: 1024 }, reducedMotion: 'reduce' };
/** Below the score, and above the replay's controls. */
const COMPARED = { left: 0, top: 140, width: 576, height: 640 };

/** From Share. */
export async function makeClip(game, button = 'Save clip') {
  await game.click('Clip', 'clip');
  await buttonNamed(game.page, button).waitFor({ timeout: 120_000 });
}

/** The saved file's size, length and tracks. */
export async function savedClip(game) {
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.click('Save clip')]);
  const bytes = readFileSync(await download.path());
  const input = new Input({ source: new BufferSource(bytes), formats: [MP4] });
  const tracks = await input.getTracks();
  return {
    name: download.suggestedFilename(),
    size: bytes.length,
    seconds: await input.computeDuration(),
    codecs: await Promise.all(tracks.map((track) => track.getCodecParameterString())),
  };
}

/** As the page's own video decodes it. */
async function frameAt(page, frame) {
  const url = await page.locator('video').evaluate(
    async (video, time) => {
      video.pause();
      video.currentTime = time;
      await new Promise((resolve) => video.addEventListener('seeked', resolve));
      const size = { width: video.videoWidth, height: video.videoHeight };
      const canvas = Object.assign(document.createElement('canvas'), size);
      canvas.getContext('2d').drawImage(video, 0, 0);
      return canvas.toDataURL();
    },
    (frame + 0.5) / FRAMES_PER_SECOND,
  );
  return Buffer.from(url.split(',')[1], 'base64');
}

/** The share of pixels that are plainly unlike. */
async function difference(...pictures) {
  const [a, b] = await Promise.all(
    pictures.map((each) => sharp(each).extract(COMPARED).greyscale().raw().toBuffer()),
  );
  return a.filter((value, index) => Math.abs(value - b[index]) > 60).length / a.length;
}

/** From Get ready: flies, makes the clip, and holds a frame of its run-up against the replay's screen at that tick. */
export async function expectClipOfFlight(game, course, flaps) {
  const { page } = game;
  // In Migration, each bird that is left then flaps once and falls.
  const spare = replay(course, flaps).followers;
  const inputs = [...flaps, ...Array.from({ length: spare }, (_, index) => 10_000 * (index + 1))];
  const cut = cutFor(highlightAmong(course, birdOn(course, 1, { flaps: inputs })));
  const frame = FRAMES_PER_SECOND;
  // A moving picture is one tick behind its race.
  let tick = cut.firstTick;
  while (secondsTo(course, tick + 1) - secondsTo(course, cut.firstTick) < 0.999) tick++;
  await flyStage(game, course, flaps);
  if (spare) await game.until('[data-phase=ready]');
  await loseEveryBird(game);
  await game.click('Replay', 'replay');
  await game.click('Pause');
  await page.getByRole('slider').fill(`${tick}`);
  await game.advance(100);
  const screen = await page.screenshot();
  await game.click('Back', 'game-over');
  await game.click('Share', 'share');
  await makeClip(game);

  const [then, later] = [await frameAt(page, frame), await frameAt(page, frame + 3)];
  expect(await sharp(then).metadata()).toMatchObject(CLIP_WINDOW.viewport);
  expect(await difference(then, screen)).toBeLessThan(0.03);
  expect(await difference(later, screen)).toBeGreaterThan(3 * (await difference(then, screen)));

  const { name, size, seconds, codecs } = await savedClip(game);
  expect([name, codecs[0].slice(0, 7)]).toEqual(['flappy-flock.mp4', 'avc1.42']);
  expect(size).toBeLessThan(8_000_000);
  expect(seconds).toBeGreaterThanOrEqual(6);
  expect(seconds).toBeLessThanOrEqual(10);
}
