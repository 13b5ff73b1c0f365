/** The music that plays outside a flight, at its own pace. */

import { notesOf } from './arrangement.ts';
import type { TimedNote } from './schedule.ts';
import { type Band, barOf, lastChord, type Section } from './score.ts';
import { THEMES } from './themes.ts';

export type PieceName = 'tree' | 'sample';

interface Piece {
  sections: Section[];
  band: Band;
  barSeconds: number;
  /** It stops after so many. */
  bars: number;
  /** Against a flight's music. */
  gain: number;
}

export const RECITALS: Record<PieceName, Piece> = {
  // A lullaby in C major, the key of the game's other sounds.
  tree: {
    sections: [
      {
        chords: 'C Am F G  C Em F G',
        melody: `
          E5 - G5 | A5 - E5 | F5 - - G5 A5 - | G5 - . |
          E5 - G5 | B5 - G5 | A5 - - G5 F5 - | D5 - .`,
      },
      {
        chords: 'F G Em Am  Dm G C C',
        melody: `
          A5 - C6 | B5 - G5 | G5 - - A5 B5 - | A5 - E5 |
          F5 - A5 | G5 - D5 | E5 - - D5 C5 - | C5 - .`,
        lead: 'bell',
      },
    ],
    band: { lead: 'flute', backing: 'guitar', bass: '1', arpeggio: '1 5 8 5 3 5', drums: '.', fill: '.' },
    barSeconds: 2.1,
    bars: Infinity,
    gain: 0.55,
  },
  sample: {
    sections: [{ chords: 'G', melody: 'G5 A5 B5 D6', fill: 'k h s h' }, lastChord('C', 'C6')],
    band: THEMES.town.band,
    barSeconds: 0.7,
    bars: 2,
    gain: 1,
  },
};

/** Long enough to ride out a late timer. */
const AHEAD_SECONDS = 0.4;

export class Recital {
  #piece: Piece;
  #number = 0;
  #nextBarAt = 0;

  constructor(name: PieceName) {
    this.#piece = RECITALS[name];
  }

  /** The next bar's notes, once it is near. `now` is in seconds, on the clock that will play them. */
  due(now: number): TimedNote[] {
    const { sections, band, barSeconds, bars, gain } = this.#piece;
    const wait = Math.max(0, this.#nextBarAt - now);
    if (wait > AHEAD_SECONDS || this.#number >= bars) return [];
    this.#nextBarAt = now + wait + barSeconds;
    return notesOf(barOf(sections, band, this.#number++)).map((note) => ({
      ...note,
      gain: gain * note.gain,
      starts: wait + note.from * barSeconds,
      ends: wait + note.to * barSeconds,
    }));
  }
}
