/** Each land's music. `score.ts` explains the notation. */

import type { Land } from '../../game/stages/stage.ts';
import { type Band, lastChord, type Section, type Tune } from './score.ts';

/** Its second section lies between the two halves of its first, so that the shortest stage reaches it. */
export interface Theme extends Tune {
  /** The cadence, whose last bar begins at the finish line. It ends in the major, as the finish's fanfare does. */
  ending: Section[];
  band: Band;
  /** The fiercer band that plays the giants' tune. */
  giant: Band;
}

export const THEMES: Record<Land, Theme> = {
  // A walk through the streets, in C major.
  town: {
    key: 'C',
    sections: [
      {
        chords: 'C C F C  C Am G G',
        melody: `
          E5 G5 G5 - | G5 A5 G5 E5 | F5 A5 A5 - | G5 - E5 . |
          E5 G5 G5 - | A5 C6 A5 E5 | D5 - G5 -  | D5 - - .`,
      },
      {
        chords: 'Am Em F C  Dm Am Dm G',
        melody: `
          C6 - - B5 A5 - E5 - | G5 - B5 -  | A5 - - G5 F5 - C5 - | E5 - G5 - |
          F5 - - E5 D5 - A5 - | C6 - A5 E5 | F5 A5 D6 C6         | B5 - G5 .`,
        lead: 'flute',
        bass: '1 - 3 5',
        arpeggio: '1 5 8 5 3 5 8 5',
      },
      {
        chords: 'C C F Am  F G C C',
        melody: `
          E5 G5 G5 -  | G5 A5 G5 E5 | A5 C6 C6 - | E6 - C6 A5 |
          F5 A5 C6 A5 | G5 - D5 -   | E5 - E5 D5 | C5 - - .`,
      },
    ],
    ending: [{ chords: 'F G', melody: 'A5 C6 A5 F5 | G5 A5 B5 D6' }, lastChord('C', 'C6')],
    band: {
      lead: 'marimba',
      backing: 'guitar',
      bass: '1 . 5 .',
      arpeggio: '. 3 . 5',
      drums: 'k . h . s . h h',
      fill: 'k . h . s . s s u u t t l . l .',
    },
    giant: {
      lead: 'brass',
      backing: 'marimba',
      bass: '1 1 8 1 1 1 8 5',
      arpeggio: '8 5 3 5 8 5 3 5',
      drums: 'k h s h k k s h',
      fill: 'k h s s u t l l',
    },
  },
  // A calypso in G major.
  coast: {
    key: 'G',
    sections: [
      {
        chords: 'G G C G  G G D D',
        melody: `
          B4 - - D5 - - G5 - | G5 - - D5 - - B4 - | C5 - - E5 - - G5 -   | D5 - - . |
          B4 - - D5 - - G5 - | B5 - - A5 - - G5 - | F#5 - - A5 - - F#5 - | D5 - - .`,
      },
      {
        chords: 'C D Bm Em  C G Am D',
        melody: `
          E5 E5 . G5 . E5 G5 - | F#5 F#5 . A5 . F#5 A5 - | B5 - - F#5 - - D5 - | E5 - - .    |
          E5 E5 . G5 . E5 C6 - | B5 B5 . G5 . D5 G5 -    | A5 - - E5 - - C5 -  | D5 F#5 A5 .`,
        lead: 'marimba',
        backing: 'steelPan',
        bass: '1 - - 5 - - 8 -',
      },
      {
        chords: 'G G C C  G D G G',
        melody: `
          B4 - - D5 - - G5 - | B5 - - G5 - - D5 -  | E5 - - G5 - - C6 - | C6 - - B5 - - A5 - |
          B5 - - G5 - - D5 - | A5 - - F#5 - - D5 - | G5 - - B5 - - G5 - | G5 - - .`,
      },
    ],
    ending: [{ chords: 'C D', melody: 'E5 - - G5 - - C6 - | A5 - - F#5 - - A5 -' }, lastChord('G', 'G5')],
    band: {
      lead: 'steelPan',
      backing: 'marimba',
      bass: '1 - . 3 5 - . .',
      arpeggio: '. . 5 . . 8 . 5',
      drums: 'k . h t . h t h',
      fill: 'k . . u . . u . t . t t . l l .',
    },
    giant: {
      lead: 'brass',
      backing: 'steelPan',
      bass: '1 1 . 1 1 . 5 8',
      arpeggio: '5 8 5 3 5 8 5 3',
      drums: 'k h t s k t s t',
      fill: 'k . s s . u u . t t . l l . s s',
    },
  },
  // A caravan, in D minor.
  desert: {
    key: 'F',
    sections: [
      {
        chords: 'Dm Dm C Dm  Dm F Gm Am',
        melody: `
          D5 - - E5 F5 - E5 - | D5 - A4 - | C5 - - D5 E5 - C5 -  | D5 - - . |
          A5 - - G5 F5 - G5 - | A5 - F5 - | G5 - - F5 G5 - Bb5 - | A5 - - .`,
      },
      {
        chords: 'F C Gm Dm  Bb Gm Am Am',
        melody: `
          A5 - C6 A5  | G5 - - - E5 D5 C5 -  | D5 - - - G5 A5 Bb5 - | A5 - - . |
          F5 - Bb5 F5 | G5 - - - D5 C5 Bb4 - | A4 - - - C5 D5 E5 -  | E5 - - .`,
        lead: 'reed',
        arpeggio: '1 5 8 5 . 5 8 5',
        drums: 'k h u t k h t h',
      },
      {
        chords: 'Bb F Gm Dm  Bb C Dm Dm',
        melody: `
          Bb5 - - A5 Bb5 - D6 - | A5 - F5 -  | G5 - - A5 Bb5 - G5 - | F5 - D5 - |
          F5 - - E5 D5 - F5 -   | E5 - C5 E5 | D5 - - E5 F5 - E5 -  | D5 - - .`,
      },
    ],
    ending: [{ chords: 'Bb C', melody: 'D5 - - F5 Bb5 - F5 - | E5 - - G5 C6 - G5 -' }, lastChord('F', 'F5')],
    band: {
      lead: 'flute',
      backing: 'guitar',
      bass: '1 - - 1 5 - . .',
      arpeggio: '. 5 8 . . 5 3 .',
      drums: 'k t . t k . t .',
      fill: 'k . u u t . u u k . t t l . l l',
    },
    giant: {
      lead: 'reed',
      backing: 'guitar',
      bass: '1 1 1 5 1 1 8 5',
      arpeggio: '1 5 8 5 3 5 8 5',
      drums: 'k t t s k k s t',
      fill: 'k u u t k t t l',
    },
  },
  // A yodelling waltz in D major.
  peaks: {
    key: 'D',
    sections: [
      {
        chords: 'D D A A  A A D D',
        melody: `
          A4 D5 F#5 | A5 - F#5 | A5 - E5  | C#5 - . |
          A4 C#5 E5 | A5 - E5  | A5 - F#5 | D5 - .`,
      },
      {
        chords: 'G G D Bm  Em Em A A',
        melody: `
          B5 - - - A5 B5   | G5 - D5 | F#5 - - - E5 F#5 | D5 - B4 |
          E5 F#5 G5 - B5 - | G5 - E5 | C#5 E5 A5        | E5 - .`,
        lead: 'flute',
        backing: 'guitar',
        arpeggio: '1 5 8 5 3 5',
      },
      {
        chords: 'D D G G  D A D D',
        melody: `
          A4 D5 F#5 | A5 D5 A5  | B5 D5 B5  | G5 - B5 |
          A5 - F#5  | E5 A5 C#5 | D5 F#5 A5 | D5 - .`,
      },
    ],
    ending: [{ chords: 'G A', melody: 'D5 G5 B5 | E5 A5 C#6', bass: '1 . 5' }, lastChord('D', 'D6')],
    band: {
      beats: 3,
      lead: 'reed',
      backing: 'bell',
      bass: '1 . . | 5 . .',
      arpeggio: '. 3 5',
      drums: 'k h h',
      fill: 'k . u u t l',
    },
    giant: {
      lead: 'brass',
      backing: 'reed',
      bass: '1 1 5 1 1 5 8 5',
      arpeggio: '8 5 3 8 5 3 8 5',
      drums: 'k t s k t s k s',
      fill: 'k . s s s . u u t t l l l . s s',
    },
  },
  // A music box under the stars, in F sharp minor.
  aurora: {
    key: 'A',
    sections: [
      {
        chords: 'F#m D A E  F#m D E E',
        melody: `
          C#6 - A5 F#5 | A5 - - .  | C#6 - A5 E5 | G#5 - - . |
          C#6 - A5 F#5 | A5 - D6 - | B5 - E5 G#5 | B5 - - .`,
      },
      {
        chords: 'A C#m D A  Bm F#m Bm C#m',
        melody: `
          E5 - A5 B5            | C#6 - G#5 - | F#5 - A5 D6          | C#6 - - .  |
          D6 - - C#6 B5 - F#5 - | A5 - C#6 -  | B5 - - A5 F#5 - D5 - | E5 - G#5 -`,
        lead: 'flute',
        backing: 'bell',
        arpeggio: '1 3 5 8 5 8 5 3',
      },
      {
        chords: 'D A Bm F#m  D E F#m F#m',
        melody: `
          D6 - C#6 D6 | E6 - C#6 -  | D6 - B5 F#5 | A5 - - .  |
          F#5 - A5 D6 | B5 - G#5 E5 | F#5 - A5 -  | F#5 - - .`,
      },
    ],
    ending: [{ chords: 'D E', melody: 'F#5 - A5 D6 | B5 - E5 G#5' }, lastChord('A', 'A5')],
    band: {
      lead: 'bell',
      backing: 'flute',
      bass: '1 - 5 -',
      arpeggio: '1 5 8 5',
      drums: 'k . . h . . h .',
      fill: 'k . h h u . t l',
    },
    giant: {
      lead: 'brass',
      backing: 'bell',
      bass: '1 8 1 8 1 8 5 8',
      arpeggio: '1 3 5 8 5 3 5 8',
      drums: 'k h s h k h s s',
      fill: 'k h s s u u t l',
    },
  },
};
