/** What a link's body holds. It knows no mode, so that a friend's name can be read before the rules have loaded. */

import { cleanName, LONGEST_NAME } from '../input/names.ts';
import { refuse } from '../input/refusal.ts';
import { RULES_VERSION } from '../rules/constants.ts';
import { FULL_SPEED, MOST_BIRDS, SLOWEST_SPEED } from '../save/limits.ts';
import { BitReader, BitWriter } from './bits.ts';
import { type Sealed, seal } from './envelope.ts';
import { readFlaps, writeFlaps } from './flaps.ts';

const LINK_FORMAT = 2;
export const TAG_BITS = 24;
/** `namedAt` is written in two halves, because bit arithmetic stops at 32. */
const HALF_DATE_BITS = 21;
const HALF_DATE = 1 << HALF_DATE_BITS;
/** iMessage and Signal split a link at about 300 characters without a hyphen, the address included. */
const STRETCH = /(.{160})(?=.)/g;
const STRETCH_AND_HYPHEN = /(.{160})-/g;

/** A bird as a link carries it: inputs only, never a score. */
export interface LinkedBird {
  /** A random number that tells two players of one name apart. */
  tag: number;
  name: string;
  /** Higher for a name that was chosen later. 0 where the link does not say. */
  namedAt: number;
  look: number;
  speed: number;
  flaps: number[];
}

function writeText(writer: BitWriter, text: string): void {
  const characters = [...text];
  writer.number(characters.length);
  for (const character of characters) writer.number(character.codePointAt(0) ?? 0);
}

function readText(reader: BitReader, longest: number): string {
  const length = reader.number();
  if (length > longest) refuse('link-altered');
  return String.fromCodePoint(...Array.from({ length }, () => reader.number()));
}

export function sealBody(modeCode: number, courseName: string, birds: readonly LinkedBird[]): string {
  const writer = new BitWriter();
  writer.number(RULES_VERSION);
  writer.number(modeCode);
  writeText(writer, courseName);
  writer.number(birds.length);
  for (const { tag, name, namedAt, look, speed, flaps } of birds) {
    writer.bits(tag, TAG_BITS);
    writeText(writer, name);
    for (const half of [Math.floor(namedAt / HALF_DATE), namedAt % HALF_DATE])
      writer.bits(half, HALF_DATE_BITS);
    writer.number(look);
    writer.number(speed);
    writeFlaps(writer, flaps);
  }
  return seal(LINK_FORMAT, writer.finish().replace(STRETCH, '$1-'));
}

function readBird(reader: BitReader, format: number): LinkedBird {
  const tag = reader.bits(TAG_BITS);
  const name = cleanName(readText(reader, LONGEST_NAME));
  const namedAt = format > 1 ? reader.bits(HALF_DATE_BITS) * HALF_DATE + reader.bits(HALF_DATE_BITS) : 0;
  const look = reader.number();
  const speed = reader.number();
  if (speed < SLOWEST_SPEED || speed > FULL_SPEED) refuse('link-altered');
  return { tag, name, namedAt, look, speed, flaps: readFlaps(reader) };
}

function readBirds(reader: BitReader, format: number): LinkedBird[] {
  const count = reader.number();
  if (count > MOST_BIRDS) refuse('too-many-birds', MOST_BIRDS);
  if (count === 0) refuse('link-altered');
  return Array.from({ length: count }, () => readBird(reader, format));
}

/** Anything after the last bird is ignored, so a later release can add optional data there. */
export function readBody<Course>(
  { format, body }: Sealed,
  readCourse: (modeCode: number, readName: (longest: number) => string) => Course,
): { course: Course; birds: LinkedBird[] } {
  if (format > LINK_FORMAT) refuse('link-newer');
  if (!(format > 0)) refuse('link-altered');
  const reader = new BitReader(format > 1 ? body.replace(STRETCH_AND_HYPHEN, '$1') : body);
  try {
    const rules = reader.number();
    if (rules !== RULES_VERSION) refuse(rules > RULES_VERSION ? 'link-newer' : 'link-altered');
    const course = readCourse(reader.number(), (longest) => readText(reader, longest));
    return { course, birds: readBirds(reader, format) };
  } catch (error) {
    if (error instanceof RangeError) refuse('link-altered');
    throw error;
  }
}
