/** What is heard in any land: the forms' layers, and the giants' motif. */

import type { FormName } from '../../game/rules/forms.ts';
import type { InstrumentName } from './instruments.ts';
import type { Bar, Tune } from './score.ts';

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

/** The motif is three quick notes and a leap to a long one. It is in A minor, which suits the sounds of a fight. */
export const GIANTS_TUNE: Tune = {
  key: 'C',
  sections: [
    {
      chords: 'Am Am F Em  Am Am Dm Em',
      melody: `
        A4 - - - - - C5 - B4 - A4 - . E5 E5 E5 | A5 - - - - - G5 - E5 - - - . C5 C5 C5 |
        F5 - - - - - A5 - G5 - F5 - . C5 C5 C5 | B4 - - - - - - - E5 - - - . E4 E4 E4  |
        A4 - - - - - C5 - B4 - A4 - . E5 E5 E5 | A5 - - - - - G5 - E5 - - - . A4 A4 A4 |
        D5 - - - - - F5 - E5 - D5 - . A4 A4 A4 | E5 - - - B4 - - - G4 - - - . E5 E5 E5`,
    },
    {
      chords: 'F G Am Am  F G Em Em',
      melody: `
        F5 - - C5 - - F5 -                     | G5 - - D5 - - G5 -                    |
        A5 - - - - - G5 - E5 - - - . E5 E5 E5  | A5 - E5 C5                            |
        F5 - - C5 - - A5 -                     | G5 - - D5 - - B4 -                    |
        E5 - - - - - G5 - E5 - B4 - . B4 B4 B4 | E5 - - - - - - - - - - - . E4 E4 E4`,
    },
  ],
};

/** The motif as a blow lands, on whatever chord is held. The blow comes in the middle of this bar. */
export const STRIKE: Partial<Bar> = {
  melody: '. . . . . 5 5 5 8 - - - - - - -',
  bass: '. 1',
  arpeggio: '. 8',
  drums: '. . . . . u t l c - - - - - - -',
};
