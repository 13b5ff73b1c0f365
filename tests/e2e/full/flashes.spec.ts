import { expect } from '@playwright/test';
import sharp from 'sharp';
import { writeLink } from '../../../src/game/link/link.ts';
import { rare } from '../../../src/game/migration/edition-2/rare.ts';
import { journeyCourse, stageCourse } from '../../../src/game/modes/journey.ts';
import { solve, solvePerfectly } from '../../../src/game/pilots/solver.ts';
import { gateDistance } from '../../../src/game/rules/gates.ts';
import { pressTimes, secondsTo } from '../../../src/game/rules/timing.ts';
import { giantOf, giantTicks } from '../../../src/game/stages/giants/plans.ts';
import { LAST_STAGES } from '../../../src/game/stages/journey/lands.ts';
import { isGiant } from '../../../src/game/stages/pieces/index.ts';
import { parseStage } from '../../../src/game/stages/text.ts';
import { brokenFlashRules, cellsOf } from '../../support/flashes.ts';
import { getReady, rigRandom, test } from '../../support/game.ts';
import { GIANTS, ring } from '../../support/giants.ts';
import { birdOn } from '../../support/runs.ts';

/** Every third frame, so that even a flicker from one frame to the next shows. */
const FRAMES_PER_SECOND = 20;
const SECONDS = 2.5;

const NIGHT = 'lantern gates=1 radius=90';
const SLOW = 'hourglass gates=1 speed=40';
const SPARKS = 'sparks count=4 radius=103 period=180 phase=0';
const CRATES = 'crates x=-78 y=200 rows=16 columns=4';
const JELLYFISH = 'jellyfish x=-78 y=380 count=3 travel=10 phase=0';
const SPIKES = 'spikes x=-78 height=-50 count=8';
const winds = (lift) => `updraft x=-78 lift=${lift} updraft x=0 lift=${lift}`;

// The world alone fills this window, so each piece covers as much of the view as it ever can.
test.use({ viewport: { width: 288, height: 512 } });

test('the check finds a strobe of light or of red over a quarter of a field, and allows a smaller or a slower one', async () => {
  const strobe = async (colours, side, framesEach) => {
    const frames = colours.map((background) =>
      sharp({ create: { width: side, height: side, channels: 3, background } })
        .extend({ right: 288 - side, bottom: 512 - side, background: '#000' })
        .png()
        .toBuffer()
        .then(cellsOf),
    );
    const both = await Promise.all(frames);
    return brokenFlashRules(
      Array.from({ length: 30 }, (_, frame) => both[Math.floor(frame / framesEach) % 2]),
      FRAMES_PER_SECOND,
    );
  };
  const light = ['#000', '#fff'];
  expect(
    await Promise.all([
      strobe(light, 108, 2),
      strobe(['#f00', '#7f7f7f'], 108, 2),
      strobe(light, 88, 2),
      strobe(light, 280, 4),
    ]),
  ).toEqual([['general'], ['red'], [], []]);
});

const courseOf = (text) => stageCourse(parseStage(text));

/** The bird flies the solver's way through so many gates, then falls, and restarts at once. */
async function film(
  open,
  page,
  course,
  gatesFlown,
  { firstGate = 0, seconds = SECONDS, leastCrashes = 0, flaps = solve(course, gatesFlown) } = {},
) {
  await rigRandom(page);
  const game = await open(writeLink({ course, birds: [birdOn(course, 1)] }));
  await getReady(game);
  const devtools = await page.context().newCDPSession(page);
  const lastTick = gateDistance(gatesFlown - 1);
  const presses = pressTimes(
    course,
    flaps.filter((tick) => tick < lastTick),
  );
  const start = 1000 * secondsTo(course, gateDistance(firstGate));
  const frames = [];
  let now = 0;
  const advanceTo = async (time) => {
    await game.advance(time - now);
    now = time;
  };
  let crashes = 0;
  while (frames.length < seconds * FRAMES_PER_SECOND || crashes < leastCrashes) {
    const due = start + (frames.length * 1000) / FRAMES_PER_SECOND;
    while (presses[0] < due) await advanceTo(presses.shift()).then(() => game.press('Space'));
    await advanceTo(due);
    const { data } = await devtools.send('Page.captureScreenshot', { optimizeForSpeed: true });
    frames.push(await cellsOf(Buffer.from(data, 'base64')));
    const state = await game.state();
    if (state.phase !== 'ready') continue;
    crashes = Number(state.crashes);
    await game.press('Space');
  }
  return {
    broken: brokenFlashRules(frames, FRAMES_PER_SECOND),
    crashes: Number((await game.state()).crashes),
  };
}

