import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { brokenWords, layoutFaults, unsafeButtons } from './layout-faults.ts';
import { unreachableControls } from './unreachable-controls.ts';

/** What a tour can check on each screen. Each gives a list of faults. */
const CHECKS = {
  layout: (page) => page.evaluate(layoutFaults),
  safe: (page) => page.evaluate(unsafeButtons),
  words: (page) => page.evaluate(brokenWords),
  arrows: (page) => page.evaluate(unreachableControls),
  axe: async (page) =>
    (await new AxeBuilder({ page }).setLegacyMode().analyze()).violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html}`,
    ),
  /** These screens are one tap from a flight, so nothing on them may need scrolling to. */
  inView: (page) =>
    page.locator(':is(.results, .invitation, .menu) :is(button, h1)').evaluateAll((buttons) =>
      buttons.flatMap((button) => {
        const { top, bottom, height } = button.getBoundingClientRect();
        return Math.min(bottom, innerHeight) - Math.max(top, 0) < 0.9 * height
          ? `${button.textContent} is out of view`
          : [];
      }),
    ),
};

export const SIZES = [
  [320, 568],
  [360, 640],
  [390, 720],
  [568, 320],
  [1440, 900],
];

/** Runs an inspector in each of those windows, and goes back to the first. */
export const atEverySize = (game, inspect) => async (screen) => {
  // Turning the window would pause a countdown.
  const isCounting = await game.page.locator('[data-state=counting]').count();
  for (const [width, height] of isCounting ? SIZES.slice(0, 1) : SIZES.toReversed()) {
    await game.page.setViewportSize({ width, height });
    await game.page.waitForFunction((wide) => document.getElementById('stage').clientWidth === wide, width, {
      polling: 5,
    });
    // The game learns of a new size when the browser next draws.
    await game.page.evaluate(
      () => new Promise((resolve) => new ResizeObserver(resolve).observe(document.body)),
    );
    await inspect(`${screen} at ${width} × ${height}`);
  }
};

/** An inspector for `tour`, which runs the named checks. */
export const inspecting =
  (page, ...checks) =>
  async (screen) => {
    for (const check of checks) expect.soft(await CHECKS[check](page), `${check}: ${screen}`).toEqual([]);
  };
