import { isDate } from '../calendar/dates.ts';
import { cleanName, LONGEST_NAME } from '../input/names.ts';
import { orRefusal, Refusal, refuse } from '../input/refusal.ts';
import { MODES } from '../modes/index.ts';
import type { Mode } from '../modes/mode.ts';
import { RULES_VERSION } from '../rules/constants.ts';
import { type Course, createCourse } from '../rules/course.ts';
import { flockKey } from '../save/courses.ts';
import { FULL_SPEED, MOST_BIRDS, SLOWEST_SPEED } from '../save/limits.ts';
import { BitReader, BitWriter } from './bits.ts';
import { type Sealed, seal, unseal } from './envelope.ts';
import { readFlaps, writeFlaps } from './flaps.ts';

const LINK_FORMAT = 2;
const LONGEST_COURSE_NAME = 200;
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

export interface Link {
  course: Course;
  birds: LinkedBird[];
}

export function longestCourseName(mode: Mode): number {
  return mode.longestName ?? LONGEST_COURSE_NAME;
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

/** The link's fragment, with its `#`. */
export function writeLink({ course, birds }: Link): string {
  const longest = longestCourseName(course.mode);
  if ([...course.name].length > longest) refuse('course-name-too-long', longest);
  const writer = new BitWriter();
  writer.number(RULES_VERSION);
  writer.number(course.mode.code);
  writeText(writer, course.name);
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

/** Anything after the last bird is ignored, so a later release can add optional data there. */
function readBody(reader: BitReader, format: number): Link {
  const rules = reader.number();
  if (rules !== RULES_VERSION) refuse(rules > RULES_VERSION ? 'link-newer' : 'link-altered');
  const code = reader.number();
  const mode = MODES.find((each) => each.code === code) ?? refuse('link-newer');
  const name = readText(reader, longestCourseName(mode));
  if (mode.dateIn && !isDate(mode.dateIn(name))) refuse('link-altered');
  const course = createCourse(mode, name);
  const count = reader.number();
  if (count > MOST_BIRDS) refuse('too-many-birds', MOST_BIRDS);
  if (count === 0) refuse('link-altered');
  return { course, birds: Array.from({ length: count }, () => readBird(reader, format)) };
}

function readSealed({ format, body }: Sealed): Link {
  if (format > LINK_FORMAT) refuse('link-newer');
  if (!(format > 0)) refuse('link-altered');
  try {
    return readBody(new BitReader(format > 1 ? body.replace(STRETCH_AND_HYPHEN, '$1') : body), format);
  } catch (error) {
    if (error instanceof RangeError) refuse('link-altered');
    throw error;
  }
}

/**
 * Reads the good links in any text as one, and says why it skipped any other. With no good one, it throws that
 * `Refusal`. Of several causes, "newer" comes first, since reloading mends it.
 */
export function readLink(text: string): Link & { skipped?: Refusal } {
  const found = unseal(text).map((each) =>
    each instanceof Refusal ? each : orRefusal(() => readSealed(each)),
  );
  const links = found.filter((each): each is Link => !(each instanceof Refusal));
  const refusals = found.filter((each) => each instanceof Refusal);
  const skipped = refusals.find(({ reason }) => reason === 'link-newer') ?? refusals.at(0);
  if (!links.length) throw skipped;
  const [{ course }] = links;
  if (links.some((link) => flockKey(link.course) !== flockKey(course))) refuse('mixed-links');
  return { course, birds: links.flatMap(({ birds }) => birds), skipped };
}
