import { linear, outCubic, outQuad } from '../../engine/easing.ts';
import { outBack } from '../../engine/more-easing.ts';
import type { Scope } from '../../engine/scene-manager.ts';
import { SETTLING_TICKS } from '../../game/flight/aftermath.ts';
import type { Advice } from '../../game/pilots/coach.ts';
import { CRASHED } from '../../game/rules/bird-state.ts';
import { type CoachMarks, reachesHeadline } from '../../render/coach-marks.ts';
import { Coaching } from '../../render/coaching.ts';
import { h } from '../../ui/dom.ts';
import { headingText } from '../../ui/heading.ts';
import type { Routes } from '../routes.ts';
import type { GameScene, Services } from '../services.ts';
import { choicesAfter, flyOn } from './choices.ts';
import { newsAfter } from './news-view.ts';
import { ResultsView } from './results-view.ts';
import { scoreCard } from './score-card.ts';
import { storyOf } from './story.ts';

/** Builds the screen a frame before it is shown: both in one frame is a long task on a slow phone. */
export function prepare(services: Services, args: Routes['game-over']): (scope: Scope) => GameScene {
  const { words, world, page, store, clock, sound, effects, go } = services;
  const { result, seen } = args;
  const { contest, race, flyer, run } = result;
  const story = storyOf(services, result);
  const { parts, medal, facts, countUp } = scoreCard(services, result, story);
  const heading = headingText(story.heading);
  const isHighCrash = run.ending === CRASHED && reachesHeadline(run, flyer);
  const view = new ResultsView({
    heading: story.heading,
    isHighCrash,
    card: parts,
    ...choicesAfter(services, result, story),
  });
  view.element.classList.toggle('finished', !!story.verdict);

  return ({ tween }) => {
    const isStill = seen || world.reducedMotion;
    let coaching: Coaching | undefined;
    let arcShare = 0;
    let frames = 0;

    function showAdvice(advice: Advice, shown: CoachMarks): void {
      const text = words.coach[advice.fault];
      shown.label(text);
      const drawing = tween()
        .to(shown.pan ? 0.25 : 0, outCubic, (share) => (world.pan = share * shown.pan))
        .to(0.5, linear, (share) => (arcShare = share));
      if (isStill) drawing.finish();
      view.side.append(h('p', 'spoken', text));
      page.announce(words.results.spoken(heading, [...facts, text]));
    }

    if (seen) {
      race.seek(run.tick + SETTLING_TICKS);
      race.start(clock.time);
    } else if (story.hasFireworks) effects.celebrate();
    else sound.play(result.isRecord() ? 'record' : 'swoosh');
    page.show(view.element);
    page.set('score', run.score);
    page.set('crashes', story.verdict?.crashes);
    page.set('best', contest.best(store.save));
    const reveal = tween()
      .to(0.35, outBack, (share) => view.slideIn(share))
      .to(Math.min(0.7, run.score * 0.06), outQuad, countUp);
    if (isStill) {
      reveal.finish();
      medal?.draw(Infinity);
    }

    function tellNews(): void {
      const [element, spoken] = newsAfter(services, result, tween) ?? [];
      if (element && spoken) {
        view.side.append(element);
        facts.push(spoken);
      }
      if (run.ending === CRASHED && !story.winsDuel) coaching = new Coaching(world, flyer, showAdvice);
      else page.announce(words.results.spoken(heading, facts));
    }

    return {
      race,
      // After a win or a trial the main button sends it, which no stray press should do.
      press: story.winsDuel || contest.trial ? undefined : () => flyOn(services, result),
      takesLateFlaps: () => run.ending === CRASHED && !story.winsDuel,
      back: () => go('menu', {}, 'cover'),
      refresh() {
        args.seen = true;
        services.reenter();
      },
      update(seconds) {
        // The first frame has enough to do, and the run's eggs are laid only as it ends.
        if (++frames === 2) tellNews();
        race.advanceTo(clock.time, () => {});
        return medal?.draw(seconds) || frames < 2 || coaching?.isThinking || world.lively;
      },
      draw: () => coaching?.update(arcShare),
      exit: () => coaching?.remove(),
    };
  };
}
