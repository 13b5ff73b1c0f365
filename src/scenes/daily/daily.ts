import { contestOn, todaysDaily } from '../../game/attempts/choosing.ts';
import { finishedDaily } from '../../game/attempts/daily.ts';
import { dateOf } from '../../game/calendar/dates.ts';
import type { DayRecord } from '../../game/calendar/days.ts';
import { dailyOn, dayRecord } from '../../game/calendar/days.ts';
import { streaks } from '../../game/calendar/streak.ts';
import { dailyFinishes } from '../../game/save/daily-progress.ts';
import { FULL_SPEED } from '../../game/save/limits.ts';

import { now } from '../../platform/browser.ts';
import { button, h, mainButton } from '../../ui/dom.ts';
import { titleOf } from '../../ui/phrases/course-title.ts';
import { BARS, plot } from '../../ui/plot.ts';
import { panelScreen } from '../../ui/screen.ts';
import type { Words } from '../../ui/words/words.ts';
import type { Enter } from '../services.ts';
import { type CalendarDay, calendarView } from './calendar-view.ts';

/** Fewer days show no trend. */
const FEWEST_BARS = 3;

function describe({ daily, format }: Words, { score, gates, crashes, clearedIn, speed }: DayRecord): string {
  const finish =
    crashes === undefined ? daily.cleared({ count: clearedIn }) : daily.finished({ count: crashes });
  const how = clearedIn ? finish : daily.reached({ gate: score, of: gates });
  return speed < FULL_SPEED ? daily.atSpeed({ how, speed: format.percent(speed) }) : how;
}

export const enter: Enter<'daily'> = ({ words, store, page, go, reenter, backToMenu: back }) => {
  const { save } = store;
  const today = dateOf(now());
  const { current, longest } = streaks(save.days, now());
  const todays = todaysDaily(save, now());
  const play = (): unknown => go('play', { contest: todays }, 'cover');
  const isFinished = !!save.dailies[today]?.finishedAt;
  const past = dailyFinishes(save)
    .slice(-BARS)
    .map(({ crashes }) => crashes);

  /** A finished day opens on its results, and any other on its flight. */
  function openDay(date: string): void {
    const contest = date === today ? todays : contestOn(save, dailyOn(save, date));
    const result = finishedDaily(save, contest.course);
    if (result) go('game-over', { result, seen: true }, 'cover');
    else go('play', { contest }, 'cover');
  }

  function dayOn(date: string): CalendarDay {
    const flown = dayRecord(save, date);
    // A clock set back closes no day that was flown, and one set ahead opens no other.
    const day = { inStreak: date in save.days, isOpen: date <= today || !!flown };
    if (!flown) return { ...day, description: words.daily.notFlown };
    const { score, gates, crashes, clearedIn } = flown;

    return {
      ...day,
      share: clearedIn ? 1 : score / gates,
      crashes: clearedIn ? crashes : undefined,
      description: describe(words, flown),
    };
  }

  const lastOpen = [today, ...Object.keys(save.days)].sort().reverse()[0];

  page.show(
    panelScreen(
      words.modes.daily,
      words.screens.menu,
      back,
      h(
        'div',
        'stack',
        h('div', 'banner daily', h('p', '', titleOf(words, todays.course))),

        h('p', '', words.daily.today({ how: dayOn(today).description })),
        h(
          'div',
          'row lead',
          mainButton(words.play, play),
          isFinished && button(words.screens.results, () => openDay(today)),
        ),
        h(
          'p',
          current ? 'with-flame' : 'label',
          current ? words.daily.streak({ count: current }) : words.daily.noStreak,
        ),
        longest > current && h('p', 'label', words.daily.longest({ count: longest })),
        past.length >= FEWEST_BARS && plot(words, past, words.daily.past({ count: past.length })),
      ),
      calendarView(words, {
        today,
        lastOpen,
        dayOn,
        choose: openDay,
      }),
    ),
  );
  page.set('best', 0);

  return { back, refresh: reenter };
};
