import { isDate } from '../calendar/dates.ts';
import { orRefusal, Refusal, refuse } from '../input/refusal.ts';
import { MODES } from '../modes/index.ts';
import type { Mode } from '../modes/mode.ts';
import { type Course, createCourse } from '../rules/course.ts';
import { flockKey } from '../save/courses.ts';
import { type LinkedBird, readBody, sealBody } from './body.ts';
import { unseal } from './envelope.ts';

const LONGEST_COURSE_NAME = 200;

export interface Link {
  course: Course;
  birds: LinkedBird[];
}

export function longestCourseName(mode: Mode): number {
  return mode.longestName ?? LONGEST_COURSE_NAME;
}

/** The link's fragment, with its `#`. */
export function writeLink({ course, birds }: Link): string {
  const longest = longestCourseName(course.mode);
  if ([...course.name].length > longest) refuse('course-name-too-long', longest);
  return sealBody(course.mode.code, course.name, birds);
}

function readCourse(modeCode: number, readName: (longest: number) => string): Course {
  const mode = MODES.find(({ code }) => code === modeCode) ?? refuse('link-newer');
  const name = readName(longestCourseName(mode));
  if (mode.dateIn && !isDate(mode.dateIn(name))) refuse('link-altered');
  return createCourse(mode, name);
}

/**
 * Reads the good links in any text as one, and says why it skipped any other. With no good one, it throws that
 * `Refusal`. Of several causes, "newer" comes first, since reloading mends it.
 */
export function readLink(text: string): Link & { skipped?: Refusal } {
  const found = unseal(text).map((each) =>
    each instanceof Refusal ? each : orRefusal(() => readBody(each, readCourse)),
  );
  const links = found.filter((each): each is Link => !(each instanceof Refusal));
  const refusals = found.filter((each) => each instanceof Refusal);
  const skipped = refusals.find(({ reason }) => reason === 'link-newer') ?? refusals.at(0);
  if (!links.length) throw skipped;
  const [{ course }] = links;
  if (links.some((link) => flockKey(link.course) !== flockKey(course))) refuse('mixed-links');
  return { course, birds: links.flatMap(({ birds }) => birds), skipped };
}
