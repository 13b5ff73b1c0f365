import type { Page } from '@playwright/test';
import type { Tab } from './measure.ts';
import { msUntil } from './probes.ts';

export interface Feature {
  /** Returns the milliseconds that the player waited, where there is a wait. */
  use(tab: Tab): Promise<number | undefined>;
  slowdown?: number;
  device?: object;
}

export function click(page: Page, name: string, until: string): Promise<number> {
  const button = `[...document.querySelectorAll('button')].find((each) => each.textContent === '${name}')`;
  return page.evaluate(msUntil, [`${button}.click()`, until]);
}

export function follow(page: Page, hash: string, until: string): Promise<number> {
  return page.evaluate(msUntil, [`location.hash = '${hash}'`, until]);
}

/** The driver's first wait compiles its own script in the page, which would count as one of the game's long tasks. */
export async function readyToWait(page: Page): Promise<void> {
  await page.waitForSelector('[data-scene]');
}
