/** Turns a written bar into notes: who plays each, how loud, and where between the speakers. */

import { wrap } from '../../engine/math.ts';
import { type InstrumentName, SAMPLE_PITCH } from './instruments.ts';
import type { FormLayer } from './motifs.ts';
import { chordPitch, pitchOf, signsIn } from './notation.ts';
import type { Bar } from './score.ts';

export type Part = 'bass' | 'chord' | 'melody' | 'drums' | 'arpeggio' | 'form';

export interface Note {
  part: Part;
  instrument: InstrumentName;
  pitch: number;
  gain: number;
  /** From −1 at the left to 1 at the right. */
  pan: number;
  from: number;
  to: number;
}

type Sound = [instrument: InstrumentName, pitch: number, pan: number];

/** Together they are about 10 dB under the point's chime. */
const GAINS: Record<Part, number> = {
  bass: 0.044,
  chord: 0.015,
  melody: 0.054,
  drums: 0.04,
  arpeggio: 0.024,
  form: 0.035,
};
/** The toms stand in a row, so that a fill crosses from left to right. */
const DRUMS: Record<string, Sound> = {
  k: ['kick', SAMPLE_PITCH, 0],
  s: ['snare', SAMPLE_PITCH, -0.2],
  h: ['shaker', SAMPLE_PITCH, -0.7],
  c: ['cymbal', SAMPLE_PITCH, 0.3],
  u: ['tom', SAMPLE_PITCH + 5, -0.8],
  t: ['tom', SAMPLE_PITCH, -0.3],
  l: ['tom', SAMPLE_PITCH - 5, 0.7],
};
const PANS = { melody: -0.22, backing: 0.7, chord: { 1: -0.9, 3: 0.9, 5: 0 } };
const LOWEST = { bass: 43, arpeggio: 53, chord: 55, melody: 60 };

/** Times are shares of the bar. A form's layer takes the arpeggio's place. */
export function notesOf(bar: Bar, layer?: FormLayer): Note[] {
  const { chord, index, lead } = bar;
  const line = (part: Part, text: string, sound: (sign: string) => Sound): Note[] =>
    signsIn(text, index).map(({ text: sign, at, length }) => {
      const [instrument, pitch, pan] = sound(sign);
      return { part, instrument, pitch, gain: GAINS[part], pan, from: at, to: at + length };
    });
  const backing =
    (instrument: InstrumentName, octaves: number) =>
    (sign: string): Sound => [
      instrument,
      chordPitch(chord, sign, LOWEST.arpeggio + 12 * octaves),
      PANS.backing,
    ];
  return [
    ...line('bass', bar.bass, (sign) => ['bass', chordPitch(chord, sign, LOWEST.bass), 0]),
    // Each held note keeps within one octave under the melody, so that chords change by small steps.
    ...Object.entries(PANS.chord).flatMap(([degree, pan]) =>
      line('chord', degree, () => [
        'strings',
        LOWEST.chord + wrap(chordPitch(chord, degree, 0) - LOWEST.chord, 12),
        pan,
      ]),
    ),
    ...line('melody', bar.melody, (sign) => [
      lead,
      Number(sign) ? chordPitch(chord, sign, LOWEST.melody) : pitchOf(sign),
      PANS.melody,
    ]),
    ...(layer?.hasDrums === false ? [] : line('drums', bar.drums, (sign) => DRUMS[sign])),
    ...(layer
      ? line('form', layer.beats.slice(0, bar.beats).join(' '), backing(layer.instrument, layer.octaves))
      : line('arpeggio', bar.arpeggio, backing(bar.backing, 0))),
  ];
}
