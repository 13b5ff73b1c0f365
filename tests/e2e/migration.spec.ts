import { expect } from '@playwright/test';
import { judge } from '../../src/game/flight/try-log.ts';
import { readLink } from '../../src/game/link/link.ts';
import { migration } from '../../src/game/modes/migration.ts';
import { replay } from '../../src/game/rules/run.ts';
import { crashAndWait, headingOf, loseEveryBird, sharedLink, test } from '../support/game.ts';
import { courseNamed, goingForEggs } from '../support/runs.ts';

test('from the menu: three lives, a new leader within 0.6 s, and a retry as quick as in Play', async ({
  open,
}) => {
  const game = await open();
  await game.click('Migration', 'play');
  for (const followers of ['1', '0']) {
    await game.press('Space');
    await game.until('[data-phase=crashing]');
    await game.advance(450);
    expect(await game.state()).toMatchObject({ phase: 'ready', followers });
  }
  await game.press('Space');
  await game.until('[data-phase=crashing]');
  await game.advance(450);
  await game.press('Space');
  await game.advance(40);
  expect(await game.state()).toMatchObject({ phase: 'ready', followers: '2', score: '0' });
});

test('an egg hatches a follower, the results draw the route, and the link holds the whole flight', async ({
  open,
  page,
}) => {
  const course = courseNamed('look', migration);
  const flaps = goingForEggs(course, 8);
  const { score, followers } = replay(course, flaps);
  const game = await open('#mode=migration&course=look');
  await game.until('[data-phase=ready]');
  await game.advance(400);
  await game.fly(flaps);
  expect([(await game.state()).followers, followers]).toEqual(['3', 3]);
  await crashAndWait(game);
  await loseEveryBird(game);
  expect([await headingOf(page), await game.state()]).toMatchObject(['New best!', { score: `${score}` }]);
  await expect(page.locator('.route')).toHaveText(`Coast: ${course.terrain.leg(1).from - score} gates away`);
  const link = readLink(await sharedLink(game, 'Ana'));
  expect(judge(link.course, link.birds[0].flaps)).toMatchObject({ score, crashes: 4 });
});
