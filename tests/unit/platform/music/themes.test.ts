import { expect, test } from 'vitest';
import { inMono, mix, PIECES, perform, performAll } from '../../../../scripts/support/music-mix.ts';
import { wrap } from '../../../../src/engine/math.ts';
import { notesOf } from '../../../../src/platform/music/arrangement.ts';
import { GIANTS_TUNE } from '../../../../src/platform/music/motifs.ts';
import { pitchClassOf, pitchOf, signsIn } from '../../../../src/platform/music/notation.ts';
import { RECITALS } from '../../../../src/platform/music/recital.ts';
import { barOf, lengthOf } from '../../../../src/platform/music/score.ts';
import { THEMES } from '../../../../src/platform/music/themes.ts';
import { loudness } from '../../../../src/platform/synth/loudness.ts';
import { CHIME_DECIBELS } from '../../../../src/platform/synth/track.ts';
import { RATE } from '../../../../src/platform/synth/voices.ts';

const MAJOR = [0, 2, 4, 5, 7, 9, 11];
const themes = Object.entries(THEMES);
const tunes = [
  ...themes.map(([land, theme]) => [land, { ...theme, sections: [...theme.sections, ...theme.ending] }]),
  ['the giants', { ...GIANTS_TUNE, band: THEMES.town.giant }],
  ...Object.entries(RECITALS).map(([name, piece]) => [name, { ...piece, key: 'C' }]),
];
const barsOf = ({ sections, band }) =>
  Array.from({ length: lengthOf(sections) }, (_, number) => notesOf(barOf(sections, band, number)));
const only = (wanted, notes) => notes.filter(({ part }) => part === wanted);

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

test.each(tunes)('%s has a chord for each bar, keeps to its key, and can be hummed', (_, tune) => {
  const { sections, key } = tune;
  expect(sections.map(({ melody }) => melody.split('|').length)).toEqual(
    sections.map((each) => lengthOf([each])),
  );
  const notes = barsOf(tune).flat();
  expect(
    notes.filter(({ part, pitch }) => part !== 'drums' && !MAJOR.includes((pitch - pitchClassOf(key)) % 12)),
  ).toEqual([]);
  const pitches = only('melody', notes).map(({ pitch }) => pitch);
  expect(Math.max(...pitches) - Math.min(...pitches)).toBeLessThanOrEqual(17);
});

// A note outside the chord must pass: briefly, by step, not on the first beat, and never a semitone above a held note.
test.each(tunes)('no held chord of %s clashes with its melody', (_, tune) => {
  const line = barsOf(tune).flatMap((notes, bar) =>
    only('melody', notes).map((note) => ({ ...note, bar, held: only('chord', notes) })),
  );
  const clashes = line.filter(({ pitch, from, to, held }, i) => {
    const above = held.map((each) => wrap(pitch - each.pitch, 12));
    const steps = [line[i - 1], line[i + 1]].some((next) => [1, 2].includes(Math.abs(next?.pitch - pitch)));
    return !above.includes(0) && (above.includes(1) || from === 0 || to - from >= 0.5 || !steps);
  });
  expect(clashes.map(({ bar, pitch }) => `${pitch} in bar ${bar + 1}`)).toEqual([]);
});

test.each(themes)(
  '%s has a second section on another instrument, and a fill ends each section',
  (_, theme) => {
    const bars = barsOf(theme);
    const leads = bars.map((notes) => only('melody', notes)[0].instrument);
    expect(leads.map((lead) => Number(lead !== theme.band.lead)).join('')).toBe('000000001111111100000000');
    const hasLowTom = (notes) => only('drums', notes).some(({ pan }) => pan > 0.5);
    expect(bars.flatMap((notes, bar) => (hasLowTom(notes) ? bar + 1 : []))).toEqual([8, 16, 24]);
  },
);

test.each(themes)('the giant of %s plays more than its land', (land) => {
  const inFifthBar = (course) => perform(course, 1, 5).filter(({ starts }) => starts > 9.2).length;
  expect(inFifthBar(PIECES[`${land}-giant`])).toBeGreaterThan(1.4 * inFifthBar(PIECES[land]));
});

test.each(performAll())(
  '%s sits under the chime, is wide but not lopsided, and neither clips nor clicks',
  (name, notes) => {
    const [left, right] = mix(notes);
    const under = CHIME_DECIBELS - loudness(inMono([left, right]), RATE);
    expect(Math.abs(under - (name === 'tree' ? 15 : 10))).toBeLessThan(2.5);
    let [peak, lefts, rights, sides] = [0, 0, 0, 0];
    for (let i = 0; i < left.length; i++) {
      peak = Math.max(peak, Math.abs(left[i]), Math.abs(right[i]));
      lefts += left[i] ** 2;
      rights += right[i] ** 2;
      sides += (left[i] - right[i]) ** 2;
    }
    expect(peak).toBeLessThan(0.25);
    expect(Math.abs(10 * Math.log10(lefts / rights))).toBeLessThan(1.5);
    expect(sides / (lefts + rights)).toBeGreaterThan(0.08);
    // A note that began or ended abruptly would be a sharp corner in the wave. Drums are noise, and full of those.
    const smooth = inMono(mix(notes.filter(({ part }) => part !== 'drums')));
    let sharpest = 0;
    for (let i = 3; i < smooth.length; i++)
      sharpest = Math.max(
        sharpest,
        Math.abs(smooth[i] - 3 * smooth[i - 1] + 3 * smooth[i - 2] - smooth[i - 3]),
      );
    expect(sharpest).toBeLessThan(0.02);
  },
);
