/** The words that go with a link. */

import type { Contest } from '../../game/attempts/contest.ts';
import { weekAround } from '../../game/calendar/days.ts';
import { streakOn } from '../../game/calendar/streak.ts';
import { crashesOfFinish } from '../../game/flight/flight.ts';
import { crashesByGate, judge } from '../../game/flight/judge.ts';
import { compareFlights } from '../../game/flight/ranking.ts';
import type { Duel } from '../../game/flock/duel.ts';
import { unpackFlaps } from '../../game/link/flaps.ts';
import { seedsOn } from '../../game/progress/feathers.ts';
import type { Course } from '../../game/rules/course.ts';
import type { FlockBird, Save } from '../../game/save/schema.ts';
import type { Words } from '../words/words.ts';
import { contestTitle, titleOf } from './course-title.ts';
import { birdName, scoresText } from './duel.ts';

/** For no crash, one, and more. Shape tells them apart as well as colour. */
const SQUARES = ['🟩', '🔶', '❌'];
const SQUARES_A_LINE = 10;

/** Answers the duel if the bird is in one, and otherwise dares whoever reads it. */
export function dareText(words: Words, contest: Contest, bird: FlockBird, duel?: Duel): string {
  const { course } = contest;
  const { share } = words;
  const name = birdName(words, bird);
  const count = crashesOfFinish(course, bird);
  if (duel && duel.friend.crashes === crashesOfFinish(course, duel.friend)) {
    const [won, lost] = course.stage ? [share.wonOnCrashes, share.lostOnCrashes] : [share.won, share.lost];
    const reply = [lost, share.tied, won][Math.sign(compareFlights(bird, duel.friend)) + 1];
    return reply({
      name,
      friend: birdName(words, duel.friend),
      scores: scoresText(words, course, bird, duel.friend),
    });
  }
  if (course.mode.crashCost === 'follower') return share.beatMigration({ name, count: bird.score });
  if (count === undefined)
    return (bird.score < course.gates ? share.beatGates : share.matchGates)({ name, count: bird.score });
  const title = contestTitle(words, contest);
  const { maker, origin } = course.stage ?? {};
  if (maker === bird.tag)
    return origin ? share.remixed({ name, title, origin: origin.title }) : share.built({ name, title });
  return count ? share.beatCrashes({ name, title, count }) : share.matchCrashes({ name, title });
}

/** From Monday to Sunday: a crown, the crashes of any other finish, or a dash. It is told only on the week's last day. */
function weekLines({ share }: Words, save: Save, date: string): string[] {
  const week = weekAround(save, date);
  const marks = week.map(({ crashes }) => (crashes === 0 ? '👑' : (crashes ?? '–')));
  return week.at(-1)?.date === date ? [share.dailyWeek({ marks: marks.join(' ') })] : [];
}

/** A finished Daily, as plain lines that read in any chat. Pass the save only for the player's own bird. */
export function dailyReport(words: Words, course: Course, bird: FlockBird, save?: Save): string {
  const { share } = words;
  const streak = save ? streakOn(save.days, course.date) : 0;
  const figures = judge(course, unpackFlaps(bird.flaps));
  const squares = crashesByGate(course, figures).map(
    (crashes) => SQUARES[Math.min(crashes, SQUARES.length - 1)],
  );
  const count = figures.seeds.length;
  const score = share.dailyScore({ name: birdName(words, bird), count: figures.crashes });
  return [
    share.dailyHeading({ title: titleOf(words, course) }),
    squares.slice(0, SQUARES_A_LINE).join(''),
    squares.slice(SQUARES_A_LINE).join(''),
    ...(seedsOn(course)
      ? [`${'🌱'.repeat(count)} ${words.journey.seeds({ count, of: seedsOn(course) })}`.trim()]
      : []),
    streak ? `${score} · 🔥 ${share.dailyStreak({ count: streak })}` : score,
    ...(save && course.date ? weekLines(words, save, course.date) : []),
  ].join('\n');
}
