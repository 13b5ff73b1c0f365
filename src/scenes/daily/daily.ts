import { dateOf } from '../../game/calendar/dates.ts';
import { dailyNumber, dayRecord } from '../../game/calendar/days.ts';
import { streaks } from '../../game/calendar/streak.ts';
import { DAILY_GATES, dailyTwist } from '../../game/stages/daily-stage.ts';
import { now } from '../../platform/browser.ts';
import { h, mainButton } from '../../ui/dom.ts';
import { panelScreen } from '../../ui/screen.ts';
import type { Enter } from '../services.ts';
import { type CalendarDay, calendarView } from './calendar-view.ts';

export const enter: Enter<'daily'> = ({ words, store, page, go, reenter, loadStages, backToMenu: back }) => {
  const { save, settings } = store;
  const today = dateOf(now());
  const { current, longest } = streaks(save.days, now());
  const play = (date: string): unknown => go('day', date === today ? {} : { date });

  function dayOn(date: string): CalendarDay {
    const flown = dayRecord(save, date, settings.speed);
    // A clock set back closes no day that was flown, and one set ahead opens no other.
    const day = { inStreak: date in save.days, isOpen: date <= today || !!flown };
    if (!flown) return { ...day, description: words.daily.notFlown };
    const { score, gates, crashes, clearedIn, speed } = flown;
    const finish =
      crashes === undefined ? words.daily.cleared(clearedIn, speed) : words.daily.finished(crashes, speed);
    return {
      ...day,
      share: clearedIn ? 1 : score / gates,
      crashes: clearedIn ? crashes : undefined,
      otherSpeed: speed === settings.speed ? undefined : words.percent(speed),
      description: clearedIn ? finish : words.daily.reached(score, gates, speed),
    };
  }

  const lastOpen = [today, ...Object.keys(save.days)].sort().reverse()[0];
  const title = words.daily.titled(dailyNumber(today), words.daily.twists[dailyTwist(today)].title);
  page.show(
    panelScreen(
      words.modes.daily,
      words.screens.menu,
      back,
      h(
        'div',
        'stack',
        h('div', 'banner daily', h('p', '', title)),
        h('p', 'label', words.daily.intro(DAILY_GATES)),
        h('p', '', words.daily.today(dayOn(today).description)),
        mainButton(words.play, () => play(today)),
        h(
          'p',
          current ? 'with-flame' : 'label',
          current ? words.daily.streak(current) : words.daily.noStreak,
        ),
        longest > current && h('p', 'label', words.daily.longest(longest)),
      ),
      calendarView(words.daily, {
        today,
        lastOpen,
        dayOn,
        choose: play,
        caption: words.speed(settings.speed),
      }),
    ),
  );
  page.set('best', 0);
  // While the player reads.
  loadStages();
  return { back, refresh: reenter };
};
