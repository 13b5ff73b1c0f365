/** A moment as the player's device sees it. `zone` is minutes behind UTC. */
export interface Moment {
  at: number;
  zone: number;
}

export const DAY_MS = 86_400_000;

/** Days since 1970 on the local calendar. Counting days, not hours, keeps summer time out of it. */
export function dayOf({ at, zone }: Moment): number {
  return Math.floor((at - zone * 60_000) / DAY_MS);
}

/** `YYYY-MM-DD`, which is also the name of that day's course. */
export function dateOfDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function dateOf(moment: Moment): string {
  return dateOfDay(dayOf(moment));
}

export function dayOfDate(date: string): number {
  return Date.parse(date) / DAY_MS;
}

const A_MONDAY = 4;

/** Weeks since 1970's first Monday. */
export function weekOf(date: string): number {
  return Math.floor((dayOfDate(date) - A_MONDAY) / 7);
}

/** From Monday to Sunday. */
export function datesOfWeek(week: number): string[] {
  return Array.from({ length: 7 }, (_, day) => dateOfDay(A_MONDAY + 7 * week + day));
}

export function isDate(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(dayOfDate(text)) && dateOfDay(dayOfDate(text)) === text
  );
}

export function msToNextDay(moment: Moment): number {
  return (dayOf(moment) + 1) * DAY_MS + moment.zone * 60_000 - moment.at;
}

/** Minutes behind UTC, where each date begins first. */
const EASTERNMOST_ZONE = -14 * 60;

/** A moment as one on a date, if it is. A friend further east may send a day that has not begun here, and that counts. */
export function momentOnDay(date: string, moment: Moment): Moment | undefined {
  return [moment, { at: moment.at, zone: EASTERNMOST_ZONE }].find((each) => dateOf(each) === date);
}
