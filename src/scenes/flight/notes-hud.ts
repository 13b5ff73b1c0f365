/** Says why this flight differs from a plain one, and how the bird stands among friends. */

import { duelsOn } from '../../game/flock/duel.ts';
import { rivalsOn } from '../../game/flock/flock.ts';
import type { ModeId } from '../../game/modes/mode.ts';
import { eggsWaiting } from '../../game/progress/news.ts';
import type { Course } from '../../game/rules/course.ts';
import { FULL_SPEED } from '../../game/save/limits.ts';
import { now } from '../../platform/browser.ts';
import { h } from '../../ui/dom.ts';
import { headingText } from '../../ui/heading.ts';
import { caveatOf } from '../../ui/phrases/course-title.ts';
import { birdName, dareHeading, rankText } from '../../ui/phrases/duel.ts';
import { sentences } from '../../ui/words/words.ts';
import type { Hud, HudSetting, Services } from '../services.ts';

/** Reading out every point would drown the guide tone. */
const ANNOUNCE_EVERY = 5;

function dareOf({ words, store }: Services, course: Course, speed: number): string | undefined {
  const duel = duelsOn(store.save, course, speed).at(0);
  if (!duel || duel.isSettled || duel.standing === 'ahead' || duel.standing === 'level') return undefined;
  return headingText(dareHeading(words, course, duel.friend, birdName(words, duel.friend)));
}

export function notesHud(services: Services, { attempt, last, view }: HudSetting): Hud {
  const { words, store, page } = services;
  const { hud } = words;
  const { race, flyer, contest } = attempt;
  const rivals = rivalsOn(store.save, race.course);
  const blurbs: Partial<Record<ModeId, string>> = hud.blurbs;
  const caveat = caveatOf(words, contest, now());
  const assist = (): string | false =>
    attempt.speed < FULL_SPEED && hud.speed({ speed: words.format.percent(attempt.speed) });
  const rematch = contest.rematchWith && hud.rematch({ name: contest.rematchWith });
  const isFirstTry = !last && !race.tick && !contest.stored;
  const welcome =
    isFirstTry &&
    (assist() || rematch || dareOf(services, race.course, attempt.speed) || blurbs[race.course.mode.id]);
  const hasEgg = last && eggsWaiting(store.save).length > 0;
  const [note] = [hasEgg ? hud.newBird : caveat || welcome, store.settings.scanning && hud.holdToPause].map(
    (text) => text && view.moreNotes.appendChild(h('p', 'outlined', text)),
  );
  const standing = h('p', 'outlined corner left standing');
  let { score } = flyer.run;
  let { speed } = attempt;
  let rank = rankText(words, rivals, score);

  if (caveat && !race.started) page.announce(sentences(words, [caveat, words.flight.ready]));
  const showStanding = (): string => (standing.textContent = rank || caveat || assist() || '');
  showStanding();
  view.element.append(standing);

  return {
    update() {
      if (speed !== attempt.speed) showStanding();
      speed = attempt.speed;
      if (score === flyer.run.score) return;
      const rankBefore = rank;
      score = flyer.run.score;
      rank = rankText(words, rivals, score);
      if (rank) showStanding();
      if (score % ANNOUNCE_EVERY === 0 || rank !== rankBefore) page.announce(hud.progress({ score, rank }));
    },
    restart() {
      if (note && !caveat) note.remove();
    },
  };
}
