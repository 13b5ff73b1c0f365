/**
 * The scores. A bar lasts one gate, and `|` ends it. The signs in a bar share it equally: a note, `-` to hold the
 * last one, or `.` to rest. A melody names its notes. A pattern counts up the bar's chord, from 1 for its root to 8
 * for the octave, and drums are `k` for the kick, `s` the snare, `t` the tom and `h` the shaker.
 */

import type { FormName } from '../../game/rules/forms.ts';
import type { Land } from '../../game/stages/stage.ts';
import type { InstrumentName } from './instruments.ts';

/** What plays round the melody. Each pattern repeats. */
export interface Band {
  lead: InstrumentName;
  backing: InstrumentName;
  bass: string;
  arpeggio: string;
  drums: string;
}

export interface Theme {
  /** The major key that has the theme's notes. A minor theme names its relative major. */
  key: string;
  /** One for each bar of the melody. */
  chords: string;
  melody: string;
  /** In a bar, if not four. */
  beats?: number;
  band: Band;
  /** The fiercer variation. */
  giant: Band;
}

/** What a form plays in the arpeggio's place, in any land. */
export interface FormLayer {
  instrument: InstrumentName;
  /** A pattern for each beat. A waltz has the first three. */
  beats: [string, string, string, string];
  /** The octaves by which it lies above the arpeggio. */
  octaves: number;
  /** With drums, the whole band joins at once. Without, the drums rest. */
  hasDrums: boolean;
}

export const FORM_LAYERS: Partial<Record<FormName, FormLayer>> = {
  // Running sixteenths, which double the pace without changing it.
  rocket: {
    instrument: 'engine',
    beats: ['1 5 8 5', '1 5 8 5', '1 3 5 8', '8 5 3 5'],
    octaves: 0,
    hasDrums: true,
  },
  // Slow bubbles.
  diver: { instrument: 'bubble', beats: ['1 -', '- 5', '- -', '8 -'], octaves: 1, hasDrums: false },
  // On tiptoe, between floor and roof.
  bat: { instrument: 'pizzicato', beats: ['1 -', '8 -', '1 5', '8 -'], octaves: 1, hasDrums: false },
};

export const THEMES: Record<Land, Theme> = {
  // A walk through the streets, in C major.
  town: {
    key: 'C',
    chords: 'C C F C  C Am G G  C C F Am  F G C C',
    melody: `
      E5 G5 G5 -  | G5 A5 G5 E5 | F5 A5 A5 -  | G5 - E5 .  |
      E5 G5 G5 -  | A5 C6 A5 E5 | D5 - G5 -   | D5 - - .   |
      E5 G5 G5 -  | G5 A5 G5 E5 | A5 C6 C6 -  | E6 - C6 A5 |
      F5 A5 C6 A5 | G5 - D5 -   | E5 - E5 D5  | C5 - - .`,
    band: {
      lead: 'marimba',
      backing: 'guitar',
      bass: '1 . 5 .',
      arpeggio: '. 3 . 5',
      drums: 'k . h . s . h h',
    },
    giant: {
      lead: 'brass',
      backing: 'marimba',
      bass: '1 1 8 1 1 1 8 5',
      arpeggio: '8 5 3 5 8 5 3 5',
      drums: 'k h s h k k s h',
    },
  },
  // A calypso in G major.
  coast: {
    key: 'G',
    chords: 'G G C G  G G D D  G G C C  G D G G',
    melody: `
      B4 - - D5 - - G5 - | G5 - - D5 - - B4 - | C5 - - E5 - - G5 -   | D5 - - .           |
      B4 - - D5 - - G5 - | B5 - - A5 - - G5 - | F#5 - - A5 - - F#5 - | D5 - - .           |
      B4 - - D5 - - G5 - | B5 - - G5 - - D5 - | E5 - - G5 - - C6 -   | C6 - - B5 - - A5 - |
      B5 - - G5 - - D5 - | A5 - - F#5 - - D5 - | G5 - - B5 - - G5 -  | G5 - - .`,
    band: {
      lead: 'steelPan',
      backing: 'marimba',
      bass: '1 - . 3 5 - . .',
      arpeggio: '. . 5 . . 8 . 5',
      drums: 'k . h t . h t h',
    },
    giant: {
      lead: 'brass',
      backing: 'steelPan',
      bass: '1 1 . 1 1 . 5 8',
      arpeggio: '5 8 5 3 5 8 5 3',
      drums: 'k h t s k t s t',
    },
  },
  // A caravan, in D minor.
  desert: {
    key: 'F',
    chords: 'Dm Dm C Dm  Dm F Gm Am  Bb F Gm Dm  Bb C Dm Dm',
    melody: `
      D5 - - E5 F5 - E5 -   | D5 - A4 -  | C5 - - D5 E5 - C5 -  | D5 - - .  |
      A5 - - G5 F5 - G5 -   | A5 - F5 -  | G5 - - F5 G5 - Bb5 - | A5 - - .  |
      Bb5 - - A5 Bb5 - D6 - | A5 - F5 -  | G5 - - A5 Bb5 - G5 - | F5 - D5 - |
      F5 - - E5 D5 - F5 -   | E5 - C5 E5 | D5 - - E5 F5 - E5 -  | D5 - - .`,
    band: {
      lead: 'flute',
      backing: 'guitar',
      bass: '1 - - 1 5 - . .',
      arpeggio: '. 5 8 . . 5 3 .',
      drums: 'k t . t k . t .',
    },
    giant: {
      lead: 'reed',
      backing: 'guitar',
      bass: '1 1 1 5 1 1 8 5',
      arpeggio: '1 5 8 5 3 5 8 5',
      drums: 'k t t s k k s t',
    },
  },
  // A yodelling waltz in D major.
  peaks: {
    key: 'D',
    beats: 3,
    chords: 'D D A A  A A D D  D D G G  D A D D',
    melody: `
      A4 D5 F#5 | A5 - F#5  | A5 - E5   | C#5 - . |
      A4 C#5 E5 | A5 - E5   | A5 - F#5  | D5 - .  |
      A4 D5 F#5 | A5 D5 A5  | B5 D5 B5  | G5 - B5 |
      A5 - F#5  | E5 A5 C#5 | D5 F#5 A5 | D5 - .`,
    band: { lead: 'reed', backing: 'bell', bass: '1 . . | 5 . .', arpeggio: '. 3 5', drums: 'k h h' },
    giant: {
      lead: 'brass',
      backing: 'reed',
      bass: '1 1 5 1 8 5',
      arpeggio: '8 5 3 8 5 3',
      drums: 'k t s k t s',
    },
  },
  // A music box under the stars, in F sharp minor.
  aurora: {
    key: 'A',
    chords: 'F#m D A E  F#m D E E  D A Bm F#m  D E F#m F#m',
    melody: `
      C#6 - A5 F#5 | A5 - - .    | C#6 - A5 E5 | G#5 - - . |
      C#6 - A5 F#5 | A5 - D6 -   | B5 - G#5 A5 | B5 - - .  |
      D6 - C#6 D6  | E6 - C#6 -  | D6 - B5 F#5 | A5 - - .  |
      F#5 - A5 D6  | B5 - G#5 E5 | F#5 - A5 -  | F#5 - - .`,
    band: { lead: 'bell', backing: 'flute', bass: '1 - 5 -', arpeggio: '1 5 8 5', drums: 'k . . h . . h .' },
    giant: {
      lead: 'brass',
      backing: 'bell',
      bass: '1 8 1 8 1 8 5 8',
      arpeggio: '1 3 5 8 5 3 5 8',
      drums: 'k h s h k h s s',
    },
  },
};
