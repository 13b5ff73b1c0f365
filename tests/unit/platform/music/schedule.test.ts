import { expect, test } from 'vitest';
import { PIECES, perform, raceOn } from '../../../../scripts/support/music-mix.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { tuning } from '../../../../src/platform/form-cues.ts';
import { pitchOf } from '../../../../src/platform/music/notation.ts';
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

test('a slow output is given each note earlier, by its latency', () => {
  const gate = gateDistance(2);
  const warning = (latency) => {
    const [race, schedule] = [raceOn(PIECES.town), new Schedule()];
    for (let tick = gate - 100; ; tick++) {
      race.seek(tick);
      const note = schedule.due(race, 1, latency).find(({ from }) => from === gate);
      if (note) return note.starts;
    }
  };
  expect(warning(0.2) - warning(0)).toBeCloseTo(0.2, 2);
});

test('a seed plays the tune’s note as it will be heard', () => {
  const [race, schedule] = [raceOn(PIECES.town), new Schedule()];
  const pitchesOver = (gate, latency) =>
    [0.1, 0.35, 0.6, 0.95].map((beat) => {
      race.seek(Math.round(gateDistance(gate + beat)));
      schedule.due(race, 1, latency);
      return pitchOf('C6') + tuning('seed', schedule);
    });
  expect(pitchesOver(0, 0)).toEqual(['E5', 'G5', 'G5', 'G5'].map(pitchOf));
  expect(pitchesOver(1, 0.3)).toEqual(['A5', 'G5', 'E5', 'F5'].map(pitchOf));
});

test('a bird that hits a weak spot is given the strike', () => {
  const cymbals = perform(PIECES['town-giant'], 1, 9).filter(({ instrument }) => instrument === 'cymbal');
  expect(cymbals).toHaveLength(1);
});
