/** What a run's results lead with: the duel, else a best or a medal, else the wind-ups outflown. */

import { StageFlyer } from '../../game/flight/stage-flyer.ts';
import type { Verdict } from '../../game/flight/try-log.ts';
import { type Duel, duelsOn, duelToTell } from '../../game/flock/duel.ts';
import { outflown, WIND_UPS } from '../../game/pilots/wind-ups.ts';
import { deservesFireworks, headlineOf, isClose } from '../../game/results/headline.ts';
import type { Course } from '../../game/rules/course.ts';
import { titleOf } from '../../ui/course-title.ts';
import type { Heading } from '../../ui/heading.ts';
import type { Result } from '../routes.ts';
import type { Services } from '../services.ts';

export interface Story {
  heading: Heading;
  /** For the card: what the heading had no room for. */
  aside?: string;
  duel?: Duel;
  /** This very run beat a friend. */
  winsDuel?: boolean;
  hasFireworks?: boolean;
  /** How a stage was flown. */
  verdict?: Verdict;
}

function stageHeading({ words }: Services, course: Course, { crashes }: Verdict): Heading {
  const big = course.mode.dated ? words.daily.score(crashes) : words.journey.outcome(crashes);
  return { before: titleOf(words, course), big };
}

export function storyOf(
  services: Services,
  { run, race, flyer, contest, real, isRecord, before }: Result,
): Story {
  const { words, store } = services;
  const verdict = flyer instanceof StageFlyer ? flyer.verdict : undefined;
  if (real) return { heading: { big: words.results.practice } };
  const best = contest.best(before());
  const duel = duelToTell(duelsOn(store.save, contest.course, contest.speed), isRecord());
  if (duel) {
    const winsDuel = isRecord() && duel.standing === 'ahead';
    const heading = words.duel.result(duel, words.bird(duel.friend), winsDuel);
    return { heading, duel, winsDuel, hasFireworks: winsDuel, verdict };
  }
  if (verdict)
    return { heading: stageHeading(services, contest.course, verdict), hasFireworks: true, verdict };
  const count = outflown(race.windUps ?? [], run.tick);
  const headline = headlineOf(run, best, isRecord(), count);
  const outflew = words.windUps.outflew(count, WIND_UPS);
  const hasFireworks = count === WIND_UPS || deservesFireworks(run, isRecord());
  const isShort = count && headline !== 'record' && headline !== 'tied';
  const aside = isShort && isClose(run.score, best) ? words.results.headlines.close : undefined;
  if (headline === 'outflew') return { heading: outflew, aside, hasFireworks };
  const big = headline === 'gates' ? words.results.gates(run.score) : words.results.headlines[headline];
  const after = count ? `${outflew.before} ${outflew.big}` : race.windUps && words.windUps.gotAway;
  return { heading: { big, after }, aside, hasFireworks };
}
