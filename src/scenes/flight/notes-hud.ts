/** Says why this flight differs from a plain one, and how the bird stands among friends. */

import type { Contest } from '../../game/attempts/contest.ts';
import { duelsOn } from '../../game/flock/duel.ts';
import type { ModeId } from '../../game/modes/mode.ts';
import { eggsWaiting } from '../../game/progress/news.ts';
import { FULL_SPEED } from '../../game/save/limits.ts';
import { h } from '../../ui/dom.ts';
import { headingText } from '../../ui/heading.ts';
import { birdName, dareHeading, rankText } from '../../ui/phrases/duel.ts';
import { sentences } from '../../ui/words/words.ts';
import type { Hud, HudSetting, Services } from '../services.ts';

/** Reading out every point would drown the guide tone. */
const ANNOUNCE_EVERY = 5;

function dareOf({ words, store }: Services, { course, speed }: Contest): string | undefined {
  const duel = duelsOn(store.save, course, speed).at(0);
  if (!duel || duel.isSettled || duel.standing === 'ahead' || duel.standing === 'level') return undefined;
  return headingText(dareHeading(words, course, duel.friend, birdName(words, duel.friend)));
}

export function notesHud(services: Services, { attempt, last, view }: HudSetting): Hud {
  const { words, store, page } = services;
  const { hud } = words;
  const { race, flyer, rivals, contest } = attempt;
  const blurbs: Partial<Record<ModeId, string>> = hud.blurbs;
  const caveat =
    contest.kind === 'practice' ? hud.caveats.practice : contest.isOtherDay && hud.caveats.otherDay;
  const assist = (): string | false =>
    attempt.speed < FULL_SPEED && hud.speed({ speed: words.format.percent(attempt.speed) });
  const rematch =
    contest.kind === 'fixed' && contest.rematchWith && hud.rematch({ name: contest.rematchWith });
  const isFirstTry = !last && !race.tick && !(contest.kind === 'daily' && contest.resumed);
  const welcome =
    isFirstTry && (assist() || rematch || dareOf(services, contest) || blurbs[race.course.mode.id]);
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
