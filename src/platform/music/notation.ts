/** Reads the scores' text. A pitch is a MIDI number: 60 is middle C, and each step a semitone. */

import { wrap } from '../../engine/math.ts';

/** `at` and `length` are shares of a bar. */
export interface Sign {
  text: string;
  at: number;
  length: number;
}

const LETTERS = 'C D EF G A B';

function wordsOf(text: string): string[] {
  return text.trim().split(/\s+/);
}

function nth<Item>(items: readonly Item[], index: number): Item {
  return items[wrap(index, items.length)];
}

/** What sounds in one bar of a line, which repeats in both directions. */
export function signsIn(line: string, bar: number): Sign[] {
  const words = wordsOf(nth(line.split('|'), bar));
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

/** A note of a bar's chord, whose root is the first at or above `lowest`. */
export function chordPitch(chords: string, bar: number, degree: string, lowest: number): number {
  const chord = nth(wordsOf(chords), bar);
  const above: Record<string, number> = { 1: 0, 3: chord.endsWith('m') ? 3 : 4, 5: 7, 8: 12 };
  return lowest + wrap(pitchClassOf(chord) - lowest, 12) + above[degree];
}
