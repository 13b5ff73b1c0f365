import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { brokenWords, layoutFaults } from './layout-faults.ts';
import { unreachableControls } from './unreachable-controls.ts';

/** What a tour can check on each screen. Each gives a list of faults. */
const CHECKS = {
  layout: (page) => page.evaluate(layoutFaults),
  words: (page) => page.evaluate(brokenWords),
  arrows: (page) => page.evaluate(unreachableControls),
  axe: async (page) =>
    (await new AxeBuilder({ page }).setLegacyMode().analyze()).violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html}`,
    ),
  /** These screens are one tap from a flight, so nothing on them may need scrolling to. */
  inView: (page) =>
    page.locator(':is(.results, .invitation) button').evaluateAll((buttons) =>
      buttons.flatMap((button) => {
        const { top, bottom, height } = button.getBoundingClientRect();
        return Math.min(bottom, innerHeight) - Math.max(top, 0) < 0.9 * height
          ? `${button.textContent} is out of view`
          : [];
      }),
    ),
};

/** An inspector for `tour`, which runs the named checks. */
export const inspecting =
  (page, ...checks) =>
  async (screen) => {
    for (const check of checks) expect.soft(await CHECKS[check](page), `${check}: ${screen}`).toEqual([]);
  };
