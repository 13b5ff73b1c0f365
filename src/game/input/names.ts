/** A name shows up to 16 letters or emoji; one emoji can take many code points. */
const MOST_LETTERS = 16;
export const LONGEST_NAME = 64;

/** Controls, lone surrogates and direction overrides could disguise or disturb the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

/** Firefox has no segmenter before version 125, and there a long name may be cut inside an emoji. */
function lettersOf(text: string): string[] {
  return Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(text), (each) => each.segment) : [...text];
}

function shorten(text: string): string {
  const letters = lettersOf(text.slice(0, 4 * LONGEST_NAME));
  letters.length = Math.min(letters.length, MOST_LETTERS);
  while ([...letters.join('')].length > LONGEST_NAME) letters.pop();
  return letters.join('').trim();
}

export function cleanName(typed: string): string {
  const text = typed.replace(/\s+/g, ' ').replace(UNPRINTABLE, '').trim().normalize();
  // The first segmenter is slow to make, and a short name has no need of it.
  return text.length > MOST_LETTERS ? shorten(text) : text;
}

/** Drops letters from just before the caret until the text fits. `kept` is the caret's new place. */
export function fitName(beforeCaret: string, afterCaret: string): { text: string; kept: number } {
  const letters = lettersOf(beforeCaret.slice(0, 4 * LONGEST_NAME));
  const fits = (text: string): boolean =>
    [...text].length <= LONGEST_NAME && lettersOf(text).length <= MOST_LETTERS;
  while (letters.length && !fits((letters.join('') + afterCaret).trimStart())) letters.pop();
  return { text: letters.join('') + afterCaret, kept: letters.join('').length };
}
