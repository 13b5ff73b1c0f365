import { linear, outCubic } from '../../engine/easing.ts';
import { lerp } from '../../engine/math.ts';
import { SETTLING_TICKS } from '../../game/flight/aftermath.ts';
import { roundOf } from '../../game/flock/duel.ts';
import type { Advice } from '../../game/pilots/coach.ts';
import { opensBonus } from '../../game/progress/feathers.ts';
import { newsAfter } from '../../game/progress/news.ts';
import { choicesAfter, REHEARSALS, SENDING } from '../../game/results/choices.ts';
import { hasFireworks } from '../../game/results/headline.ts';
import { bestAfter, raceOf } from '../../game/results/result.ts';
import { GROUND_Y } from '../../game/rules/constants.ts';
import { canRestart } from '../../game/rules/run.ts';
import { now } from '../../platform/browser.ts';
import type { CoachMarks } from '../../render/coach-marks.ts';
import { Coaching } from '../../render/coaching.ts';
import { HATCHING_SECONDS } from '../../render/hatching.ts';
import { h } from '../../ui/dom.ts';
import { headingText } from '../../ui/heading.ts';
import { resultHeading, resultNotes } from '../../ui/phrases/result.ts';
import { sentences } from '../../ui/words/words.ts';
import type { Enter } from '../services.ts';
import { actionsOf } from './actions.ts';
import { duelCard } from './duel-card.ts';
import { fightsCard } from './fights-card.ts';
import { hatchOver } from './hatching.ts';
import { newsCard, stampsCard } from './news-card.ts';
import { prizeCard } from './prize.ts';
import { ResultsView } from './results-view.ts';
import { routeCard } from './route-card.ts';
import { scoreCard } from './score-card.ts';
import { stageCard } from './stage-card.ts';

/** Until the coach has spoken, this much sky above a crash stays in view. */
const ABOVE_CRASH = 90;

export const enter: Enter<'game-over'> = (services, args, { tween }) => {
  const { words, world, store, page, clock, sound, effects, go } = services;
  const { result, seen } = args;
  const { contest, run, duel } = result;
  const { course } = contest;
  const race = args.race ?? raceOf(result);
  const [player] = race.racers;
  const best = bestAfter(result, store.save);
  const isCheered = hasFireworks(result);
  // A flight that could have gone on was ended on purpose, and needs no advice.
  const isCoached = !result.finished && !isCheered && !canRestart(run);
  const isStill = seen || world.reducedMotion;
  const hasNews = store.isKnown && !REHEARSALS[contest.kind];
  const news = hasNews ? newsAfter(result, store.save) : { newBirds: [], offers: [] };
  const isSent = !!duel && roundOf(store.save, course, duel) === 'counted';
  const choices = choicesAfter(result, { ...news, isSent });
  const actions = actionsOf(services, result, news);
  const prize = duel ? undefined : prizeCard(services, result);
  const heading = { ...resultHeading(words, result), ...(prize && { big: prize.headline }) };
  const notes = resultNotes(words, result, now());
  if (result.before && opensBonus(result.before, result.save)) notes.push(words.map.bonusOpened);
  const card = duel
    ? duelCard(services, result, duel)
    : course.stage
      ? stageCard(services, result)
      : scoreCard(services, result, best);
  const fights = fightsCard(services, result);
  const aside = hasNews ? newsCard(services, result, news, actions.newBird, tween) : undefined;
  const stamps = stampsCard(services, result);
  const route = routeCard(services, result, best);
  const advice = h('p', 'spoken');
  const view = new ResultsView(
    world.display,
    heading,
    [
      h(
        'div',
        stamps ? 'card stamped' : 'card',
        card.element,
        fights?.element,
        aside?.element,
        route?.element,
        stamps?.element,
      ),
      notes.length > 0 && h('p', 'notes label', notes.join(' · ')),
      advice,
      prize?.element,
    ],
    choices.map((choice) => actions[choice]),
  );
  const announce = (...more: string[]): void =>
    page.announce(
      sentences(words, [
        headingText(heading),
        ...card.facts,
        ...(fights?.facts ?? []),
        ...(route?.facts ?? []),
        ...notes,
        ...(stamps?.facts ?? []),
        ...(aside?.facts ?? []),
        ...more,
      ]),
    );
  let coaching: Coaching | undefined;
  let highestY = isCoached ? run.y - ABOVE_CRASH : GROUND_Y;
  let [risen, arcShare, frames] = [0, 0, 0];

  function showAdvice({ fault }: Advice, marks: CoachMarks): void {
    const from = highestY;
    advice.textContent = words.coach[fault];
    marks.label(words.coach[fault]);
    const drawing = tween()
      .to(0.25, outCubic, (share) => {
        world.pan = share * marks.pan;
        highestY = lerp(from, marks.top, share);
      })
      .to(0.5, linear, (share) => (arcShare = share));
    if (isStill) drawing.finish();
    announce(words.coach[fault]);
  }

  player.hasWon = isCheered && !result.finished;
  if (!args.race) {
    race.seek(run.tick + SETTLING_TICKS);
    race.start(clock.time);
  }
  if (!seen && isCheered) effects()?.celebrate();
  else if (!seen) sound()?.play(result.isRecord ? 'record' : 'swoosh');
  page.show(view.element);
  page.set('score', run.score);
  page.set('crashes', course.stage && result.crashes);
  page.set('best', best);
  const reveal = tween().to(0.3, outCubic, (share) => (risen = share));
  const flown = tween();
  card.reveal?.(reveal, !isStill);
  fights?.reveal?.(reveal, !isStill);
  route?.reveal?.(flown, !isStill);
  const stamped = tween();
  stamps?.reveal?.(stamped, !isStill);
  // The prize waits for a bird that hatches over it.
  const raised = tween().wait(news.newBirds.length ? HATCHING_SECONDS : 0);
  prize?.reveal?.(raised.wait(0.3), !isStill);
  if (isStill) for (const each of [reveal, flown, stamped, raised]) each.finish();
  if (news.newBirds.length) hatchOver(services, view.element, news.newBirds, tween);

  return {
    race,
    // No stray press should send anything.
    press: SENDING.includes(choices[0]) ? undefined : actions[choices[0]][1],
    takesLateFlaps: () => !result.finished && !result.winsDuel,
    back: () => go('menu', {}, 'cover'),
    refresh() {
      Object.assign(args, { race, seen: true });
      services.reenter();
    },
    update() {
      // The first frame has enough to do.
      if (++frames === 2 && isCoached) coaching = new Coaching(world, player.flyer, showAdvice);
      else if (frames === 2) announce();
      race.advanceTo(clock.time, () => {});
      return frames < 2 || coaching?.isThinking || world.lively;
    },
    draw() {
      coaching?.update(arcShare);
      view.show(risen, highestY);
    },
    exit() {
      coaching?.remove();
      view.lowerWorld();
    },
  };
};
