/** Reads the scores' text. A pitch is a MIDI number: 60 is middle C, and each step a semitone. */

import { wrap } from '../../engine/math.ts';

/** `at` and `length` are shares of a bar. */
export interface Sign {
  text: string;
  at: number;
  length: number;
}

const LETTERS = 'C D EF G A B';

export function wordsOf(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** What sounds in one bar of a line, which repeats. */
export function signsIn(line: string, bar: number): Sign[] {
  const bars = line.split('|');
  const words = wordsOf(bars[bar % bars.length]);
  return words.flatMap((text, index) => {
    if (text === '-' || text === '.') return [];
    let end = index + 1;
    while (words[end] === '-') end++;
    return { text, at: index / words.length, length: (end - index) / words.length };
  });
}

/** Semitones above C, for the note that a name begins with. */
export function pitchClassOf([letter, accidental]: string): number {
  return LETTERS.indexOf(letter) + Number(accidental === '#') - Number(accidental === 'b');
}

/** Of a name such as `F#5`. */
export function pitchOf(name: string): number {
  return pitchClassOf(name) + 12 * (Number(name.at(-1)) + 1);
}

/** A note of a chord such as `F#m`, whose root is the first at or above `lowest`. */
export function chordPitch(chord: string, degree: string, lowest: number): number {
  const above: Record<string, number> = { 1: 0, 3: chord.endsWith('m') ? 3 : 4, 5: 7, 8: 12 };
  return lowest + wrap(pitchClassOf(chord) - lowest, 12) + above[degree];
}