for (const [name, land, even, odd] of [
  ['night at every other gate', 'town', NIGHT, ''],
  ['night at every gate', 'town', NIGHT, NIGHT],
  ['night and slow time by turns', 'town', NIGHT, SLOW],
  ['the darkest land and the brightest by turns', 'coast', 'border land=5', 'border land=2'],
  ['a meteor shower at every other gate', 'coast', 'meteors gates=1', ''],
  ['a flypast at every gate', 'aurora', 'flypast gates=1', 'flypast gates=1'],
  ['a cave at every other gate', 'peaks', 'bat gates=1', ''],
  ['the sea and a rocket by turns', 'aurora', 'diver gates=1', `rocket gates=1 ${CRATES}`],
  ['a rocket through walls of crates', 'aurora', `rocket gates=1 ${CRATES}`, `rocket gates=1 ${CRATES}`],
  [
    'a cave and the sea by turns, with jellyfish and spikes',
    'coast',
    `bat gates=1 ${JELLYFISH}`,
    `diver gates=1 ${SPIKES}`,
  ],
  [
    'winds up and down, with whirlwinds and the fastest sparks',
    'aurora',
    `${winds(150)} ${SPARKS}`,
    `${winds(-100)} whirlwind x=-78 y=230 pull=157 ${SPARKS}`,
  ],
])
  test(`${name} does not flash`, async ({ open, page }) => {
    const text = `${land}\n${`230 200 ${even}\n230 200 ${odd}\n`.repeat(3)}`;
    expect(await film(open, page, courseOf(text), 6)).toEqual({ broken: [], crashes: 0 });
  });

for (const [name, gates] of [
  ['as night falls', `130 200\n90 80 ${NIGHT}`],
  ['as night lifts', `340 200 updraft x=70 lift=-100 ${NIGHT}\n230 200`],
  ['between two nights', `130 200 ${NIGHT}\n90 80 ${NIGHT}`],
  [
    'at a cave’s mouth',
    '230 200 bat gates=1\n230 200 spikes x=-110 height=127 count=2 spikes x=-110 height=-127 count=2\n230 200',
  ],
  [
    'as a rocket',
    '230 200 rocket gates=1\n230 80 wasps x=-100 y=170 count=5 angle=90 travel=0 phase=0\n230 200',
  ],
  ['at once, in the dark', `230 80 updraft x=0 lift=150 ${NIGHT}\n230 200`],
])
  test(`restarting after crashes ${name} does not flash`, async ({ open, page }) => {
    const { broken } = await film(open, page, courseOf(`town\n${gates}`), 1, { leastCrashes: 2 });
    expect(broken).toEqual([]);
  });

// The brightest land has the most to lose when a meteor shower brings night.
for (const { id, text } of rare)
  test(`Migration’s ${id} does not flash, from its start to its end`, async ({ open, page }) => {
    test.slow();
    const course = courseOf(text.replace('town', 'coast'));
    const filming = { seconds: secondsTo(course, gateDistance(course.gates - 1) - gateDistance(0)) };
    expect(await film(open, page, course, course.gates, filming)).toEqual({ broken: [], crashes: 0 });
  });

for (const name of GIANTS)
  test(`the flock’s strike at the ${name} does not flash`, async ({ open, page }) => {
    const course = ring(name, 1, [1]);
    const { gate } = course.stage.pieces.find(({ kind }) => kind === 'weakspot');
    const filming = { firstGate: gate, flaps: solvePerfectly(course) };
    expect(await film(open, page, course, course.gates, filming)).toEqual({ broken: [], crashes: 0 });
  });

for (const number of LAST_STAGES) {
  const course = journeyCourse(number);
  const giant = course.stage.pieces.find(isGiant);
  const [from, to] = giantTicks(giant).map((tick) => secondsTo(course, tick));
  test(`the ${giantOf(giant)} does not flash, from its entrance to its defeat`, async ({ open, page }) => {
    test.slow();
    const filming = { firstGate: giant.gate, seconds: to - from, flaps: solvePerfectly(course) };
    expect(await film(open, page, course, course.gates, filming)).toEqual({ broken: [], crashes: 0 });
  });
}
