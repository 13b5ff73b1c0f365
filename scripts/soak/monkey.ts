import assert from 'node:assert/strict';
import type { Page } from '@playwright/test';
import { between, createRandom, pick } from '../../src/engine/random.ts';
import { writeLink } from '../../src/game/link/link.ts';
import { classic } from '../../src/game/modes/classic.ts';
import { stageCourse } from '../../src/game/modes/journey.ts';
import { solve, solvePerfectly } from '../../src/game/pilots/solver.ts';
import { createCourse } from '../../src/game/rules/course.ts';
import { JOURNEY } from '../../src/game/stages/journey/index.ts';
import { buttonsNamed, follow, type Scene, waysWith } from './ways.ts';

const KEYS = [
  'Space',
  'Space',
  'Space',
  'ArrowUp',
  'w',
  'p',
  'Escape',
  'Tab',
  'Enter',
  'a',
  'l',
  'ArrowRight',
  'End',
  'Home',
];
const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [1440, 900],
  [200, 150],
].map(([width, height]) => ({ width, height }));
const MARKUP = '<img src=x id=y>';
const ACTIONS_BETWEEN_EXITS = 150;
/** While it has yet to meet a scene. */
const ACTIONS_BETWEEN_SEARCHES = 15;
const SAVES = ['v1', 'drafts', 'missions', 'trophies', 'lands'].map(
  (name) => `tests/fixtures/save-${name}.json`,
);

interface Size {
  monkeySeconds: number;
  meetsEveryScene: boolean;
}

/** Wherever the monkey has got to, Escape and the Menu and Back buttons must lead out. */
async function findTheMenu(page: Page): Promise<void> {
  for (let tries = 0; tries < 40; tries++) {
    if ((await page.getAttribute('html', 'data-scene')) === 'menu') return;
    const exit = buttonsNamed(page, ({ notices, screens, back }) => [notices.ok, screens.menu, back]).last();
    // By touch, since with scanning on a click that no hand has aimed is the switch.
    await exit.tap({ timeout: 700 }).catch(() => page.keyboard.press('Escape'));
    await page.waitForTimeout(250);
  }
  assert.fail(`Dead end at ${await page.evaluate(() => JSON.stringify(document.documentElement.dataset))}`);
}

/** Random input in real time. After each exit to the menu, it is led to the scene in which it has done least. */
export async function soakMonkey(
  page: Page,
  url: string,
  seed: number,
  { monkeySeconds: seconds, meetsEveryScene }: Size,
): Promise<string> {
  const random = createRandom(seed);
  const course = createCourse(classic, MARKUP);
  const bird = { tag: 1, name: MARKUP, namedAt: 0, look: 99, speed: 50, flaps: solve(course, 3) ?? [] };
  const link = writeLink({ course, birds: [bird] });
  const stage = stageCourse({ ...JOURNEY[10].stage, title: MARKUP });
  const stageLink = writeLink({ course: stage, birds: [{ ...bird, flaps: solvePerfectly(stage) ?? [] }] });
  const faults: string[] = [];
  const ways = waysWith(link);
  const scenes = Object.keys(ways) as Scene[];
  const actionsIn = new Map<string | null, number>();
  const done = (scene: string | null): number => actionsIn.get(scene) ?? 0;
  const unmet = (): Scene[] => scenes.filter((scene) => !done(scene));
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('filechooser', (chooser) => chooser.setFiles(pick(random, SAVES)).catch(() => {}));
  const spot = (): [number, number] => [
    random() * (page.viewportSize()?.width ?? 0),
    random() * (page.viewportSize()?.height ?? 0),
  ];
  const pressButton = async (): Promise<unknown> => {
    const buttons = await page.getByRole('button').all();
    // The button may be gone by the time that it is clicked.
    return pick(random, buttons)
      ?.click({ timeout: 300 })
      .catch(() => {});
  };
  const often = [
    pressButton,
    pressButton,
    () => page.keyboard.press(pick(random, KEYS)),
    () => page.touchscreen.tap(...spot()),
    () => page.waitForTimeout(between(random, 0, 600)),
  ];
  const seldom = [
    // Restless fingers retry before the results come, and so would seldom meet their buttons.
    () => page.waitForTimeout(3000).then(pressButton),
    () => page.setViewportSize(pick(random, SIZES)),
    () =>
      page.evaluate(
        `Object.defineProperty(document, 'hidden', { value: ${random() < 0.5}, configurable: true }); document.dispatchEvent(new Event('visibilitychange'))`,
      ),
    () =>
      page.evaluate(
        `location.hash = ${JSON.stringify(pick(random, [link, link.slice(0, 30), '#mode=rush', '#mode=daily', '#mode=journey', '#mode=migration', '#mode=party', '#mode=workshop', '#mode=playground', '#stage=7', '#stage=19', stageLink, '#course=x', '']))}`,
      ),
    () =>
      page.mouse
        .down()
        .then(() => page.mouse.move(...spot()))
        .then(() => page.mouse.up()),
  ];

  await page.goto(url);
  let actions = 0;
  for (const end = performance.now() + seconds * 1000; performance.now() < end; ) {
    const scene = await page.getAttribute('html', 'data-scene');
    actionsIn.set(scene, done(scene) + 1);
    await pick(random, random() < 0.9 ? often : seldom)();
    assert.deepEqual(faults, []);
    assert.equal(await page.locator('#y').count(), 0, 'A name was run as markup');
    if (++actions % (unmet().length ? ACTIONS_BETWEEN_SEARCHES : ACTIONS_BETWEEN_EXITS)) continue;
    await findTheMenu(page);
    const least = Math.min(...scenes.map(done));
    await follow(
      page,
      ways[
        pick(
          random,
          scenes.filter((each) => done(each) === least),
        )
      ],
    );
  }
  await findTheMenu(page);
  assert.deepEqual(faults, []);
  assert(!meetsEveryScene || !unmet().length, `The monkey never met ${unmet().join(', ')}`);
  const spread = scenes.map((scene) => `${scene} ${done(scene)}`).join(', ');
  return `${actions} random actions in ${seconds} s with no error and no dead end, by scene: ${spread}`;
}
