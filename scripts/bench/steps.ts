import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { storageScript } from '../support/stepped-page.ts';
import type { Tab } from './measure.ts';
import { msUntil, readFrames } from './probes.ts';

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

/** Stores the text of a version 1 save, and waits while the game takes it in. */
export async function withSave({ page }: Tab, text: string): Promise<void> {
  await page.evaluate(storageScript({ 'flappy-flock': text }));
  await page.reload();
  await readyToWait(page);
  await sleep(15_000);
}

export async function importSave({ page }: Tab, file: string): Promise<void> {
  await click(page, 'Settings', '[type=file]');
  await page.setInputFiles('[type=file]', {
    name: 'save.json',
    mimeType: 'text/plain',
    buffer: Buffer.from(file),
  });
  await page.waitForSelector('.imported, .status:not(:empty)', { timeout: 120_000 });
  await click(page, 'Menu', '.menu');
  await sleep(15_000);
}

/** The import's own frames are not counted. */
export async function withImport(tab: Tab, file: string): Promise<void> {
  await importSave(tab, file);
  await tab.page.evaluate(readFrames);
}

/** The driver's first wait compiles its own script in the page, which would count as one of the game's long tasks. */
export async function readyToWait(page: Page): Promise<void> {
  await page.waitForSelector('[data-scene]');
}
