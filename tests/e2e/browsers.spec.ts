import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { SteppedPage, steppedTime, storedSaveScript } from '../../scripts/support/stepped-page.ts';
import { replay } from '../../src/game/run.ts';
import { solve } from '../../src/game/solver.ts';
import { test } from '../support/game.ts';
import { BROWSERS } from '../support/other-browsers.ts';
import { courseNamed } from '../support/runs.ts';

const links = JSON.parse(readFileSync('tests/fixtures/links-v1.json', 'utf8'));

for (const [name, launch] of Object.entries(BROWSERS)) {
  test(`${name} plays the game, and agrees with Node on every score and crash tick`, async ({ site }) => {
    const browser = await launch();
    const until = (script) => expect.poll(() => browser.evaluate(script), { timeout: 40_000 });
    const stored = async () => JSON.parse((await browser.evaluate(storedSaveScript())) ?? '{}');
    try {
      await browser.goto(`${site.url}#course=e2e`);
      await until('document.documentElement.dataset.scene').toBe('menu');
      await browser.evaluate(steppedTime(60));
      await browser.pressSpace();
      await until('(stepper.advance(200), document.documentElement.dataset.phase)').toBe('ready');
      const flaps = solve(courseNamed('e2e'), 5);
      const game = new SteppedPage({ evaluate: (_, ms) => browser.evaluate(`stepper.advance(${ms})`) });
      await game.fly(flaps, browser.pressSpace);
      await until('(stepper.advance(1000), document.documentElement.dataset.scene)').toBe('game-over');
      await expect
        .poll(async () => (await stored()).courses?.['classic@100:e2e'])
        .toMatchObject({ score: 5, ticks: replay(courseNamed('e2e'), flaps).tick });

      for (const { fragment, mode, name: courseName, birds } of links) {
        await browser.evaluate(`void (location.hash = '${fragment}')`);
        const judged = () =>
          browser
            .evaluate('stepper.advance(100)')
            .then(stored)
            .then(({ flocks }) => flocks[`${mode}:${courseName}`]?.birds);
        await expect
          .poll(judged)
          .toEqual(expect.arrayContaining(birds.map((bird) => expect.objectContaining(bird))));
      }
      expect(await browser.evaluate("document.querySelector('[role=alert]')?.textContent ?? ''")).toBe('');
    } finally {
      await browser.close();
    }
  });
}
