import { outBack, outQuad } from '../engine/easing.ts';
import { type Advice, advise } from '../game/coach.ts';
import { isPractice, practiceContest } from '../game/contests/practice.ts';
import { GATES_PER_MEDAL, MEDALS, medalFor } from '../game/medals.ts';
import { CRASHED } from '../game/run.ts';
import { CachedCanvas } from '../render/canvas/cached-canvas.ts';
import { paintNumber } from '../render/digits.ts';
import { SwingingMedal } from '../render/effects/medal.ts';
import { ResultsView } from '../ui/results-view.ts';
import { celebrate } from './kit/cues.ts';
import { goToMenu, playAgain } from './kit/navigation.ts';
import { notesOn } from './kit/result-notes.ts';
import type { Enter } from './kit/services.ts';

/** What the coach may take of each frame. */
const THINKING_MS = 2;
const COACH_AFTER_SECONDS = 0.03;
const LONG_AFTER_TICKS = 1000;

export const enter: Enter<'game-over'> = (services, { result, seen }, { tween, timers }) => {
  const { world, page, store, clock, go } = services;
  const { sheet } = world;
  const { contest, race, flyer, record } = result;
  const { score, ending, tick } = flyer.run;
  const practice = isPractice(contest);
  const best = contest.best(store.save);
  const notes = notesOn(result, store.save);
  const still = seen || world.reducedMotion;
  const again = (): void => playAgain(services, result);
  const menu = (): void => goToMenu(services, 'cover');
  const outlasted = race.racers.some((racer) => racer.flyer.runAt(tick + 1).tick > tick);

  const [scoreDigits, bestDigits, medalCanvas] = [1, 2, 3].map(() => new CachedCanvas());
  const medalName = practice ? undefined : medalFor(score);
  const medal = medalName && new SwingingMedal(medalCanvas, sheet, MEDALS.indexOf(medalName));
  medal?.draw(still ? Infinity : 0);
  paintNumber(bestDigits, sheet, best);

  const view = new ResultsView({
    heading: practice ? 'Practice' : ending === CRASHED ? 'Game over' : 'Cleared!',
    medal: medalName
      ? { canvas: medalCanvas.canvas, name: medalName }
      : practice
        ? 'No medal'
        : `Medal at ${GATES_PER_MEDAL}`,
    best: { canvas: bestDigits.canvas, name: `${best}` },
    record,
    notes,
    mainLabel: practice ? 'Rewind' : 'Play again',
    main: again,
    actions: {
      ...(practice
        ? { 'Play again': () => go('play', { contest: contest.real.next(flyer) }) }
        : {
            Share: () => go('share', { course: contest.course, result }),
            Practice: () => go('play', { contest: practiceContest(contest, flyer), last: result }),
          }),
      Replay: () => go('replay', { result }),
      ...(outlasted && { 'Watch the rest': () => go('replay', { result, rest: true }) }),
      Menu: menu,
    },
  });

  function showScore(share: number): void {
    paintNumber(scoreDigits, sheet, Math.round(score * share));
    view.showScore({ canvas: scoreDigits.canvas, name: `${score}` });
  }

  function conclude(advice?: Advice): void {
    coach = undefined;
    if (advice) view.showAdvice(advice.text, advice.better && (() => go('coach', { result, advice })));
    const spoken = [
      `Score ${score}`,
      record ? 'New best' : `Best ${best}`,
      medalName && `${medalName} medal`,
      ...notes,
      advice?.text,
    ];
    page.announce(spoken.filter(Boolean).join('. '));
  }

  if (seen) {
    race.seek(tick + LONG_AFTER_TICKS);
    race.start(clock.time);
    services.effects?.clear();
  } else services.sound?.play('swoosh');
  world.show(race);
  page.show(view.element);
  page.set('score', score);
  page.set('best', best);
  showScore(0);
  const reveal = tween()
    .to(0.35, outBack, (share) => view.slideIn(share))
    .call(() => record && !seen && celebrate(services))
    .wait(0.05)
    .to(Math.min(0.7, score * 0.06), outQuad, showScore);
  if (still) reveal.finish();
  // The frame that builds this screen has enough to do.
  let coach: ReturnType<typeof advise> | undefined;
  timers.after(COACH_AFTER_SECONDS, () => {
    if (ending === CRASHED) coach = advise(flyer);
    else conclude();
  });

  return {
    // A record may yet be shared or watched, and its flaps are only in memory.
    isDisposable: !record,
    press: again,
    back: menu,
    update(seconds) {
      race.advanceTo(clock.time, () => {});
      for (const deadline = performance.now() + THINKING_MS; coach && performance.now() < deadline; ) {
        const { done, value } = coach.next();
        if (done) conclude(value);
      }
      return medal?.draw(seconds) || coach !== undefined || world.lively;
    },
  };
};
