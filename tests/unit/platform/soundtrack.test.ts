import { expect, test } from 'vitest';
import { PIECES, raceOn } from '../../../scripts/support/music-mix.ts';
import { completed } from '../../../src/engine/slices.ts';
import { Soundtrack } from '../../../src/platform/soundtrack.ts';
import { RATE } from '../../../src/platform/synth/voices.ts';

const peakOf = (samples, from, to) =>
  samples.subarray(from * RATE, to * RATE).reduce((most, value) => Math.max(most, Math.abs(value)), 0);

test('each sound is heard from its own moment, and the mix is as long as the film and neither clips nor ends in a click', () => {
  const track = new Soundtrack();
  track.now = 0.5;
  track.play('point');
  track.now = 1.2;
  for (const name of ['boom', 'blow', 'smash']) track.play(name);
  const samples = completed(track.mixing(2));
  expect(samples).toHaveLength(2 * 2 * RATE);
  expect(peakOf(samples, 0, 0.5)).toBe(0);
  expect(peakOf(samples, 0.5, 0.55)).toBeGreaterThan(0.05);
  expect(peakOf(samples, 1.2, 1.5)).toBeCloseTo(0.8);
  expect(peakOf(samples, 1.995, 2)).toBeLessThan(0.01);
});

test('a land’s music is in it, and with nothing to hear it is silent', () => {
  const track = new Soundtrack();
  expect(peakOf(completed(track.mixing(1)), 0, 1)).toBe(0);
  const race = raceOn(PIECES.town);
  race.start(0);
  for (; track.now < 0.7; track.now += 1 / 30) {
    race.advanceTo(track.now, () => {});
    track.music(race, 1);
  }
  expect(peakOf(completed(track.mixing(1)), 0, 2)).toBeCloseTo(0.8);
});
