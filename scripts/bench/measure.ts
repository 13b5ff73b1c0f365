import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, type CDPSession, chromium, type Page } from '@playwright/test';
import { CHROMIUM } from '../support/chromium.ts';

const TAP_MS = 540;
/** Six seconds: any longer and nebez/floppybird has crashed and sits idle, which is not play. */
const TAPS = 11;

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

export const PHONE_ON_SIDE = { ...PHONE, viewport: { width: 844, height: 390 } };

export interface Tab {
  browser: Browser;
  page: Page;
  devtools: CDPSession;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

/** A new browser each time: a cold cache, and no process left over from another measurement. */
export async function inNewBrowser<Result>(
  measure: (tab: Tab) => Promise<Result>,
  device: object = PHONE,
): Promise<Result> {
  const browser = await chromium.launch(CHROMIUM);
  try {
    const page = await (await browser.newContext(device)).newPage();
    // tsx wraps named functions in this helper, also those that are sent to the page.
    await page.addInitScript('globalThis.__name = (each) => each');
    return await measure({ browser, page, devtools: await page.context().newCDPSession(page) });
  } finally {
    await browser.close();
  }
}

export interface Cpu {
  main: number;
  all: number;
}

/** Milliseconds of CPU for each second that `during` takes. */
export async function cpuDuring({ browser, devtools }: Tab, during: () => Promise<unknown>): Promise<Cpu> {
  const system = await browser.newBrowserCDPSession();
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async (): Promise<number[]> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    const { processInfo } = await system.send('SystemInfo.getProcessInfo');
    const main = metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN;
    return [main, processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0), performance.now() / 1000];
  };
  const before = await read();
  await during();
  const [main, all, seconds] = (await read()).map((value, i) => value - before[i]);
  await devtools.send('Performance.disable');
  return { main: (1000 * main) / seconds, all: (1000 * all) / seconds };
}

export function cpuWhileTapping(tab: Tab, tap: () => Promise<void>): Promise<Cpu> {
  return cpuDuring(tab, async () => {
    const start = performance.now();
    for (let taps = 1; taps <= TAPS; taps++) {
      await tap();
      await sleep(start + taps * TAP_MS - performance.now());
    }
  });
}

/** The largest count whose cost fits the budget, to within 4%. */
export async function mostWithin(
  budgetMs: number,
  costOf: (count: number) => Promise<number> | number,
): Promise<number> {
  let low = 100;
  let high = 1_000_000;
  while (high / low > 1.04) {
    // Growing from below never tries a count that would take minutes.
    const count = Math.round(Math.min(low * 2, Math.sqrt(low * high)));
    if ((await costOf(count)) <= budgetMs) low = count;
    else high = count;
  }
  return low;
}
