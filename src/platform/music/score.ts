/**
 * How the scores are written. `|` ends a bar, and the signs in a bar share it equally: a note, `-` to hold the last
 * one, or `.` to rest. A note has a name, or it counts up the bar's chord, from 1 for its root to 8 for the
 * octave. Drums are `k` for the kick, `s` the snare, `h` the shaker, `c` the cymbal, and `u`, `t` and `l` the upper,
 * middle and lower toms.
 */

import { wrap } from '../../engine/math.ts';
import type { InstrumentName } from './instruments.ts';
import { wordsOf } from './notation.ts';

/** Who plays a tune, and what goes round it. Each pattern repeats. */
export interface Band {
  /** In a bar, if not four. */
  beats?: number;
  lead: InstrumentName;
  backing: InstrumentName;
  bass: string;
  arpeggio: string;
  drums: string;
  /** The drums of a section's last bar. */
  fill: string;
}

/** Some bars of a tune, and what the band does differently in them. */
export interface Section extends Partial<Band> {
  /** One for each bar. */
  chords: string;
  melody: string;
}

export interface Tune {
  /** The major key that has its notes. A minor tune names its relative major. */
  key: string;
  sections: Section[];
}

/** All that is written for one bar. `index` is its place in its section. */
export interface Bar extends Band {
  chord: string;
  melody: string;
  index: number;
}

export function lengthOf(sections: readonly Section[]): number {
  return sections.reduce((sum, { chords }) => sum + wordsOf(chords).length, 0);
}

/** The sections repeat in both directions. */
export function barOf(sections: readonly Section[], band: Band, number: number): Bar {
  const bars = sections.flatMap(({ chords, ...section }) =>
    wordsOf(chords).map((chord, index, all) => {
      const bar = { ...band, ...section, chord, index };
      return index === all.length - 1 ? { ...bar, drums: bar.fill } : bar;
    }),
  );
  return bars[wrap(number, bars.length)];
}

/** A bar of one stroke from the whole band, which ends a piece. */
export function lastChord(chord: string, note: string): Section {
  return { chords: chord, melody: `${note} - .`, bass: '1 - .', arpeggio: '8 - .', fill: 'c' };
}
