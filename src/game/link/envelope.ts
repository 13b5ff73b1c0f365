import { hashText } from '../../engine/random.ts';
import { Refusal } from '../refusal.ts';

/**
 * `#flock=` + format + length + body + checksum. Every format keeps this envelope, which is how a link
 * from a newer version is told from a damaged one. It ends in a letter or digit, as chats drop `-`, `_`.
 */
const MARKER = '#flock=';
const LENGTH_DIGITS = 4;
const HEAD_LENGTH = 1 + LENGTH_DIGITS;
const CHECK_DIGITS = 7;

export const LONGEST_TEXT = 600_000;
const MOST_LINKS = 100;

const PROBLEMS = {
  'no-link': 'There is no flock link in that text. A flock link has “#flock=” in it.',
  cut: 'This link was cut short. Ask your friend to send the whole of it again.',
  altered: 'This link was altered on its way here. Ask your friend to send it again.',
  'one-broken': 'One of those links was cut short or altered. Paste them one at a time to find it.',
  mixed: 'That text holds links to different courses. Paste one course’s links at a time.',
  newer: 'This link is from a newer version of Flappy Flock. Go online and reload to update.',
  'too-big': 'This link is too long: the limit is 600,000 characters.',
};

export function refuse(reason: keyof typeof PROBLEMS, message: string = PROBLEMS[reason]): never {
  throw new Refusal(reason, message);
}

function checksum(text: string): string {
  return hashText(text).toString(36).padStart(CHECK_DIGITS, '0');
}

export function seal(format: number, body: string): string {
  const content = format.toString(36) + body.length.toString(36).padStart(LENGTH_DIGITS, '0') + body;
  return MARKER + content + checksum(content);
}

/** Undoes any depth of percent-encoding. Only ASCII matters: the rest is dropped as noise later. */
function unescaped(text: string): string {
  return text.replace(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}

const BREAK = '[\\s>\\u00ad\\u200b]*';
const BROKEN_MARKER = new RegExp([...MARKER].join(BREAK), 'g');
const NOISE = /[^\w-]/g;
/** What could still be the link itself: it may run over lines, but a space or a stop ends it. */
const UNBROKEN = /^[\w-]*(?:[ \t]*[\r\n][\s>]*[\w-]+(?=[ \t]*(?:[\r\n]|$)))*/;

function sealedLength(sealed: string): number {
  return HEAD_LENGTH + Number.parseInt(sealed.slice(1, HEAD_LENGTH), 36) + CHECK_DIGITS;
}

/** A link without its checksum, or nothing if it does not match that. */
function wholeContent(candidate: string): string {
  const characters = candidate.replace(NOISE, '');
  const sealed = characters.slice(0, sealedLength(characters));
  const content = sealed.slice(0, -CHECK_DIGITS);
  return sealed.endsWith(checksum(content)) ? content : '';
}

export interface Sealed {
  format: number;
  body: string;
}

/** Finds every whole link in any text, whatever stands around them or was put into them. */
export function unseal(text: string): Sealed[] {
  if (text.length > LONGEST_TEXT) refuse('too-big');
  const candidates = unescaped(text).split(BROKEN_MARKER).slice(1);
  if (!candidates.length) refuse(/#f(?:l|lo|loc|lock)?\W*$/.test(text.slice(-20)) ? 'cut' : 'no-link');
  if (candidates.length > MOST_LINKS)
    refuse('too-big', `That text holds too many links: the limit is ${MOST_LINKS}.`);
  const contents = candidates.map(wholeContent);
  const whole = [...new Set(contents)].filter(Boolean);
  const broken = candidates
    .filter((_, index) => !contents[index])
    .map((candidate) => (candidate.match(UNBROKEN)?.[0] ?? '').replace(NOISE, ''));
  if (!whole.length)
    refuse(broken[0].length < HEAD_LENGTH || broken[0].length < sealedLength(broken[0]) ? 'cut' : 'altered');
  // A chat often shows the start of a link beside the link itself, and that is no loss.
  if (!broken.every((start) => whole.some((content) => content.startsWith(start.slice(0, content.length)))))
    refuse('one-broken');
  return whole.map((content) => ({
    format: Number.parseInt(content[0], 36),
    body: content.slice(HEAD_LENGTH),
  }));
}
