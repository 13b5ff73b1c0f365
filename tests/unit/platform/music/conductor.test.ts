import { expect, test } from 'vitest';
import { PIECES, perform } from '../../../../scripts/support/music-mix.ts';
import { stageCourse } from '../../../../src/game/modes/journey.ts';
import { migration } from '../../../../src/game/modes/migration.ts';
import { createCourse } from '../../../../src/game/rules/course.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { secondsTo } from '../../../../src/game/rules/timing.ts';
import { piecesOf } from '../../../../src/game/stages/pieces/index.ts';
import { blowTick } from '../../../../src/game/stages/pieces/seed.ts';
import { lastGateBy } from '../../../../src/game/stages/sections.ts';
import { parseStage } from '../../../../src/game/stages/text.ts';
import { Conductor } from '../../../../src/platform/music/conductor.ts';
import { pitchClassOf } from '../../../../src/platform/music/notation.ts';
import { THEMES } from '../../../../src/platform/music/themes.ts';
import { courseNamed } from '../../../support/runs.ts';

const conductorOf = (course) => new Conductor(course, course.terrain);
const barOf = (conductor, gate, takeOff = 0) =>
  conductor.notesBetween(gateDistance(gate), gateDistance(gate + 1), takeOff);
const partsIn = (notes) => [...new Set(notes.map(({ part }) => part))].join(' ');
const leadsOf = (notes) =>
  notes
    .filter(({ part }) => part === 'melody')
    .filter((note, i, all) => note.instrument !== all[i - 1]?.instrument);

/** The seconds between each gate and the bass note nearest to it. */
function misses(course, rate, lastGate) {
  const bass = perform(course, rate, lastGate).filter(({ part }) => part === 'bass');
  return Array.from({ length: lastGate }, (_, gate) => {
    const passed = secondsTo(course, gateDistance(gate)) / rate;
    return Math.min(...bass.map(({ starts }) => Math.abs(starts - passed)));
  });
}

test.each([1, 0.7])('at %s of full speed, every gate of ten minutes falls on the beat', (rate) => {
  const course = createCourse(migration, 'beat');
  expect(Math.max(...misses(course, rate, Math.ceil((600 * rate) / 1.308)))).toBeLessThan(0.005);
});

test('under an hourglass the beat slows with the world, and no pitch changes', () => {
  const [plain, slowed] = ['', 'hourglass gates=3 speed=40'].map((piece) =>
    stageCourse(parseStage(`town\n220 sky\n220 sky ${piece}\n${'220 sky\n'.repeat(6)}`)),
  );
  const pitches = (notes) =>
    notes.toSorted((a, b) => a.from - b.from || a.pitch - b.pitch).map(({ pitch }) => pitch);
  expect(Math.max(...misses(slowed, 0.5, 7))).toBeLessThan(0.005);
  expect(pitches(perform(slowed, 0.5))).toEqual(pitches(perform(plain)));
});

test('parts join as clean gates add up, and a crash drops them', () => {
  const conductor = conductorOf(PIECES.town);
  const bars = [-1, 0, 1, 2, 3, 4, 5].map((gate) => partsIn(barOf(conductor, gate)));
  expect([bars[0], bars[1], bars[3], bars[6]]).toEqual([
    'bass chord',
    'bass chord melody',
    'bass chord melody drums',
    'bass chord melody drums arpeggio',
  ]);
  conductor.interrupt();
  expect([5, 6].map((gate) => partsIn(barOf(conductor, gate, gateDistance(5))))).toEqual([
    'bass chord',
    'bass chord melody',
  ]);
});

test('a form has its own layer from its first bar to its last, and says whether the drums play', () => {
  const barsOf = (form, takeOff) => {
    const conductor = conductorOf(
      stageCourse(
        parseStage(`town\n${'220 sky\n'.repeat(7)}220 sky ${form} gates=2\n${'220 sky\n'.repeat(6)}`),
      ),
    );
    return [6, 7, 8, 9].map((gate) => partsIn(barOf(conductor, gate, takeOff)));
  };
  const all = 'bass chord melody drums arpeggio';
  expect(barsOf('diver', 0)).toEqual([all, 'bass chord melody form', 'bass chord melody form', all]);
  expect(barsOf('bat', gateDistance(7))[1]).toBe('bass chord form');
  expect(barsOf('rocket', gateDistance(7))[1]).toBe('bass chord melody drums form');
});

