import { expect } from '@playwright/test';
import { judge } from '../../src/game/flight/judge.ts';
import { readLink } from '../../src/game/link/link.ts';
import { freshMigration } from '../../src/game/migration/reached.ts';
import { migration } from '../../src/game/modes/migration.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { replay } from '../../src/game/rules/run.ts';
import { EMPTY_SAVE } from '../../src/game/save/save.ts';
import {
  buttonNamed,
  crashAndWait,
  headingOf,
  loseEveryBird,
  rigRandom,
  sharedLink,
  test,
} from '../support/game.ts';
import { courseNamed, goingForEggs } from '../support/runs.ts';

test('from the menu: three lives, no late tap launches the next bird, and a retry as quick as in Play', async ({
  open,
}) => {
  const game = await open();
  await game.click('Migration', 'play');
  for (const followers of ['1', '0']) {
    await game.press('Space');
    await game.until('[data-phase=crashing]');
    for (const wait of [450, 150]) {
      await game.advance(wait);
      await game.press('Space');
    }
    await game.advance(250);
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

const RIGGED = freshMigration(EMPTY_SAVE, () => 0.5);

/** From the menu, passes three gates and loses a bird. */
async function flyALittle(open, page) {
  await rigRandom(page);
  const game = await open();
  await game.click('Migration', 'play');
  await game.fly(solve(RIGGED, 3));
  await crashAndWait(game);
  return game;
}

test('it waits through Menu, a closed tab and a link, shows on the menu, and can be ended for its results', async ({
  open,
  page,
  site,
}) => {
  const game = await flyALittle(open, page);
  const { score } = await game.state();
  await game.settle();
  await game.visit(`${site.url}?again#mode=migration&course=look`);
  await game.advance(400);
  await loseEveryBird(game);
  await game.click('Menu', 'menu');
  await expect(page.getByRole('img', { name: `Your flock waits at gate ${score}` })).toBeVisible();
  await game.click('Migration', 'play');
  expect(await game.state()).toMatchObject({ score, followers: '1' });
  await expect(page.locator('.prompt')).toContainText(`Going on from gate ${score}2 birds left`);
  await game.click('Pause');
  await game.advance(900);
  await game.click('End flight', 'game-over');
  await game.advance(1200);
  expect([await headingOf(page), (await game.state()).score]).toEqual(['New best!', score]);
  await game.click('Menu', 'menu');
  await game.click('Migration', 'play');
  expect(await game.state()).toMatchObject({ score: '0', followers: '2' });
});

test('after Play again, a lost bird says nothing of the run before', async ({ open, page }) => {
  const game = await flyALittle(open, page);
  await loseEveryBird(game);
  await game.click('Play again', 'play');
  await expect(page.locator('.prompt')).toContainText('New best!');
  await game.press('Space');
  await crashAndWait(game);
  await expect(page.locator('.prompt')).not.toContainText('New best!');
  await expect(buttonNamed(page, 'Results')).toBeHidden();
});
