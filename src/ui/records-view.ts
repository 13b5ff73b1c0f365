import type { Moment } from '../game/dates.ts';
import { MODES } from '../game/modes/index.ts';
import type { Mode } from '../game/modes/mode.ts';
import { bestOf, recordsOf, SPEEDS } from '../game/save/courses.ts';
import { FULL_SPEED } from '../game/save/limits.ts';
import { modeKey, type Save } from '../game/save/save.ts';
import { streaks } from '../game/streak.ts';
import { type Child, h } from './dom.ts';
import { panelScreen, section } from './screen.ts';
import { plural } from './words.ts';

function figures(rows: Record<string, number>): HTMLElement {
  return h(
    'ul',
    'list',
    ...Object.entries(rows).map(([name, value]) =>
      h('li', '', h('span', 'grow', name), h('span', '', `${value}`)),
    ),
  );
}

function plot(scores: number[]): Child[] {
  const top = Math.max(1, ...scores);
  const bars = scores.map((score) => {
    const bar = h('div', '');
    bar.style.height = `${(100 * score) / top}%`;
    return bar;
  });
  const caption = `Last ${plural(scores.length, 'run')}. Tallest bar: ${Math.max(...scores)}`;
  return [
    h('div', { className: 'plot', role: 'img', ariaLabel: `Recent scores: ${scores.join(', ')}` }, ...bars),
    h('p', 'label', caption),
  ];
}

function freshRecords(save: Save, mode: Mode): Child[] {
  const played = SPEEDS.filter((speed) => speed === FULL_SPEED || modeKey(mode, speed) in save.bests);
  return played.flatMap((speed) => {
    const key = modeKey(mode, speed);
    const scores = save.recent[key]?.map(({ score }) => score);
    return [
      figures({ [speed < FULL_SPEED ? `Best at ${speed}%` : 'Best']: save.bests[key] ?? 0 }),
      ...(scores ? plot(scores) : []),
    ];
  });
}

function datedRecords(save: Save, mode: Mode, now: Moment): Child[] {
  const rows = SPEEDS.flatMap((speed): [string, number][] => {
    const days = recordsOf(save, mode, speed);
    const at = speed < FULL_SPEED ? ` at ${speed}%` : '';
    if (at && !days.length) return [];
    return [
      [`Furthest gate${at}`, bestOf(days)],
      [`Days cleared${at}`, days.filter(({ clearedIn }) => clearedIn).length],
    ];
  });
  return [figures({ ...Object.fromEntries(rows), 'Longest streak': streaks(save.days, now).longest })];
}

export function recordsView(save: Save, now: Moment, back: () => void): HTMLElement {
  return panelScreen(
    'Records',
    'Menu',
    back,
    ...MODES.map((mode) =>
      section(mode.title, ...(mode.dated ? datedRecords(save, mode, now) : freshRecords(save, mode))),
    ),
    section(
      'All time',
      figures({
        'Best on a fixed course': bestOf(Object.values(save.courses)),
        'Pipes grazed': save.grazes,
        'Runs that beat a friend': save.friendsBeaten,
      }),
    ),
  );
}
