import assert from 'node:assert/strict';
import type { Page } from '@playwright/test';
import { between, createRandom, pick } from '../../src/engine/random.ts';
import { writeLink } from '../../src/game/link/link.ts';
import { classic } from '../../src/game/modes/classic.ts';
import { stageCourse } from '../../src/game/modes/journey.ts';
import { solve, solvePerfectly } from '../../src/game/pilots/solver.ts';
import { createCourse } from '../../src/game/rules/course.ts';
import { JOURNEY } from '../../src/game/stages/journey/index.ts';
import { LANGUAGES } from '../../src/ui/words/languages.ts';
import { wordsIn } from '../messages/load.ts';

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

/** In every language, since the monkey may choose one. */
const EXITS = Object.keys(LANGUAGES).map((tag) => {
  const { notices, screens, back } = wordsIn(tag);
  return [notices.ok, screens.menu, back].join('|');
});

/** Wherever the monkey has got to, Escape and the Menu and Back buttons must lead out. */
async function findTheMenu(page: Page): Promise<void> {
  for (let tries = 0; tries < 40; tries++) {
    if ((await page.getAttribute('html', 'data-scene')) === 'menu') return;
    const exit = page.getByRole('button', { name: new RegExp(`^(${EXITS.join('|')})$`) }).last();
    // By touch, since with scanning on a click that no hand has aimed is the switch.
    await exit.tap({ timeout: 700 }).catch(() => page.keyboard.press('Escape'));
    await page.waitForTimeout(250);
  }
  assert.fail(`Dead end at ${await page.evaluate(() => JSON.stringify(document.documentElement.dataset))}`);
}

/** Random input in real time. */
export async function soakMonkey(page: Page, url: string, seed: number, seconds: number): Promise<string> {
  const random = createRandom(seed);
  const course = createCourse(classic, MARKUP);
  const bird = { tag: 1, name: MARKUP, namedAt: 0, look: 99, speed: 50, flaps: solve(course, 3) ?? [] };
  const link = writeLink({ course, birds: [bird] });
  const stage = stageCourse({ ...JOURNEY[10].stage, title: MARKUP });
  const stageLink = writeLink({ course: stage, birds: [{ ...bird, flaps: solvePerfectly(stage) ?? [] }] });
  const faults: string[] = [];
  const scenes = new Set<string | null>();
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('filechooser', (chooser) => chooser.setFiles('tests/fixtures/save-v1.json').catch(() => {}));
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
    await pick(random, random() < 0.9 ? often : seldom)();
    scenes.add(await page.getAttribute('html', 'data-scene'));
    assert.deepEqual(faults, []);
    assert.equal(await page.locator('#y').count(), 0, 'A name was run as markup');
    if (++actions % ACTIONS_BETWEEN_EXITS === 0) await findTheMenu(page);
  }
  await findTheMenu(page);
  scenes.delete(null);
  return `${actions} random actions in ${seconds} s with no error and no dead end, over ${[...scenes].sort().join(', ')}`;
}
