import { outBack, outQuad } from '../engine/easing.ts';
import { FINISHED } from '../game/run.ts';
import { bestScore, GATES_PER_MEDAL, MEDALS, medalFor } from '../game/save/records.ts';
import { CachedCanvas } from '../render/canvas/cached-canvas.ts';
import { ResultsView } from '../ui/results-view.ts';
import type { Debrief } from './kit/debrief.ts';
import { goToMenu, playAgain } from './kit/navigation.ts';
import type { Enter } from './kit/services.ts';

export const enter: Enter<'game-over'> = (services, { result, seen }, { tween }) => {
  const { world, page, store, clock, loader, go } = services;
  const { contest, race, flyer, practice, record } = result;
  const { score, ending } = flyer.run;
  const best = bestScore(store.save, contest);
  const medalName = practice ? undefined : medalFor(score);
  const medal = new CachedCanvas();
  const again = (): void => playAgain(services, result, practice);
  const menu = (): void => goToMenu(services, 'cover');
  if (medalName) world.sheet.picture('medal', MEDALS.indexOf(medalName), medal);

  const view = new ResultsView({
    heading: practice ? 'Practice' : ending === FINISHED ? 'Cleared!' : 'Game over',
    medal: medal.canvas,
    medalName,
    medalHint: practice ? 'No medal' : `Medal at ${GATES_PER_MEDAL}`,
    best: `${best}`,
    record,
    mainLabel: practice ? 'Rewind' : 'Play again',
    main: again,
    actions: {
      ...(practice
        ? { 'Play again': () => playAgain(services, result) }
        : {
            Share: () => go('share', { course: contest.course, result }),
            Practice: () => playAgain(services, result, true),
          }),
      Replay: () => go('replay', { result }),
      Menu: menu,
    },
  });

  if (seen) {
    race.seek(flyer.run.tick + 1000);
    race.start(clock.time);
    services.effects?.clear();
  }
  world.show(race);
  page.show(view.element);
  page.set('score', score);
  page.set('best', best);
  view.showScore(0);
  const reveal = tween()
    .to(0.35, outBack, (share) => view.slideIn(share))
    .to(Math.min(0.7, score * 0.06), outQuad, (share) => view.showScore(Math.round(score * share)))
    .call(() => {
      if (!record || seen) return;
      services.sound?.play('record');
      services.effects?.celebrate();
    });
  if (seen || world.reducedMotion) reveal.finish();
  else reveal.advance(0);
  if (!seen) services.sound?.play('swoosh');

  let debrief: Debrief | undefined;
  let left = false;
  loader
    .loadCode('the coach', () => import('./kit/debrief.ts'))
    .then(({ Debrief }) => {
      if (!left) debrief = new Debrief(services, result, view, medalName && medal, !!seen);
      services.loop.start();
    });

  return {
    press: again,
    back: menu,
    update(seconds) {
      race.advanceTo(clock.time, () => {});
      return debrief?.update(seconds) || world.lively;
    },
    exit() {
      left = true;
    },
  };
};
