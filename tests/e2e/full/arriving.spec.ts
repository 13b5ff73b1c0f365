import { expect } from '@playwright/test';
import { focusedName, headingOf, test } from '../../support/game.ts';

test('a course or a stage opens though an app has encoded its #', async ({ open, page, site }) => {
  const game = await open();
  await page.route(/%(25)*23/, (route) => route.fulfill({ path: 'dist/index.html' }));
  for (const fragment of ['%23course=a%20b', encodeURIComponent('#course=a%20b')]) {
    await game.visit(site.url + fragment);
    await expect(page.getByText('Course: a b')).toBeVisible();
  }
  await game.visit(site.url + encodeURIComponent(encodeURIComponent('#stage=1')));
  await game.until('[data-scene=play]');
});

for (const [name, doors, heading] of [
  ['Workshop', [['Workshop', 'workshop']], 'Werkstatt'],
  ['Friends', [['Friends', 'flocks']], 'Freunde'],
  [
    'Playground',
    [
      ['Workshop', 'workshop'],
      ['Playground', 'playground'],
    ],
    'Labor',
  ],
])
  test(`${name} takes a language that arrives while it is open`, async ({ open, page }) => {
    const game = await open();
    for (const door of doors) await game.click(...door);
    await page.evaluate(() => {
      Object.defineProperty(navigator, 'languages', { value: ['de'] });
      dispatchEvent(new Event('languagechange'));
    });
    await expect.poll(() => game.advance(50).then(() => headingOf(page))).toBe(heading);
  });

test('Down moves through the menu even if it is a flap key, and Get ready gives Flap the focus', async ({
  open,
  page,
}) => {
  const game = await open('', { settings: { flapKeys: ['ArrowDown'] } });
  await game.press('ArrowDown');
  await game.advance(500);
  expect((await game.state()).scene).toBe('menu');
  await game.click('Play', 'play');
  expect(await focusedName(page)).toBe('Flap');
  await game.press('ArrowDown');
  await game.until('[data-phase=flying]');
});
