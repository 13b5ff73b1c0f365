import { dateOfDay, dayOfDate } from '../game/dates.ts';
import { fill, h, icon, iconButton } from './dom.ts';

export interface CalendarDay {
  /** Shown under the day's number. */
  mark: string;
  description: string;
  inStreak: boolean;
}

/** Written out, because starting `Intl` for one date took most of the time that this screen took to open. */
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

/** A month at a time. Days after `lastOpen` cannot be chosen. */
export function calendarView(
  today: string,
  lastOpen: string,
  dayOn: (date: string) => CalendarDay,
  choose: (date: string) => void,
): HTMLElement {
  const title = h('p', { role: 'status' });
  const grid = h('div', 'calendar');
  let [year, month] = today.split('-').map(Number);
  const turn = (months: number): void => {
    const first = new Date(Date.UTC(year, month - 1 + months)).toISOString().slice(0, 10);
    if (first > lastOpen) return;
    [year, month] = first.split('-').map(Number);
    const monthName = `${MONTHS[month - 1]} ${year}`;
    const dates = Array.from({ length: 31 }, (_, i) => dateOfDay(dayOfDate(first) + i)).filter((date) =>
      date.startsWith(first.slice(0, 7)),
    );
    const days = dates.map((date, i) => {
      const { mark, description, inStreak } = dayOn(date);
      return h(
        'button',
        {
          className: inStreak ? 'flown' : '',
          disabled: date > lastOpen,
          ariaCurrent: date === today ? 'date' : null,
          ariaLabel: `${i + 1} ${monthName}: ${description}${inStreak ? ', flown on the day' : ''}`,
          onclick: () => choose(date),
        },
        h('span', '', `${i + 1}`),
        h('span', 'label', `${mark}${inStreak ? '·' : ''}`),
      );
    });
    days[0].style.gridColumn = `${((new Date(first).getUTCDay() + 6) % 7) + 1}`;
    title.textContent = monthName;
    fill(grid, ...['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'].map(icon), ...days);
  };
  turn(0);
  const back = iconButton('◄', 'Previous month', () => turn(-1));
  return h(
    'div',
    'stack',
    h(
      'div',
      'month',
      back,
      title,
      iconButton('►', 'Next month', () => turn(1)),
    ),
    grid,
  );
}
