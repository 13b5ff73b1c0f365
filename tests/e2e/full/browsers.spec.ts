/** The players' main journeys, in all three engines. */

import { resolve } from 'node:path';
import { expect } from '@playwright/test';
import { judge } from '../../../src/game/flight/judge.ts';
import { packFlaps } from '../../../src/game/link/flaps.ts';
import { readLink } from '../../../src/game/link/link.ts';
import { journeyCourse } from '../../../src/game/modes/journey.ts';
import { solve, solvePerfectly } from '../../../src/game/pilots/solver.ts';
import { replay } from '../../../src/game/rules/run.ts';
import { LAST_STAGES } from '../../../src/game/stages/journey/lands.ts';
import { DrivenGame } from '../../support/driven-game.ts';
import { test as base, flyStage, getReady, playThrough, setHidden } from '../../support/game.ts';
import { numberOf } from '../../support/journey.ts';
import { layoutFaults } from '../../support/layout-faults.ts';
import { BROWSERS } from '../../support/other-browsers.ts';
import { courseNamed, fixture } from '../../support/runs.ts';
import { tour } from '../../support/tour.ts';

const course = courseNamed('e2e');
/** A bat, a diver among whirls, a rocket under an hourglass, and all three in turn. */
const OTHER_STAGES = ['rally', 'whirligig', 'slow-sand', 'wind-tunnel'];
const links = ['links-v1.json', 'links-v2.json'].flatMap((name) => JSON.parse(fixture(name)));

for (const [engine, launch] of Object.entries(BROWSERS)) {
  const test = base.extend({
    game: async ({ faults }, use) => {
      const game = new DrivenGame(await launch(), faults);
      await use(game);
      await game.reportFaults().finally(game.browser.close);
    },
  });

  test(`${engine}: play, pause, switch apps, share, come back, and open the link`, async ({ game, site }) => {
    const flaps = solve(course, 5);
    const breaks = { 7: () => game.press('p'), 11: () => setHidden(game.page, true) };
    let presses = 0;
    await game.visit(`${site.url}#course=e2e`);
    await getReady(game);
    await game.fly(flaps, async () => {
      await game.press('Space');
      if (!breaks[++presses]) return;
      await breaks[presses]();
      await game.advance(2000);
      expect((await game.state()).phase).toBe('paused');
      await setHidden(game.page, false);
      await game.click('Resume');
      await game.until('[data-phase=flying]');
    });
    await game.results();
    expect((await game.state()).score).toBe('5');

    await game.page.evaluate(
      '{ navigator.canShare = () => true; navigator.share = async (data) => (window.shared = data); }',
    );
    await game.click('Share', 'share');
    await game.fill('Zoë 🐦');
    await game.click('Send');
    const [, url] = (await game.page.evaluate('shared')).text.split('\n');
    const [bird] = readLink(url).birds;
    const { score, tick } = replay(course, bird.flaps);
    expect([bird.name, score]).toEqual(['Zoë 🐦', 5]);
    await expect.poll(async () => (await game.settings()).name).toBe('Zoë 🐦');
    expect((await game.save()).courses['classic@100:e2e'].ticks).toBe(tick);

    await game.visit(url);
    expect(await game.state()).toMatchObject({ scene: 'flock', best: '5' });
  });

  test(`${engine}: frozen links score as in Node, a save imports, and all of it is there offline`, async ({
    game,
    site,
  }) => {
    await game.visit(site.url);
    for (const { fragment, mode, name, birds } of links) {
      await game.page.evaluate(`void (location.hash = '${fragment}')`);
      await expect
        .poll(() => game.advance(100).then(async () => (await game.save())?.flocks[`${mode}:${name}`]?.birds))
        .toEqual(expect.arrayContaining(birds.map((bird) => expect.objectContaining(bird))));
    }
    await game.until('[data-scene=flock]');
    await game.advance(100);
    await game.click('Menu', 'menu');
    await game.click('Settings', 'settings');
    await game.browser.chooseFile(resolve('tests/fixtures/save-v1.json'));
    await game.until('.imported');
    await expect.poll(async () => (await game.save()).bests['classic@100']).toBe(23);

    await expect
      .poll(() => game.page.evaluate('!!navigator.serviceWorker.controller'), { timeout: 60_000 })
      .toBe(true);
    await site.stop();
    await game.visit(site.url);
    expect((await game.state()).best).toBe('23');
    await playThrough(game, [0]);
    await game.click('Share', 'share');
  });

  test(`${engine}: each land’s giant, each form and other pieces give the run that Node gives`, async ({
    game,
    site,
  }) => {
    for (const number of [...LAST_STAGES, ...OTHER_STAGES.map(numberOf)]) {
      const stage = journeyCourse(number);
      const flaps = solvePerfectly(stage);
      await game.visit(`${site.url}#stage=${number}`);
      await game.until('[data-phase=ready]');
      await flyStage(game, stage, flaps);
      await game.until('[data-scene=game-over]');
      await expect
        .poll(async () => (await game.save())?.courses[`journey@100:${stage.name}`])
        .toMatchObject({ flaps: packFlaps(flaps), ticks: judge(stage, flaps).ticks, crashes: 0 });
      await game.advance(1200);
      expect(await game.page.evaluate("document.querySelector('.results h1').textContent")).toMatch(
        /Flawless!$/,
      );
    }
  });

  test(`${engine}: on every screen of a short window, controls fit and cover nothing`, async ({
    game,
    site,
  }) => {
    await game.visit(site.url);
    await game.browser.resize(568, 320);
    await expect.poll(() => game.page.evaluate('[innerWidth, innerHeight]')).toEqual([568, 320]);
    await tour(game, async (name) => expect.soft(await game.page.evaluate(layoutFaults), name).toEqual([]));
  });
}
