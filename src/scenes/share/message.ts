/** The words that go with a link. */

import { streaks } from '../../game/calendar/streak.ts';
import { isUnbeatable } from '../../game/flight/flight.ts';
import { crashesByGate, judge } from '../../game/flight/try-log.ts';
import { duelsOn, duelToTell } from '../../game/flock/duel.ts';
import { unpackFlaps } from '../../game/link/flaps.ts';
import type { Course } from '../../game/rules/course.ts';
import type { FlockBird } from '../../game/save/save.ts';
import { now } from '../../platform/browser.ts';
import { titleOf } from '../../ui/course-title.ts';
import type { Services } from '../services.ts';

/** For no crash, one, and more. */
const SQUARES = ['🟩', '🟨', '🟥'];
const SQUARES_A_LINE = 10;

export function dare({ words, store }: Services, course: Course, bird: FlockBird): string {
  const duel = duelToTell(duelsOn(store.save, course, bird.speed), true);
  const name = words.bird(bird);
  if (duel?.standing === 'ahead') return words.share.reply(name, words.bird(duel.friend), bird, duel.friend);
  return words.share.message(name, bird, titleOf(words, course), isUnbeatable(course, bird));
}

/** A Daily as plain lines that read in any chat. */
export function dailyReport(
  { words, store }: Services,
  course: Course,
  bird: FlockBird,
  isOwn: boolean,
): string {
  const verdict = judge(course, unpackFlaps(bird.flaps));
  const squares = crashesByGate(course, verdict).map(
    (crashes) => SQUARES[Math.min(crashes, SQUARES.length - 1)],
  );
  const streak = isOwn ? streaks(store.save.days, now()).current : 0;
  return [
    words.share.dailyHeading(titleOf(words, course)),
    squares.slice(0, SQUARES_A_LINE).join(''),
    squares.slice(SQUARES_A_LINE).join(''),
    words.share.dailyScore(words.bird(bird), verdict.crashes, streak),
  ].join('\n');
}
