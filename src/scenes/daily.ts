import { fixedContest } from '../game/contests/fixed.ts';
import { createCourse } from '../game/course.ts';
import { dateOfDay, dayOf } from '../game/dates.ts';
import { daily } from '../game/modes/daily.ts';
import { courseRecord } from '../game/save/courses.ts';
import { streaks } from '../game/streak.ts';
import { now } from '../platform/browser.ts';
import { type CalendarDay, calendarView } from '../ui/calendar-view.ts';
import { h, mainButton } from '../ui/dom.ts';
import { panelScreen } from '../ui/screen.ts';
import { plural } from '../ui/words.ts';
import { goToMenu, showStill } from './kit/navigation.ts';
import type { Enter } from './kit/services.ts';

export const enter: Enter<'daily'> = (services) => {
  const { store, page, go } = services;
  const { save } = store;
  const back = (): void => goToMenu(services);
  // Asked afresh, because this screen may be left open past midnight.
  const today = (): string => dateOfDay(dayOf(now()));
  const play = (date: string): void =>
    go('play', { contest: fixedContest(createCourse(daily, date), save.settings.speed) }, 'cover');
  const recordOn = (date: string): ReturnType<typeof courseRecord> =>
    courseRecord(save, createCourse(daily, date), save.settings.speed);
  const dayOn = (date: string): CalendarDay => {
    const { tries, clearedIn, score } = recordOn(date);
    const inStreak = date in save.days;
    if (clearedIn)
      return { mark: '★', description: `cleared in ${plural(clearedIn, 'try', 'tries')}`, inStreak };
    if (tries) return { mark: `${score}`, description: `furthest gate ${score} of ${daily.gates}`, inStreak };
    return { mark: '', description: 'not flown yet', inStreak };
  };
  const { current, longest } = streaks(save.days, now());
  // A clock set back hides no day that was flown.
  const lastOpen = [today(), ...Object.keys(save.days)].sort().reverse()[0];
  const screen = panelScreen(
    'Daily',
    'Menu',
    back,
    h(
      'div',
      'stack',
      h('p', '', `${daily.gates} gates, the same for everyone. Today: ${dayOn(today()).description}.`),
      mainButton('Play', () => play(today())),
      h('p', '', `Streak ${plural(current, 'day')} · longest\u00a0${longest}`),
    ),
    calendarView(today(), lastOpen, dayOn, play),
  );
  page.set('best', recordOn(today()).score);
  return showStill(services, screen, back);
};
