import { type Course, createCourse } from '../course.ts';
import { isDate } from '../dates.ts';
import { MODES } from '../modes/index.ts';
import { cleanName, LONGEST_NAME } from '../names.ts';
import { RULES_VERSION } from '../rules.ts';
import { flockKey } from '../save/courses.ts';
import { FULL_SPEED, MOST_BIRDS, SLOWEST_SPEED } from '../save/limits.ts';
import { BitReader, BitWriter } from './bits.ts';
import { refuse, type Sealed, seal, unseal } from './envelope.ts';
import { readFlaps, writeFlaps } from './flaps.ts';

const LINK_FORMAT = 1;
export const LONGEST_COURSE_NAME = 200;
export const TAG_BITS = 24;

/** A bird as a link carries it: inputs only, never a score. */
export interface LinkedBird {
  /** A random number that tells two players of one name apart. */
  tag: number;
  name: string;
  look: number;
  speed: number;
  flaps: number[];
}

export interface Link {
  course: Course;
  birds: LinkedBird[];
}

function checkLength(length: number, longest: number, what: string): void {
  if (length > longest) refuse('too-big', `A link can hold ${what} of up to ${longest} characters.`);
}

function writeText(writer: BitWriter, text: string): void {
  const characters = [...text];
  writer.number(characters.length);
  for (const character of characters) writer.number(character.codePointAt(0) ?? 0);
}

function readText(reader: BitReader, longest: number, what: string): string {
  const length = reader.number();
  checkLength(length, longest, what);
  return String.fromCodePoint(...Array.from({ length }, () => reader.number()));
}

/** The link's fragment, with its `#`. */
export function writeLink({ course, birds }: Link): string {
  checkLength([...course.name].length, LONGEST_COURSE_NAME, 'a course name');
  const writer = new BitWriter();
  writer.number(RULES_VERSION);
  writer.number(course.mode.code);
  writeText(writer, course.name);
  writer.number(birds.length);
  for (const { tag, name, look, speed, flaps } of birds) {
    writer.bits(tag, TAG_BITS);
    writeText(writer, name);
    writer.number(look);
    writer.number(speed);
    writeFlaps(writer, flaps);
  }
  return seal(LINK_FORMAT, writer.finish());
}

function readBird(reader: BitReader): LinkedBird {
  const tag = reader.bits(TAG_BITS);
  const name = cleanName(readText(reader, LONGEST_NAME, 'a name'));
  const look = reader.number();
  const speed = reader.number();
  if (speed < SLOWEST_SPEED || speed > FULL_SPEED) refuse('altered');
  return { tag, name, look, speed, flaps: readFlaps(reader) };
}

function readBody(reader: BitReader): Link {
  const rules = reader.number();
  if (rules !== RULES_VERSION) refuse(rules > RULES_VERSION ? 'newer' : 'altered');
  const code = reader.number();
  const mode = MODES.find((each) => each.code === code) ?? refuse('newer');
  const course = createCourse(mode, readText(reader, LONGEST_COURSE_NAME, 'a course name'));
  const count = reader.number();
  if (count > MOST_BIRDS) refuse('too-big', `This link holds ${count} birds: the limit is ${MOST_BIRDS}.`);
  if (count === 0 || (mode.dated && !isDate(course.name))) refuse('altered');
  return { course, birds: Array.from({ length: count }, () => readBird(reader)) };
}

function readSealed({ format, body }: Sealed): Link {
  if (format !== LINK_FORMAT) refuse(format > LINK_FORMAT ? 'newer' : 'altered');
  try {
    return readBody(new BitReader(body));
  } catch (error) {
    if (error instanceof RangeError) refuse('altered');
    throw error;
  }
}

/** Reads the links in any text as one, or throws a `Refusal` that names the cause. */
export function readLink(text: string): Link {
  const links = unseal(text).map(readSealed);
  const [{ course }] = links;
  if (links.some((link) => flockKey(link.course) !== flockKey(course))) refuse('mixed');
  return { course, birds: links.flatMap(({ birds }) => birds) };
}
