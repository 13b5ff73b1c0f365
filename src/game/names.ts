import { pick, type Random } from '../engine/random.ts';

/** A name shows up to 16 letters or emoji; one emoji can take many code points. */
const MOST_LETTERS = 16;
export const LONGEST_NAME = 64;

const MOODS = ['Bold', 'Dizzy', 'Jolly', 'Lucky', 'Plucky', 'Sunny', 'Swift', 'Zippy', 'Fuzzy', 'Sly'];
const SPECIES = ['Wren', 'Finch', 'Lark', 'Dodo', 'Kiwi', 'Tern', 'Gull', 'Crow', 'Dove', 'Emu'];

/** Controls, lone surrogates and direction overrides could disguise or disturb the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

function shorten(text: string): string {
  const letters = Array.from(
    new Intl.Segmenter().segment(text.slice(0, 4 * LONGEST_NAME)),
    (each) => each.segment,
  );
  letters.length = Math.min(letters.length, MOST_LETTERS);
  while ([...letters.join('')].length > LONGEST_NAME) letters.pop();
  return letters.join('').trim();
}

export function cleanName(typed: string): string {
  const text = typed.replace(/\s+/g, ' ').replace(UNPRINTABLE, '').trim().normalize();
  // The first segmenter is slow to make, and a short name has no need of it.
  return (text.length > MOST_LETTERS ? shorten(text) : text) || 'Nameless';
}

export function inventName(random: Random): string {
  return `${pick(random, MOODS)} ${pick(random, SPECIES)}`;
}
