/** What a flight says beyond the bare prompt: why it differs, and how the bird stands among friends. */

import { rankAmong } from '../../game/contests/contest.ts';
import { isUnbeatable } from '../../game/flight/flight.ts';
import { duelsOn } from '../../game/flock/duel.ts';
import { FULL_SPEED, WAITING } from '../../game/save/limits.ts';
import { h } from '../../ui/dom.ts';
import { headingText } from '../../ui/heading.ts';
import type { BareFlight, Dressing, Services } from '../services.ts';

/** Reading out every point would drown the guide tone. */
const ANNOUNCE_EVERY = 5;

export function annotateFlight(
  { words, store, page }: Services,
  { race, contest, rivals, last, view }: BareFlight,
): Dressing {
  const { flyer } = race.star;
  const caveat = contest.caveat && words.flight.caveats[contest.caveat];
  const assist = contest.speed < FULL_SPEED && words.flight.speed(contest.speed);
  const rematch = contest.rematchWith && words.flight.rematch(contest.rematchWith);
  const duel = duelsOn(store.save, contest.course, contest.speed).at(0);
  const isDared = duel && !duel.isSettled && ['unflown', 'behind'].includes(duel.standing);
  const dare =
    isDared &&
    headingText(
      words.duel.dare(words.bird(duel.friend), duel.friend, isUnbeatable(contest.course, duel.friend)),
    );
  const hasEgg = last && Object.values(store.save.news).includes(WAITING);
  const firstTry =
    !last &&
    !race.tick &&
    !contest.lastCrash &&
    (assist || rematch || dare || words.flight.blurbs[contest.course.mode.id]);
  const standing = h('p', 'outlined corner left standing');
  const rankNow = (): string => (rivals.length ? words.flight.rank(rankAmong(rivals, flyer.run.score)) : '');
  let { score } = flyer.run;
  let rank = rankNow();

  for (const note of [
    hasEgg ? words.flight.newBird : caveat || firstTry,
    store.settings.scanning && words.flight.holdToPause,
  ])
    if (note) view.moreNotes.append(h('p', 'outlined', note));
  if (caveat && !race.started) page.announce(words.flight.ready([words.sentence(caveat)]));
  standing.textContent = rank || caveat || assist || '';
  view.element.append(standing);
  return {
    update() {
      if (score === flyer.run.score) return;
      const rankBefore = rank;
      [score, rank] = [flyer.run.score, rankNow()];
      if (rank) standing.textContent = rank;
      if (score % ANNOUNCE_EVERY === 0 || rank !== rankBefore)
        page.announce(words.flight.progress(score, rank));
    },
  };
}
