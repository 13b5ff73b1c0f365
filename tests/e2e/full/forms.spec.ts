import { expect } from '@playwright/test';
import { wordsIn } from '../../../scripts/messages/load.ts';
import { solvePerfectly } from '../../../src/game/pilots/solver.ts';
import { headingOf, test } from '../../support/game.ts';
import { courseOfStage, numberOf } from '../../support/journey.ts';

const { forms } = wordsIn('en');
const course = courseOfStage('wind-tunnel');

test('one switch flies every form at half speed, and a screen reader hears each change', async ({
  open,
  page,
}) => {
  const game = await open(`#stage=${numberOf('wind-tunnel')}`, {
    hertz: 20,
    settings: { scanning: true, speed: 50, guide: true },
  });
  await game.until('[data-phase=ready]');
  await game.advance(400);
  await page.evaluate(() => {
    const status = document.querySelector('.spoken[role=status]');
    window.heard = [];
    new MutationObserver(() => heard.push(status.textContent)).observe(status, { childList: true });
  });
  await game.fly(solvePerfectly(course), () => game.press('Enter'), 0.5);
  await game.results();
  expect(await headingOf(page)).toMatch(/Flawless!$/);
  const changes = (await page.evaluate('heard')).filter((text) => Object.values(forms).includes(text));
  expect(changes).toEqual('rocket diver bat bird diver rocket bird'.split(' ').map((name) => forms[name]));
});
