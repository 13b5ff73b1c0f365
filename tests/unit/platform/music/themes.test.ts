import { expect, test } from 'vitest';
import { mix, PIECES, perform } from '../../../../scripts/support/music-mix.ts';
import { chordPitch, pitchClassOf, pitchOf, signsIn } from '../../../../src/platform/music/notation.ts';
import { THEMES } from '../../../../src/platform/music/themes.ts';
import { loudness } from '../../../../src/platform/synth/loudness.ts';
import { CHIME_DECIBELS } from '../../../../src/platform/synth/track.ts';
import { RATE } from '../../../../src/platform/synth/voices.ts';

const MAJOR = [0, 2, 4, 5, 7, 9, 11];
const themes = Object.entries(THEMES);

test('a bar is shared equally among its signs', () => {
  expect(signsIn('C4 | F#5 - . Bb4', 3).map(({ text, at, length }) => [pitchOf(text), at, length])).toEqual([
    [78, 0, 0.5],
    [70, 0.75, 0.25],
  ]);
});

test('each land has its own key and its own lead', () => {
  const count = (pick) => new Set(Object.values(THEMES).map(pick)).size;
  expect([count(({ key }) => key), count(({ band }) => band.lead)]).toEqual([5, 5]);
});

test.each(themes)(
  '%s has sixteen bars that a voice can hum, each opening on a note of its chord',
  (_, theme) => {
    const bars = theme.melody
      .split('|')
      .map((__, bar) => signsIn(theme.melody, bar).map(({ text }) => pitchOf(text)));
    const offChord = bars.flatMap(([first], bar) =>
      ['1', '3', '5'].some((degree) => (first - chordPitch(theme.chords, bar, degree, 0)) % 12 === 0)
        ? []
        : bar + 1,
    );
    expect([bars.length, theme.chords.split(/\s+/).length, offChord]).toEqual([16, 16, []]);
    expect(Math.max(...bars.flat()) - Math.min(...bars.flat())).toBeLessThanOrEqual(17);
  },
);

test.each(themes)(
  'every note of %s and of its giant is in its key, and the giant plays more',
  (land, { key }) => {
    const [calm, fierce] = [perform(PIECES[land]), perform(PIECES[`${land}-giant`])];
    const tuned = [...calm, ...fierce].filter(({ part }) => part !== 'drums');
    expect(new Set(tuned.map(({ pitch }) => (pitch - pitchClassOf(key)) % 12))).toEqual(new Set(MAJOR));
    const inTenthBar = (notes) => notes.filter(({ starts }) => starts > 17 && starts < 19.6).length;
    expect(inTenthBar(fierce)).toBeGreaterThan(1.4 * inTenthBar(calm));
  },
);

test.each(Object.entries(PIECES))(
  '%s sits about 10 dB under the chime, and neither clips nor clicks',
  (_, course) => {
    const notes = perform(course);
    const samples = mix(notes);
    expect(Math.abs(CHIME_DECIBELS - 10 - loudness(samples, RATE))).toBeLessThan(2.5);
    expect(samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0)).toBeLessThan(0.25);
    // A note that began or ended abruptly would be a sharp corner in the wave. Drums are noise, and full of those.
    const smooth = mix(notes.filter(({ part }) => part !== 'drums'));
    let sharpest = 0;
    for (let i = 3; i < smooth.length; i++)
      sharpest = Math.max(
        sharpest,
        Math.abs(smooth[i] - 3 * smooth[i - 1] + 3 * smooth[i - 2] - smooth[i - 3]),
      );
    expect(sharpest).toBeLessThan(0.02);
  },
);
