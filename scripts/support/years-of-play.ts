import { readFileSync } from 'node:fs';
import { dateOfDay, dayOfDate } from '../../src/game/calendar/dates.ts';

/** The text of a version 1 save with a Daily, and a flock of six on it, for every day of some years. */
export function yearsOfPlay(years: number): string {
  const { save } = JSON.parse(readFileSync('tests/fixtures/save-v1.json', 'utf8'));
  const [bird] = save.flocks['classic:frozen'].birds;
  const birds = Array.from({ length: 6 }, (_, i) => ({ ...bird, tag: i + 1, name: `Friend ${i + 1}` }));
  const lastDay = dayOfDate('2026-12-31');
  for (let day = lastDay - years * 365; day < lastDay; day++) {
    const [date, at] = [dateOfDay(day), day * 86_400_000];
    save.days[date] = { at, zone: 0 };
    save.courses[`daily@100:${date}`] = save.courses['daily@100:2027-01-01'];
    save.flocks[`daily:${date}`] = { at, birds };
  }
  return JSON.stringify(save);
}