test('a form’s layer keeps a waltz’s three beats', () => {
  const notesIn = (land) =>
    barOf(
      conductorOf(stageCourse(parseStage(`${land}\n220 sky rocket gates=2\n220 sky\n220 sky`))),
      0,
    ).filter(({ part }) => part === 'form');
  expect([notesIn('town').length, notesIn('peaks').length]).toEqual([16, 12]);
});

test('the tune goes on through crashes at one gate', () => {
  const [stuck, clean] = [conductorOf(PIECES.town), conductorOf(PIECES.town)];
  const rootOf = (notes) => notes[0].pitch;
  const tries = Array.from({ length: 8 }, () => {
    stuck.interrupt();
    return rootOf(barOf(stuck, 3, gateDistance(3)));
  });
  expect(tries).toEqual([0, 1, 2, 3, 4, 5, 6, 7].map((gate) => rootOf(barOf(clean, gate))));
  expect(new Set(tries).size).toBe(4);
});

test('a Migration changes to its giant and then to the next land on bar lines, and the chime’s key follows', () => {
  const course = createCourse(migration, 'lands');
  const border = course.terrain.leg(1).from;
  const changes = leadsOf(perform(course, 1, border + 2)).slice(-3);
  expect(changes.map(({ instrument }) => instrument)).toEqual(['brass', 'marimba', 'steelPan']);
  expect(changes.map(({ from }) => from - gateDistance(lastGateBy(from)))).toEqual([0, 0, 0]);
  const conductor = conductorOf(course);
  expect([0, border].map((gate) => barOf(conductor, gate) && conductor.transposition)).toEqual([0, -5]);
});

test.each(Object.entries(THEMES))(
  '%s ends with chords IV, V and I, the last on the finish line',
  (land, { key }) => {
    const course = PIECES[land];
    const last = course.gates - 1;
    // The whole band plays it, even just after a crash.
    const bars = [-2, -1, 0, 1].map((bar) => barOf(conductorOf(course), last + bar, gateDistance(last - 2)));
    expect(bars.map(([bass]) => bass && (bass.pitch - pitchClassOf(key)) % 12)).toEqual([5, 7, 0, undefined]);
    expect(partsIn(bars[2])).toBe('bass chord melody drums arpeggio');
    expect(new Set(bars[2].map(({ from }) => from))).toEqual(new Set([gateDistance(last)]));
  },
);

test('every giant has the same tune, which is no land’s', () => {
  const opening = (name) =>
    `${barOf(conductorOf(PIECES[name]), 0).flatMap(({ part, pitch }) => (part === 'melody' ? pitch : []))}`;
  const lands = Object.keys(THEMES);
  expect(new Set(lands.map((land) => opening(`${land}-giant`))).size).toBe(1);
  expect(lands.map(opening)).not.toContain(opening('town-giant'));
});

test.each(Object.keys(THEMES))(
  'in %s each blow lands on the motif’s long note, and then the band rests',
  (land) => {
    const course = PIECES[`${land}-giant`];
    const blows = piecesOf(course.stage.pieces, 'weakspot').map(blowTick);
    const notes = conductorOf(course).notesBetween(0, Infinity, 0, blows);
    expect(blows).toHaveLength(4);
    for (const blow of blows) {
      const motif = notes.filter(({ part, from }) => part === 'melody' && from > blow - 39 && from <= blow);
      expect(motif.map(({ from }) => Math.round(blow - from))).toEqual([29, 20, 10, 0]);
      const held = notes.filter(({ part, from, to }) => part === 'chord' && from <= blow && to > blow);
      expect(held.map(({ pitch }) => pitch % 12)).toContain(motif[3].pitch % 12);
      expect(notes.filter(({ from }) => from > blow && from < blow + 78)).toEqual([]);
    }
    const missed = conductorOf(course).notesBetween(0, blows[0] + 1, 0);
    expect(missed.map(({ instrument }) => instrument)).not.toContain('cymbal');
  },
);

test('the flight home joins all five tunes, and Play has none', () => {
  const leads = Object.values(THEMES).map(({ band }) => band.lead);
  expect(leadsOf(perform(PIECES.home)).map(({ instrument }) => instrument)).toEqual(leads.toReversed());
  expect(perform(courseNamed('quiet'), 1, 5)).toEqual([]);
});
