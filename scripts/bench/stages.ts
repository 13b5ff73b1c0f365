import { setTimeout as sleep } from 'node:timers/promises';
import { pick } from '../../src/engine/random.ts';
import { writeLink } from '../../src/game/link/link.ts';
import { STRETCHES_2 } from '../../src/game/migration/edition-2/stretches.ts';
import { afterJoin, inARow } from '../../src/game/migration/stretch.ts';
import { journeyCourse, stageCourse } from '../../src/game/modes/journey.ts';
import { solve, solvePerfectly } from '../../src/game/pilots/solver.ts';
import type { Course } from '../../src/game/rules/course.ts';
import { gateDistance } from '../../src/game/rules/gates.ts';
import { pressTimes, secondsTo } from '../../src/game/rules/timing.ts';
import { MOST_AT_A_GATE } from '../../src/game/stages/crowding.ts';
import { fightStage } from '../../src/game/stages/giants/fights.ts';
import { GIANT_NAMES, type GiantName } from '../../src/game/stages/giants/giant.ts';
import { attacksOf } from '../../src/game/stages/giants/plans.ts';
import { LAST_STAGES } from '../../src/game/stages/journey/lands.ts';
import { isGiant } from '../../src/game/stages/pieces/index.ts';
import { LANDS, MOST_GATES, MOST_PIECES } from '../../src/game/stages/stage.ts';
import { parseStage } from '../../src/game/stages/text.ts';
import { PHONE_ON_SIDE, type Tab } from './measure.ts';
import { flyInPage, readFrames } from './probes.ts';
import { click, type Feature, follow } from './steps.ts';

const GATES_FLOWN = 8;
/** The most that a gate may hold, of the kinds that are costliest to paint, to move and to cover the view with. */
const CROWDS = {
  winds:
    'whirlwind x=-78 y=220 pull=30 updraft x=-60 lift=10 sparks count=2 radius=100 period=600 phase=25 ball x=-78 y=350 drift=0 lead=60',
  sprites: `sparks count=4 radius=103 period=691 phase=12 ${[-110, -80, -50].map((x) => `ball x=${x} y=340 drift=0 lead=300`).join(' ')}`,
  nights:
    'spring pull=20 lead=200 slide travel=10 period=420 phase=0 lantern gates=1 radius=150 hourglass gates=1 speed=90',
};
type Crowd = keyof typeof CROWDS;

/** At every limit, and with new heights on each run. */
function crowded(crowd: Crowd): Course {
  const rows = Array.from({ length: MOST_GATES }, (_, gate) => {
    const pieces = gate < MOST_PIECES / MOST_AT_A_GATE ? CROWDS[crowd] : '';
    return `${200 + Math.floor(Math.random() * 30)} 180 ${pieces}`;
  });
  return stageCourse(parseStage(['desert', ...rows].join('\n')));
}

export async function openBusiest(
  { page }: Tab,
  busiest: Course = crowded('winds'),
): Promise<{ waited: number; flaps: number[] }> {
  const flaps = solve(busiest, MOST_GATES) ?? [];
  const link = writeLink({
    course: busiest,
    birds: [{ tag: 1, name: 'Maya', namedAt: 0, look: 0, speed: 100, flaps }],
  });
  return { waited: await follow(page, link, '[data-scene=flock]'), flaps };
}

/** Without `andRestart`, it ends with the last flap. */
async function flyBusiest(tab: Tab, crowd: Crowd, andRestart = false): Promise<undefined> {
  const { page } = tab;
  const course = crowded(crowd);
  const { flaps } = await openBusiest(tab, course);
  await click(page, 'Play', '[data-phase=ready]');
  await sleep(500);
  await page.evaluate(readFrames);
  await page.evaluate(
    flyInPage,
    pressTimes(
      course,
      flaps.filter((tick) => tick < gateDistance(GATES_FLOWN - 1)),
    ),
  );
  if (andRestart) await page.waitForSelector('[data-crashes="1"][data-phase=ready]').then(() => sleep(1000));
  if (Number(await page.getAttribute('html', 'data-score')) < GATES_FLOWN - 1)
    throw new Error('The flight ended early');
}

/** Takes every seed and weak spot. Frames count from a giant's entrance, where there is one. */
async function flyWhole({ page }: Tab, course: Course): Promise<undefined> {
  const presses = pressTimes(course, solvePerfectly(course) ?? []);
  await follow(page, `#mode=journey&course=${course.name}`, '[data-phase=ready]');
  await sleep(500);
  const flying = page.evaluate(flyInPage, presses);
  await sleep(1000 * secondsTo(course, gateDistance(course.stage?.pieces.find(isGiant)?.gate ?? 0)));
  await page.evaluate(readFrames);
  await flying;
  if ((await page.getAttribute('html', 'data-crashes')) !== '0') throw new Error('The flight ended early');
}

/** In fights of three, at full strength. */
function everyAttackOf(name: GiantName): Course {
  const numbers = attacksOf(name).map((_, index) => index + 1);
  const land = LANDS[GIANT_NAMES.indexOf(name)];
  const fights = [numbers.slice(0, 3), numbers.slice(3)].filter(({ length }) => length);
  return stageCourse(inARow(...fights.map((fight) => fightStage(land, name, 3, fight))));
}

/** Two of Migration's stretches in that form, drawn by chance. */
function inForm(form: string): Course {
  const stretches = STRETCHES_2.form.filter((stretch) => stretch.form === form);
  return stageCourse(afterJoin(inARow(...[1, 2].map(() => pick(Math.random, stretches).stage))));
}

export const STAGE_FEATURES: Record<string, Feature> = {
  'open the Journey’s map': { use: ({ page }) => click(page, 'Journey', '[data-scene=journey]') },
  'open stage 20': { use: ({ page }) => follow(page, '#stage=20', '[data-phase=ready]') },
  'open stage 16': { use: ({ page }) => follow(page, '#stage=16', '[data-phase=ready]') },
  ...Object.fromEntries(
    LAST_STAGES.map((number) => [
      `the giant of stage ${number}`,
      { use: (tab: Tab) => flyWhole(tab, journeyCourse(number) as Course) },
    ]),
  ),
  ...Object.fromEntries(
    GIANT_NAMES.map((name) => [
      `every attack of the ${name}`,
      { use: (tab: Tab) => flyWhole(tab, everyAttackOf(name)) },
    ]),
  ),
  ...Object.fromEntries(
    ['rocket', 'diver', 'bat'].map((form) => [
      `fly as the ${form}`,
      { use: (tab: Tab) => flyWhole(tab, inForm(form)) },
    ]),
  ),
  'the busiest stage: open its link': { use: async (tab) => (await openBusiest(tab)).waited },
  'the busiest stage: fly, crash, restart': { use: (tab) => flyBusiest(tab, 'winds', true) },
  'the busiest stage: the same on its side': {
    device: PHONE_ON_SIDE,
    use: (tab) => flyBusiest(tab, 'winds', true),
  },
  ...Object.fromEntries(
    (Object.keys(CROWDS) as Crowd[]).map((crowd) => [
      `the busiest stage on its side, in flight: ${crowd}`,
      { device: PHONE_ON_SIDE, use: (tab: Tab) => flyBusiest(tab, crowd) },
    ]),
  ),
};
