import { expect } from '@playwright/test';
import { writeLink } from '../../../src/game/link/link.ts';
import { journeyCourse } from '../../../src/game/modes/journey.ts';
import { migration } from '../../../src/game/modes/migration.ts';
import { rush } from '../../../src/game/modes/rush.ts';
import { solve } from '../../../src/game/pilots/solver.ts';
import { replay } from '../../../src/game/rules/run.ts';
import { CLIP_WINDOW, expectClipOfFlight, makeClip, savedClip } from '../../support/clips.ts';
import { getReady, setDate, test } from '../../support/game.ts';
import { inspecting } from '../../support/inspect.ts';
import { birdOn, courseNamed, dailyAt } from '../../support/runs.ts';

const course = courseNamed('clip');
const fall = writeLink({ course, birds: [birdOn(course, 0, { name: 'Maya', flaps: [0] })] });

/** Few test browsers can encode AAC. This keeps what it is given, and answers with frames of silence. */
const AAC_ENCODER = `AudioEncoder = class extends EventTarget {
  static isConfigSupported = async (config) => ({ supported: config.codec === 'mp4a.40.2', config });
  encodeQueueSize = 0;
  constructor({ output }) { super(); this.output = output; }
  configure(config) { this.config = config; this.state = 'configured'; }
  encode(sound) {
    window.heard = new Float32Array(sound.numberOfFrames);
    sound.copyTo(heard, { planeIndex: 0, format: 'f32-planar' });
    const decoderConfig = { ...this.config, description: Uint8Array.of(0x12, 0x10) };
    const [data, duration] = [Uint8Array.of(33, 16, 4, 96, 140, 28), 1024e6 / sound.sampleRate];
    for (let frame = 0; frame < heard.length / 1024; frame++)
      this.output(new EncodedAudioChunk({ type: 'key', timestamp: frame * duration, duration, data }), { decoderConfig });
  }
  async flush() {}
  close() { this.state = 'closed'; }
}`;

test.describe('a clip shows what the screen did', () => {
  test.use({ viewport: CLIP_WINDOW.viewport, contextOptions: CLIP_WINDOW });

  test('in Rush', async ({ open }) => {
    const on = courseNamed('clip', rush);
    const game = await open('#mode=rush&course=clip');
    await getReady(game);
    await expectClipOfFlight(game, on, solve(on, 4));
  });

  test('on the Journey', async ({ open }) => {
    const on = journeyCourse(1);
    const game = await open('#stage=1');
    await game.until('[data-phase=ready]');
    await game.advance(400);
    await expectClipOfFlight(game, on, solve(on, on.gates));
  });

  test('in the Daily', async ({ open, page }) => {
    const on = dailyAt('2027-03-01');
    await setDate(page, '2027-03-01T12:00Z');
    const game = await open();
    await game.click('Daily', 'play');
    await expectClipOfFlight(game, on, solve(on, on.gates));
  });

  test('in Migration', async ({ open }) => {
    const on = courseNamed('clip', migration);
    const game = await open('#mode=migration&course=clip');
    await game.until('[data-phase=ready]');
    await game.advance(400);
    await expectClipOfFlight(game, on, solve(on, 4));
  });
});

test('with an AAC encoder it has the game’s sound, and the share sheet gets it with the link', async ({
  open,
  page,
}) => {
  await page.addInitScript(AAC_ENCODER);
  const game = await open(fall);
  await game.click('Share', 'share');
  await makeClip(game);
  expect((await savedClip(game)).codecs).toEqual([expect.stringMatching(/^avc1/), 'mp4a.40.2']);
  const loudestAt = await page.evaluate('heard.findIndex((value) => Math.abs(value) > 0.79) / 44100');
  // The crash is heard a little late, since time has slowed.
  const crashAt = replay(course, [0]).tick / 120;
  expect(loudestAt).toBeGreaterThan(crashAt);
  expect(loudestAt).toBeLessThan(crashAt + 1);

  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files, text }) => (window.sent = [files?.[0].type, text]);
  });
  await game.click('Back', 'share');
  await makeClip(game, 'Send clip');
  await game.click('Send clip');
  expect(await page.evaluate('sent')).toEqual([
    'video/mp4',
    expect.stringMatching(/^Maya .*\nhttp.*#flock=/),
  ]);
});

test('with no AAC encoder it is silent, and it needs no server', async ({ open, newProfile, site }) => {
  const page = await newProfile({ serviceWorkers: 'allow' });
  await page.addInitScript('delete window.AudioEncoder');
  const game = await open('', { on: page });
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });
  await site.stop();
  await game.visit(`${site.url}?offline${fall}`);
  await game.click('Share', 'share');
  await makeClip(game);
  expect((await savedClip(game)).codecs).toEqual([expect.stringMatching(/^avc1/)]);
  await inspecting(page, 'layout', 'axe')('a clip');
});

test('an encoder that fails is reported, and the way back is open', async ({ open, page }) => {
  await page.addInitScript(
    `VideoEncoder.prototype.encode = () => { throw new DOMException('', 'EncodingError'); }`,
  );
  const game = await open(fall);
  await game.click('Share', 'share');
  await game.click('Clip', 'clip');
  await expect(page.locator('main [role=status]')).toHaveText(/could not make the clip/);
  await game.click('Cancel', 'share');
});
