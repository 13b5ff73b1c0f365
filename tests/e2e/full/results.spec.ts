/** What a screen says is what happened. */

import { expect } from '@playwright/test';
import { writeLink } from '../../../src/game/link/link.ts';
import { journeyCourse } from '../../../src/game/modes/journey.ts';
import { solve, solvePerfectly } from '../../../src/game/pilots/solver.ts';
import { gateDistance } from '../../../src/game/rules/gates.ts';
import {
  buttonNamed,
  crashAndWait,
  flyStage,
  getReady,
  headingOf,
  playThrough,
  RIGGED_COURSE,
  rigRandom,
  test,
} from '../../support/game.ts';
import { birdOn, courseNamed } from '../../support/runs.ts';
import { finishedAfter } from '../../support/stages.ts';

const stage = journeyCourse(1);
const course = courseNamed('family');
const onStage = (name, flaps) => ({ tag: name.length, name, namedAt: 0, look: 0, speed: 100, flaps });

async function finishStage(game, crashes = 0) {
  for (let crash = 0; crash < crashes; crash++) {
    await game.press('Space');
    await crashAndWait(game);
  }
  await flyStage(game, stage, solvePerfectly(stage));
  await game.results();
}

test('leaving a stage’s replay early changes nothing on its results', async ({ open, page }) => {
  const game = await open('#stage=1');
  await finishStage(game);
  await game.click('Replay', 'replay');
  await game.click('Back', 'game-over');
  await expect(page.locator('.feathers')).toHaveText('FinishSeeds 5/5No crash');
});

test('Practice’s Get ready claims no best', async ({ open, page }) => {
  const game = await open('#course=family');
  await playThrough(game, solve(course, 3));
  await game.click('Replay', 'replay');
  await game.click('Practice', 'play');
  await expect(page.locator('.prompt')).toContainText('Last score 3.');
  await expect(page.locator('.prompt')).not.toContainText('New best');
});

test('behind two friends on a stage, the headline names the leader, and there is no Rematch', async ({
  open,
  page,
}) => {
  const birds = [
    onStage('Ana', finishedAfter(stage, 1).inputs),
    onStage('Maya', finishedAfter(stage, 2).inputs),
  ];
  const game = await open(writeLink({ course: stage, birds }));
  await getReady(game);
  await finishStage(game, 3);
  expect(await headingOf(page)).toBe('Ana leads 1 crash You had 3 crashes');
  await expect(buttonNamed(page, 'Rematch')).toBeHidden();
});

test('a link whose bird never finished the stage says so', async ({ open, page }) => {
  const game = await open(writeLink({ course: stage, birds: [onStage('Ana', solve(stage, 3))] }));
  expect(await headingOf(page, 2)).toBe('Beat Ana’s 3 Ana did not finish');
  await game.click('Standings', 'standings');
  await expect(page.getByRole('listitem')).toHaveText(`1.Ana3/${stage.gates}`);
});

test('a typed course keeps its name, and a friend’s new name reaches every flock', async ({
  open,
  page,
  site,
}) => {
  const game = await open(writeLink({ course, birds: [birdOn(course, 2, { name: 'Zoe', namedAt: 1 })] }));
  const other = courseNamed('school');
  await page.goto('about:blank');
  await game.visit(
    site.url + writeLink({ course: other, birds: [birdOn(other, 2, { name: 'Cleo', namedAt: 2 })] }),
  );
  await game.click('Menu', 'menu');
  await game.click('Friends', 'flocks');
  await expect(page.locator('.panel button bdi')).toHaveText([
    'Cleo',
    'Cleo',
    'Course: school',
    'Cleo',
    'Course: family',
  ]);
});

test('after a reload in mid-run, the run is among the last ones and its bird still hatches', async ({
  open,
  page,
}) => {
  await rigRandom(page);
  const game = await open();
  await getReady(game);
  await game.fly(solve(courseNamed(RIGGED_COURSE), 12).filter((tick) => tick < gateDistance(10)));
  await game.visit();
  await playThrough(game, [0]);
  await expect(buttonNamed(page, 'Fly Ruby')).toBeVisible();
  await game.click('Menu', 'menu');
  await game.click('Nest', 'birds');
  await game.click('Records', 'records');
  await expect(page.getByRole('img', { name: /Recent scores: 10\D+0/ })).toBeVisible();
});
