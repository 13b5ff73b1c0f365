/** Plays a course's music into an array, note for note as the browser does. */

import { completed } from '../../src/engine/slices.ts';
import { flyerAtStart } from '../../src/game/flight/flyer.ts';
import { Race } from '../../src/game/flight/race.ts';
import { flightHome, stageCourse } from '../../src/game/modes/journey.ts';
import type { Course } from '../../src/game/rules/course.ts';
import { gateDistance } from '../../src/game/rules/gates.ts';
import { secondsTo } from '../../src/game/rules/timing.ts';
import { fightStage } from '../../src/game/stages/giants/fights.ts';
import { GIANT_NAMES } from '../../src/game/stages/giants/giant.ts';
import { LANDS } from '../../src/game/stages/stage.ts';
import { parseStage } from '../../src/game/stages/text.ts';
import { makingSamples } from '../../src/platform/music/instruments.ts';
import { mixNotes, type Stereo } from '../../src/platform/music/mix.ts';
import { FORM_LAYERS } from '../../src/platform/music/motifs.ts';
import { type PieceName, Recital } from '../../src/platform/music/recital.ts';
import { Schedule, type TimedNote } from '../../src/platform/music/schedule.ts';

const FRAME_SECONDS = 1 / 60;
const SAMPLES = completed(makingSamples());

/** Each land's tune as its parts join, each giant, each form in every land, and the flight home. */
export const PIECES: Record<string, Course> = Object.fromEntries([
  ...LANDS.flatMap((land, place) => [
    [land, stageCourse(parseStage(`${land}\n${'220 sky\n'.repeat(27)}`))],
    [`${land}-giant`, stageCourse(fightStage(land, GIANT_NAMES[place], 3, [1, 2, 3, 4]))],
  ]),
  ...Object.keys(FORM_LAYERS).map((form) => {
    const gates = LANDS.map(
      (_, land) =>
        `220 sky ${land ? `border land=${land + 1} ` : ''}${form} gates=8\n${'220 sky\n'.repeat(7)}`,
    );
    return [form, stageCourse(parseStage(`town\n${gates.join('')}220 sky`))];
  }),
  ['home', flightHome()],
]);

/** The music goes by the race's clock, so its bird need not fly. */
export function raceOn(course: Course): Race {
  return new Race(course, [{ flyer: flyerAtStart(course), look: 0, role: 'replay' }]);
}

/** The notes of a flight with no crash that hits every weak spot, frame by frame. Their times are seconds from the first flap. */
export function perform(course: Course, rate = 1, lastGate: number = course.gates - 1): TimedNote[] {
  const race = raceOn(course);
  const schedule = new Schedule();
  const notes: TimedNote[] = [];
  race.racers[0].flyer.run.seeds = [...(course.stage?.pieces.keys() ?? [])];
  race.start(0);
  for (let time = 0; time * rate < secondsTo(course, gateDistance(lastGate)); time += FRAME_SECONDS) {
    race.advanceTo(time * rate, () => {});
    for (const note of schedule.due(race, rate))
      notes.push({ ...note, starts: time + note.starts, ends: time + note.ends });
  }
  return notes;
}

/** The notes of a recital's first seconds. */
export function recite(name: PieceName, seconds: number): TimedNote[] {
  const recital = new Recital(name);
  const notes: TimedNote[] = [];
  for (let time = 0; time < seconds; time += FRAME_SECONDS)
    for (const note of recital.due(time))
      notes.push({ ...note, starts: time + note.starts, ends: time + note.ends });
  return notes;
}

/** The notes of every piece, by its name. */
export function performAll(): [name: string, notes: TimedNote[]][] {
  return [
    ...Object.entries(PIECES).map(([name, course]): [string, TimedNote[]] => [name, perform(course)]),
    ['tree', recite('tree', 33)],
    ['sample', recite('sample', 2)],
  ];
}

export function mix(notes: readonly TimedNote[]): Stereo {
  return mixNotes(notes, SAMPLES, Math.max(...notes.map(({ ends }) => ends)) + 1);
}

/** As a phone's one speaker gives it. */
export function inMono([left, right]: Stereo): Float32Array {
  return left.map((each, i) => (each + right[i]) / 2);
}
