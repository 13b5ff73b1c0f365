import { expect, test } from 'vitest';
import { completed } from '../../../src/engine/slices.ts';
import { stageCourse } from '../../../src/game/modes/journey.ts';
import { solve } from '../../../src/game/pilots/solver.ts';
import { CRASHED } from '../../../src/game/rules/bird-state.ts';
import { BAT, BIRD, DIVER, ROCKET } from '../../../src/game/rules/forms.ts';
import { startRun, step } from '../../../src/game/rules/run.ts';
import { parseStage } from '../../../src/game/stages/text.ts';
import { pressCue, stepCues } from '../../../src/platform/form-cues.ts';
import { formDesign } from '../../../src/platform/synth/form-sounds.ts';
import { synthesise } from '../../../src/platform/synth/track.ts';
import { RATE } from '../../../src/platform/synth/voices.ts';

const course = stageCourse(
  parseStage(`town
    230 sky rocket gates=1
    230 sky diver gates=1 crates x=-78 y=200 rows=16 columns=1
    230 sky bat gates=2
    230 sky
    230 sky
    230 sky`),
);

test('each change has its own sound, the sea is left with a splash, and a crate cracks', () => {
  const [run, flaps, heard] = [startRun(course), solve(course, course.gates), new Set()];
  while (!run.ending)
    for (const [name] of stepCues(run, step(run, flaps.includes(run.tick)))) heard.add(name);
  expect([...heard]).toEqual(['ignite', 'smash', 'plunge', 'splash', 'screech', 'patter', 'wings']);
});

test('each form has its own press and its own crash, and only a bird whistles as it falls', () => {
  const heard = [BIRD, ROCKET, DIVER, BAT].map((form) => {
    const run = { ...startRun(course), form };
    return [pressCue(run), ...stepCues(run, CRASHED)].map(([name]) => name).join(' ');
  });
  expect(heard).toEqual(['flap hit fall', 'thrust backfire', 'stroke glug', 'flit bonk']);
});

test('a press that turns a rocket up is higher than one that turns it down', () => {
  const [up, down] = [1, -1].map((direction) => pressCue({ form: ROCKET, direction })[1]);
  expect(up - down).toBeGreaterThan(4);
});

test('every sound of the forms starts within 15 ms, and leaves room for two more', async () => {
  const { wav, sprite } = completed(synthesise(formDesign()));
  const samples = new Int16Array(await wav.arrayBuffer(), 44);
  const loudest = (from, length) =>
    samples
      .subarray((from * RATE) / 1000, ((from + length) * RATE) / 1000)
      .reduce((most, sample) => Math.max(most, Math.abs(sample)), 0) / 0x8000;
  for (const [name, [start, length]] of Object.entries(sprite)) {
    expect(loudest(start, 15), name).toBeGreaterThan(loudest(start, length) / 2);
    expect(loudest(start, length), name).toBeLessThan(1 / 3);
  }
});
