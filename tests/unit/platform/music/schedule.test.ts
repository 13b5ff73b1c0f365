import { expect, test } from 'vitest';
import { PIECES, raceOn } from '../../../../scripts/support/music-mix.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { Schedule } from '../../../../src/platform/music/schedule.ts';

test('a note is given out once, and again after the world has gone back to its gate', () => {
  const [race, schedule] = [raceOn(PIECES.town), new Schedule()];
  const dueAt = (tick) => {
    race.seek(tick);
    return schedule.due(race, 1).map(({ from }) => from);
  };
  const gate = gateDistance(2);
  expect(dueAt(gate)).toContain(gate);
  expect(dueAt(gate)).toEqual([]);
  dueAt(gate + 120);
  schedule.interrupt();
  expect(dueAt(gate)).toContain(gate);
});
