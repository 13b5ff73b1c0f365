import { linear, outCubic, outQuad } from '../../engine/easing.ts';
import { outBack } from '../../engine/more-easing.ts';
import { dateOf } from '../../game/calendar/dates.ts';
import { SETTLING_TICKS } from '../../game/flight/aftermath.ts';
import type { Advice } from '../../game/pilots/coach.ts';
import { choicesAfter, SENDING } from '../../game/results/choices.ts';
import { resultOf } from '../../game/results/result.ts';
import { CRASHED } from '../../game/rules/bird-state.ts';
import { now } from '../../platform/browser.ts';
import { type CoachMarks, reachesHeadline } from '../../render/coach-marks.ts';
import { Coaching } from '../../render/coaching.ts';
import { h } from '../../ui/dom.ts';
import { headingText } from '../../ui/heading.ts';
import { resultHeading } from '../../ui/phrases/result.ts';
import { sentences } from '../../ui/words/words.ts';
import type { Enter } from '../services.ts';
import { actionsOf, flyOn } from './actions.ts';
import { newsView } from './news-view.ts';
import { ResultsView } from './results-view.ts';
import { scoreCard } from './score-card.ts';

export const enter: Enter<'game-over'> = (services, args, { tween }) => {
  const { words, world, page, clock, sound, effects, go } = services;
  const { outcome, seen } = args;
  const { race } = outcome;
  const { flyer } = race.racers[0];
  const result = resultOf(outcome, now());
  const { run, winsDuel } = result;
  const { parts, medal, facts, countUp } = scoreCard(services, result);
  const heading = resultHeading(words, result);
  const isCoached = run.ending === CRASHED && !winsDuel;
  const isStill = seen || world.reducedMotion;
  const choices = choicesAfter(result, dateOf(now()));
  const actions = actionsOf(services, outcome, result);
  const view = new ResultsView({
    heading,
    isHighCrash: run.ending === CRASHED && reachesHeadline(run, flyer),
    card: parts,
    choices,
    actions,
  });
  const announce = (...more: string[]): void =>
    page.announce(sentences(words, [headingText(heading), ...facts, ...more]));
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
    announce(text);
  }

  function tellNews(): void {
    const news = newsView(services, result, tween, () => flyOn(services, outcome, result));
    if (news) {
      view.side.append(news.element);
      facts.push(news.spoken);
    }
    if (isCoached) coaching = new Coaching(world, flyer, showAdvice);
    else announce();
  }

  if (seen) {
    race.seek(run.tick + SETTLING_TICKS);
    race.start(clock.time);
  } else if (result.hasFireworks) effects()?.celebrate();
  else sound()?.play(result.isRecord ? 'record' : 'swoosh');
  view.element.classList.toggle('finished', !!result.verdict);
  page.show(view.element);
  page.set('score', run.score);
  page.set('crashes', result.verdict?.crashes);
  page.set('best', result.best);
  const reveal = tween()
    .to(0.35, outBack, (share) => view.slideIn(share))
    .to(Math.min(0.7, run.score * 0.06), outQuad, countUp);
  if (isStill) {
    reveal.finish();
    medal?.draw(Infinity);
  }

  return {
    race,
    // No stray press should send anything.
    press: SENDING.includes(choices.main) ? undefined : actions[choices.main][1],
    takesLateFlaps: () => isCoached,
    back: () => go('menu', {}, 'cover'),
    refresh() {
      args.seen = true;
      services.reenter();
    },
    update(seconds) {
      // The first frame has enough to do.
      if (++frames === 2) tellNews();
      race.advanceTo(clock.time, () => {});
      return medal?.draw(seconds) || frames < 2 || coaching?.isThinking || world.lively;
    },
    draw: () => coaching?.update(arcShare),
    exit: () => coaching?.remove(),
  };
};
