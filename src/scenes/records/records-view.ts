import { CachedCanvas } from '../../canvas/cached-canvas.ts';
import type { Moment } from '../../game/calendar/dates.ts';
import { streaks } from '../../game/calendar/streak.ts';
import { classic } from '../../game/modes/classic.ts';
import { migration } from '../../game/modes/migration.ts';
import type { Mode } from '../../game/modes/mode.ts';
import { rush } from '../../game/modes/rush.ts';
import { WIND_UPS } from '../../game/pilots/wind-ups.ts';
import { feathersInAll, stagesFinished } from '../../game/progress/feathers.ts';
import { MEDALS, medalFor } from '../../game/progress/medals.ts';
import { daily30 } from '../../game/retired-dailies/modes.ts';
import { bestOf, bestOnFixedCourse, recordsOf, SPEEDS } from '../../game/save/courses.ts';
import { dailyFinishes } from '../../game/save/daily-progress.ts';
import { FULL_SPEED } from '../../game/save/limits.ts';
import { modeKey } from '../../game/save/save.ts';
import { paintNumber } from '../../render/digits.ts';
import { art, type Child, h } from '../../ui/dom.ts';
import { BARS, plot } from '../../ui/plot.ts';
import { panelScreen, section } from '../../ui/screen.ts';
import type { Services } from '../services.ts';

function figures(...rows: [name: string, value: number, className?: string][]): HTMLElement {
  const items = rows.map(([name, value, className = '']) =>
    h('li', '', h('span', 'grow', name), h('span', className, `${value}`)),
  );
  return h('ul', 'list', ...items);
}

/** A best in the game's own digits, beside its medal and the speed that it was flown at. */
function bestRow(
  { words, world: { sheet } }: Services,
  mode: Mode,
  best: number,
  speed: number,
): HTMLElement {
  const digits = new CachedCanvas();
  const medal = mode !== migration && medalFor(best);
  paintNumber(digits, sheet, best);
  return h(
    'div',
    'best',
    h(
      'p',
      'grow',
      speed < FULL_SPEED
        ? words.records.bestAtSpeed({ speed: words.format.percent(speed) })
        : words.records.best,
    ),
    medal && art(sheet.picture('medal', MEDALS.indexOf(medal)).canvas, words.medals[medal]),
    art(digits.canvas, `${best}`),
  );
}

function freshRecords(services: Services, mode: Mode): Child[] {
  const { bests, recent, outflown } = services.store.save;
  return SPEEDS.filter((speed) => speed === FULL_SPEED || modeKey(mode, speed) in bests).flatMap((speed) => {
    const key = modeKey(mode, speed);
    const scores = recent[key]?.slice(-BARS).map(({ score }) => score);
    const place =
      key in outflown &&
      figures([services.words.windUps.bestPlace({ of: WIND_UPS + 1 }), WIND_UPS + 1 - outflown[key]]);
    const chart =
      scores && plot(services.words, scores, services.words.records.lastRuns({ count: scores.length }));
    return [bestRow(services, mode, bests[key] ?? 0, speed), place, chart];
  });
}

function datedRecords(services: Services, mode: Mode, now: Moment): Child[] {
  const { words, store } = services;
  const finishes = dailyFinishes(store.save);
  const bySpeed = SPEEDS.flatMap((speed) => {
    const days = recordsOf(store.save, mode, speed);
    if (!days.length) return [];
    const cleared = days.filter(({ clearedIn }) => clearedIn).length;
    return [
      bestRow(services, mode, bestOf(days), speed),
      figures([words.records.daysCleared, cleared, 'with-star']),
    ];
  });
  return [
    figures(
      [words.records.daysFinished, finishes.length, 'with-star'],
      [words.records.crowns, finishes.filter(({ crashes }) => !crashes).length, 'with-crown'],
      [words.records.longestStreak, streaks(store.save.days, now).longest, 'with-flame'],
    ),
    bySpeed.length > 0 && h('p', 'label', words.records.longDailies({ count: mode.gates })),
    ...bySpeed,
  ];
}

export function recordsView(services: Services, now: Moment, back: () => void): HTMLElement {
  const { words, store } = services;
  const { counts } = store.save;
  const modeSection = (mode: Mode): HTMLElement =>
    h(
      'div',
      `stack mode ${mode.id}`,
      h('h2', '', words.modes[mode.label]),
      ...(mode.dateIn ? datedRecords(services, mode, now) : freshRecords(services, mode)),
    );
  return panelScreen(
    words.screens.records,
    words.screens.menu,
    back,
    ...[classic, migration, daily30, rush].map(modeSection),
    h(
      'div',
      'stack mode journey',
      h('h2', '', words.modes.journey),
      figures(
        [words.records.stages, stagesFinished(store.save)],
        [words.records.feathers, feathersInAll(store.save), 'with-feather'],
      ),
    ),
    section(
      words.records.allTime,
      figures(
        [words.records.bestFixed, bestOnFixedCourse(store.save)],
        [words.records.grazes, counts.grazes ?? 0],
        [words.records.friendsBeaten, counts.friendsBeaten ?? 0],
      ),
    ),
  );
}
