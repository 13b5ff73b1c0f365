/** A way from the menu to every scene, since chance alone seldom finds the deep ones. */

import type { Locator, Page } from '@playwright/test';
import type { Routes } from '../../src/scenes/routes.ts';
import { LANGUAGES } from '../../src/ui/words/languages.ts';
import type { Words } from '../../src/ui/words/words.ts';
import { wordsIn } from '../messages/load.ts';

/** Two routes only lead to other scenes. */
export type Scene = Exclude<keyof Routes, 'today' | 'migration'>;
type Step = (page: Page) => Promise<unknown>;

/** The game ignores a press that comes sooner after a change of screen. */
const STEP_MS = 900;
const CATALOGUES: Words[] = Object.keys(LANGUAGES).map((tag) => wordsIn(tag));

/** In every language, since the monkey may choose one. */
export function buttonsNamed(page: Page, names: (words: Words) => string | string[]): Locator {
  const [first, ...others] = [...new Set(CATALOGUES.flatMap(names))].map((name) =>
    page.getByRole('button', { name, exact: true }),
  );
  return others.reduce((all, each) => all.or(each), first);
}

/** By touch, since with scanning on a click that no hand has aimed is the switch. */
function tap(name: (words: Words) => string): Step {
  return (page) => buttonsNamed(page, name).first().tap({ timeout: 3000 });
}

function open(fragment: string): Step {
  return (page) => page.evaluate((hash) => (location.hash = hash), fragment);
}

async function fall(page: Page): Promise<void> {
  const { width = 0, height = 0 } = page.viewportSize() ?? {};
  await page.touchscreen.tap(width / 2, height * 0.8);
  await page.waitForSelector('[data-scene=game-over]', { timeout: 8000 });
}

/** `link` holds a friend's Classic flight. A new scene does not compile until it has a way here. */
export function waysWith(link: string): Record<Scene, Step[]> {
  const play = tap((words) => words.play);
  const results = [open(link), play, fall];
  const share = [open(link), tap((words) => words.share.heading)];
  const nest = tap(({ screens }) => screens.birds);
  const settings = tap(({ screens }) => screens.settings);
  return {
    menu: [],
    play: [play],
    'game-over': results,
    replay: [...results, tap(({ replay }) => replay.heading)],
    share,
    clip: [...share, tap(({ clip }) => clip.heading)],
    flock: [open(link)],
    standings: [open(link), tap(({ flocks }) => flocks.standings)],
    flocks: [tap(({ screens }) => screens.flocks)],
    journey: [open('#mode=journey')],
    workshop: [open('#mode=workshop')],
    daily: [tap(({ modes }) => modes.daily), tap(({ daily }) => daily.calendar)],
    party: [open('#mode=party')],
    'party-round': [open('#mode=party'), play],
    birds: [nest],
    records: [nest, tap(({ screens }) => screens.records)],
    settings: [settings],
    lesson: [settings, tap((words) => words.settings.lesson)],
    playground: [open('#mode=playground')],
  };
}

/** Stops where a step fails, since the monkey may have changed the save or the window so that a button is gone. */
export async function follow(page: Page, way: readonly Step[]): Promise<void> {
  for (const step of way) {
    await page.waitForTimeout(STEP_MS);
    if (
      await step(page).then(
        () => false,
        () => true,
      )
    )
      return;
  }
  await page.waitForTimeout(STEP_MS);
}
