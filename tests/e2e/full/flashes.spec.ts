import { expect } from '@playwright/test';
import { writeLink } from '../../../src/game/link/link.ts';
import { stageCourse } from '../../../src/game/modes/journey.ts';
import { solve } from '../../../src/game/pilots/solver.ts';
import { gateDistance } from '../../../src/game/rules/gates.ts';
import { pressTimes, secondsTo } from '../../../src/game/rules/timing.ts';
import { parseStage } from '../../../src/game/stages/text.ts';
import { luminances, mostFlashes } from '../../support/flashes.ts';
import { getReady, rigRandom, test } from '../../support/game.ts';
import { birdOn } from '../../support/runs.ts';

/** Every third frame, so that even a flicker from one frame to the next shows. */
const FRAMES_PER_SECOND = 20;
const SECONDS = 2.5;
const MOST_FLASHES = 3;
const NIGHT = 'lantern gates=1 radius=90';
const SLOW = 'hourglass gates=1 speed=40';
const SPARKS = 'sparks count=4 radius=103 period=180 phase=0';
const winds = (lift) => `updraft x=-78 lift=${lift} updraft x=0 lift=${lift}`;

// The world alone fills this window, so each piece covers as much of the view as it ever can.
test.use({ viewport: { width: 288, height: 512 } });

/** Films from the first gate. The bird flies the solver's way through so many, then falls, and restarts at once. */
async function film(open, page, text, gatesFlown, leastCrashes = 0) {
  const course = stageCourse(parseStage(text));
  await rigRandom(page);
  const game = await open(writeLink({ course, birds: [birdOn(course, 1)] }));
  await getReady(game);
  const devtools = await page.context().newCDPSession(page);
  const lastTick = gateDistance(gatesFlown - 1);
  const presses = pressTimes(
    course,
    solve(course, gatesFlown).filter((tick) => tick < lastTick),
  );
  const start = 1000 * secondsTo(course, gateDistance(0));
  const frames = [];
  let now = 0;
  const advanceTo = async (time) => {
    await game.advance(time - now);
    now = time;
  };
  let crashes = 0;
  while (frames.length < SECONDS * FRAMES_PER_SECOND || crashes < leastCrashes) {
    const due = start + (frames.length * 1000) / FRAMES_PER_SECOND;
    while (presses[0] < due) await advanceTo(presses.shift()).then(() => game.press('Space'));
    await advanceTo(due);
    const { data } = await devtools.send('Page.captureScreenshot', { optimizeForSpeed: true });
    frames.push(await luminances(Buffer.from(data, 'base64')));
    const state = await game.state();
    if (state.phase !== 'ready') continue;
    crashes = Number(state.crashes);
    await game.press('Space');
  }
  return { flashes: mostFlashes(frames, FRAMES_PER_SECOND), crashes: Number((await game.state()).crashes) };
}

for (const [name, land, even, odd] of [
  ['night at every other gate', 'town', NIGHT, ''],
  ['night at every gate', 'town', NIGHT, NIGHT],
  ['night and slow time by turns', 'town', NIGHT, SLOW],
  [
    'winds up and down, with whirlwinds and the fastest sparks',
    'aurora',
    `${winds(150)} ${SPARKS}`,
    `${winds(-100)} whirlwind x=-78 y=230 pull=157 ${SPARKS}`,
  ],
])
  test(`${name} does not flash`, async ({ open, page }) => {
    const text = `${land}\n${`230 200 ${even}\n230 200 ${odd}\n`.repeat(3)}`;
    const { flashes, crashes } = await film(open, page, text, 6);
    expect(crashes).toBe(0);
    expect(flashes).toBeLessThanOrEqual(MOST_FLASHES);
  });

for (const [name, gates] of [
  ['as night falls', `130 200\n90 80 ${NIGHT}`],
  ['as night lifts', `340 200 updraft x=70 lift=-100 ${NIGHT}\n230 200`],
  ['between two nights', `130 200 ${NIGHT}\n90 80 ${NIGHT}`],
  ['at once, in the dark', `230 80 updraft x=0 lift=150 ${NIGHT}\n230 200`],
])
  test(`restarting after crashes ${name} does not flash`, async ({ open, page }) => {
    const { flashes } = await film(open, page, `town\n${gates}`, 1, 2);
    expect(flashes).toBeLessThanOrEqual(MOST_FLASHES);
  });
