import { contestOn } from '../../src/game/attempts/choosing.ts';
import { standings } from '../../src/game/flock/standings.ts';
import { chooseSettings, EMPTY_SAVE } from '../../src/game/save/save.ts';
import { attemptAt, changed, dailyAt, moment } from './runs.ts';
import { crash, finish } from './stages.ts';

/** A player's save after Dailies with so many crashes, by date, and the bird that each gives to a link. */
export function playerAfter(tag, name, crashesByDate) {
  let save = changed({ ...EMPTY_SAVE, tags: { [tag]: true } }, chooseSettings({ name, look: tag }, 1));
  const sent = Object.entries(crashesByDate).map(([date, crashes]) => {
    const [course, now] = [dailyAt(date), moment(date)];
    const attempt = attemptAt(contestOn(save, course), { save, now });
    crash(attempt, crashes, now);
    ({ save } = finish(attempt, now));
    const { whose: _, ...bird } = standings(save, course)[0];
    return { course, bird };
  });
  return { save, sent };
}
