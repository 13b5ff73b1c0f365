/** Plays a course's music into an array, note for note as the browser does. */

import { completed } from '../../src/engine/slices.ts';
import { flyerAtStart } from '../../src/game/flight/flyer.ts';
import { Race } from '../../src/game/flight/race.ts';
import { LIBRARIES } from '../../src/game/migration/library.ts';
import { flightHome, stageCourse } from '../../src/game/modes/journey.ts';
import type { Course } from '../../src/game/rules/course.ts';
import { gateDistance } from '../../src/game/rules/gates.ts';
import { secondsTo } from '../../src/game/rules/timing.ts';
import { LANDS } from '../../src/game/stages/stage.ts';
import { parseStage } from '../../src/game/stages/text.ts';
import {
  makingSamples,
  playbackRate,
  RELEASE_SECONDS,
  TAIL_SECONDS,
} from '../../src/platform/music/instruments.ts';
import { Schedule, type TimedNote } from '../../src/platform/music/schedule.ts';
import { FORM_LAYERS } from '../../src/platform/music/themes.ts';
import { RATE } from '../../src/platform/synth/voices.ts';

const FRAME_SECONDS = 1 / 60;
const SAMPLES = completed(makingSamples());

/** Each land's tune once through as its parts join and once more with them all, each giant, each form in every land, and the flight home. */
export const PIECES: Record<string, Course> = Object.fromEntries([
  ...LANDS.flatMap((land, place) => [
    [land, stageCourse(parseStage(`${land}\n${'220 sky\n'.repeat(33)}`))],
    [`${land}-giant`, stageCourse(LIBRARIES[0].giant(place, 3))],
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

/** The notes of a flight with no crash, frame by frame. Their times are seconds from the first flap. */
export function perform(course: Course, rate = 1, lastGate: number = course.gates - 1): TimedNote[] {
  const race = raceOn(course);
  const schedule = new Schedule();
  const notes: TimedNote[] = [];
  race.start(0);
  for (let time = 0; time * rate < secondsTo(course, gateDistance(lastGate)); time += FRAME_SECONDS) {
    race.advanceTo(time * rate, () => {});
    for (const note of schedule.due(race, rate))
      notes.push({ ...note, starts: time + note.starts, ends: time + note.ends });
  }
  return notes;
}

export function mix(notes: readonly TimedNote[]): Float32Array {
  const out = new Float32Array(Math.ceil((Math.max(...notes.map(({ ends }) => ends)) + 1) * RATE));
  for (const { instrument, pitch, gain, starts, ends } of notes) {
    const [sample, step, first] = [SAMPLES[instrument], playbackRate(pitch), Math.round(starts * RATE)];
    const length = Math.min((sample.length - 1) / step, (ends + TAIL_SECONDS - starts) * RATE);
    for (let i = 0; i < length; i++) {
      const [place, share] = [Math.floor(i * step), (i * step) % 1];
      const released = Math.max(0, starts + i / RATE - ends);
      const value = sample[place] * (1 - share) + sample[place + 1] * share;
      out[first + i] += gain * value * (released ? Math.exp(-released / RELEASE_SECONDS) : 1);
    }
  }
  return out;
}
