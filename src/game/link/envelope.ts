import { hashText } from '../../engine/random.ts';
import { Refusal, refuse } from '../input/refusal.ts';

/**
 * `#flock=` + format + length + body + checksum. Every format keeps this envelope, which is how a link
 * from a newer version is told from a damaged one. It ends in a letter or digit, as chats drop `-`, `_`.
 */
const MARKER = '#flock=';
const LENGTH_DIGITS = 4;
const HEAD_LENGTH = 1 + LENGTH_DIGITS;
const CHECK_DIGITS = 7;

const LONGEST_TEXT = 600_000;
const MOST_LINKS = 100;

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
/** Matches what may be left of a broken link. It can run over lines, but a space or punctuation ends it. */
const UNBROKEN = /^[\w-]*(?:[ \t]*[\r\n][\s>]*[\w-]+(?=[ \t]*(?:[\r\n]|$)))*/;

function sealedLength(sealed: string): number {
  return HEAD_LENGTH + Number.parseInt(sealed.slice(1, HEAD_LENGTH), 36) + CHECK_DIGITS;
}

/** The link without its checksum. It is empty if the checksum does not match. */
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

function faultOf(start: string): Refusal {
  return new Refusal(
    start.length < HEAD_LENGTH || start.length < sealedLength(start) ? 'link-cut' : 'link-altered',
  );
}

/** Finds every link in any text, whatever stands around them or was put into them. A broken one gives its fault. */
export function unseal(text: string): (Sealed | Refusal)[] {
  if (text.length > LONGEST_TEXT) refuse('text-too-long', LONGEST_TEXT);
  const candidates = unescaped(text).split(BROKEN_MARKER).slice(1);
  if (!candidates.length) refuse(/#f(?:l|lo|loc|lock)?\W*$/.test(text.slice(-20)) ? 'link-cut' : 'no-link');
  if (candidates.length > MOST_LINKS) refuse('too-many-links', MOST_LINKS);
  const contents = candidates.map(wholeContent);
  const whole = [...new Set(contents)].filter(Boolean);
  const broken = candidates
    .filter((_, index) => !contents[index])
    .map((candidate) => (candidate.match(UNBROKEN)?.[0] ?? '').replace(NOISE, ''))
    // A chat often shows the start of a link beside the link itself, and that is no loss.
    .filter((start) => !whole.some((content) => content.startsWith(start.slice(0, content.length))));
  return [
    ...whole.map((content) => ({
      format: Number.parseInt(content[0], 36),
      body: content.slice(HEAD_LENGTH),
    })),
    ...broken.map(faultOf),
  ];
}
