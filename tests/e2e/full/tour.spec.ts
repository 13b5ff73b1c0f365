import { test } from '../../support/game.ts';
import { inspecting } from '../../support/inspect.ts';
import { tour } from '../../support/tour.ts';

test('on the smallest phone every screen fits, passes axe, and can be worked by arrows', async ({
  open,
  page,
}) => {
  test.slow();
  await page.setViewportSize({ width: 320, height: 568 });
  await tour(await open(), inspecting(page, 'layout', 'inView', 'words', 'axe', 'arrows'));
});
