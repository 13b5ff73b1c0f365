import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { DETAILS, openNewStage, tap } from '../../support/editor.ts';
import { test } from '../../support/game.ts';
import { layoutFaults } from '../../support/layout-faults.ts';

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [1440, 900],
])
  test(`the editor and its trays fit ${width}×${height}, and have names`, async ({ open, page }) => {
    await page.setViewportSize({ width, height });
    const game = await open();
    await openNewStage(game);
    for (const name of ['Add', 'Pieces', 'Sparks', DETAILS, 'Done', 'Back']) {
      await tap(game, name);
      expect(await page.evaluate(layoutFaults), name).toEqual([]);
      if (width === 320) expect((await new AxeBuilder({ page }).analyze()).violations, name).toEqual([]);
    }
  });
