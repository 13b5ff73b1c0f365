import { outBack, outQuad } from '../engine/easing.ts';
import { type Advice, advise } from '../game/coach.ts';
import { CRASHED } from '../game/run.ts';
import { celebrate } from './kit/cues.ts';
import { goToMenu, playAgain } from './kit/navigation.ts';
import { resultsScreen } from './kit/results-screen.ts';
import type { Enter, Result, Services } from './kit/services.ts';

/** What the coach may take of each frame. */
const THINKING_MS = 2;
const COACH_AFTER_SECONDS = 0.03;
/** A finish line, unlike a crash, does not stop the player's rhythm at once. */
const LAST_TAPS_SECONDS = 1;
const LONG_AFTER_TICKS = 1000;

/** Builds the screen a frame before it is shown: both in one frame is a long task on a slow phone. */
export function prepare(services: Services, result: Result): Enter<'game-over'> {
  const { view, medal, summary, countUp } = resultsScreen(services, result);
  const { contest, race, flyer, record } = result;
  const { score, ending, tick } = result.run;

  return ({ world, page, store, clock, go }, { seen }, { tween, timers }) => {
    let coach: ReturnType<typeof advise> | undefined;
    let takesPresses = seen || ending === CRASHED;
    if (!takesPresses) timers.after(LAST_TAPS_SECONDS, () => (takesPresses = true));

    function conclude(advice?: Advice): void {
      coach = undefined;
      if (advice) view.showAdvice(advice.text, advice.better && (() => go('coach', { result, advice })));
      page.announce(advice ? `${summary}. ${advice.text}` : summary);
    }

    if (seen) {
      race.seek(tick + LONG_AFTER_TICKS);
      race.start(clock.time);
      services.effects?.clear();
    } else services.sound?.play('swoosh');
    world.show(race);
    page.show(view.element);
    page.set('score', score);
    page.set('best', contest.best(store.save));
    const reveal = tween()
      .to(0.35, outBack, (share) => view.slideIn(share))
      .call(() => record && !seen && celebrate(services))
      .wait(0.05)
      .to(Math.min(0.7, score * 0.06), outQuad, countUp);
    if (seen || world.reducedMotion) {
      reveal.finish();
      medal?.draw(Infinity);
    }
    // The frame that shows this screen has enough to do.
    timers.after(COACH_AFTER_SECONDS, () => {
      if (ending === CRASHED) coach = advise(flyer);
      else conclude();
    });

    return {
      // A record may yet be shared or watched, and its flaps are only in memory.
      isDisposable: !(result.real ?? result).record,
      press: () => takesPresses && playAgain(services, result),
      back: () => goToMenu(services, 'cover'),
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
}
