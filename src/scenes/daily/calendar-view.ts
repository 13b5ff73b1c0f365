import { dateOfDay, dayOfDate } from '../../game/calendar/dates.ts';
import { meter, repeating } from '../../ui/controls.ts';
import { fill, h, icon, iconButton } from '../../ui/dom.ts';
import type { Words } from '../../ui/words/words.ts';

export interface CalendarDay {
  /** How far along its course the best try came, 0…1, if there was one. */
  share?: number;
  /** Of a finish, on a Daily that counts them. */
  crashes?: number;
  description: string;
  inStreak: boolean;
  isOpen: boolean;
}

export interface CalendarModel {
  today: string;
  /** No month after this date's is shown. */
  lastOpen: string;
  dayOn(date: string): CalendarDay;
  choose(date: string): void;
}

const A_SUNDAY = dayOfDate('2023-12-31');

function finishMark(crashes: number | undefined): HTMLElement {
  return crashes
    ? h('span', 'with-bump', `${crashes}`)
    : h('span', crashes === 0 ? 'with-crown' : 'with-star');
}

/** A month at a time. */
export function calendarView(
  { daily: words, format }: Words,
  { today, lastOpen, dayOn, choose }: CalendarModel,
): HTMLElement {
  const title = h('p', { role: 'status' });
  const grid = h('div', 'calendar');
  const firstDay = format.firstWeekday();
  const weekdays = Array.from({ length: 7 }, (_, i) =>
    icon(format.weekday(dateOfDay(A_SUNDAY + firstDay + i))),
  );
  let [year, month] = today.split('-').map(Number);

  function dayButton(date: string, index: number): HTMLElement {
    const { share, crashes, description, inStreak, isOpen } = dayOn(date);
    return h(
      'button',
      {
        className: `${share === 1 ? 'cleared' : ''} ${inStreak ? 'in-streak' : ''}`,
        disabled: !isOpen,
        ...(date === today && { ariaCurrent: 'date' }),
        ariaLabel: (inStreak ? words.dayInStreak : words.day)({ date: format.day(date), how: description }),
        onclick: () => choose(date),
      },
      h('span', '', `${index + 1}`),
      share === 1 ? finishMark(crashes) : share !== undefined && meter(share),
    );
  }

  function turn(months: number): void {
    const first = new Date(Date.UTC(year, month - 1 + months)).toISOString().slice(0, 10);
    if (first > lastOpen) return;
    [year, month] = first.split('-').map(Number);
    const days = Array.from({ length: 31 }, (_, i) => dateOfDay(dayOfDate(first) + i))
      .filter((date) => date.startsWith(first.slice(0, 7)))
      .map(dayButton);
    days[0].style.gridColumn = `${((new Date(first).getUTCDay() + 7 - firstDay) % 7) + 1}`;
    title.textContent = format.month(first);
    fill(grid, ...weekdays, ...days);
  }

  turn(0);
  const previous = repeating(iconButton('◄', words.previousMonth, () => turn(-1)));
  const next = repeating(iconButton('►', words.nextMonth, () => turn(1)));
  return h('div', 'stack', h('div', 'month', previous, title, next), grid);
}
