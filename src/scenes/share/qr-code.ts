import { encode } from 'uqr';
import type { CachedCanvas } from '../../canvas/cached-canvas.ts';
import { invite } from '../../game/flock/invitation.ts';
import type { FlockBird } from '../../game/save/save.ts';
import { courseAddress, homeAddress } from '../../platform/address.ts';
import type { SharePayload } from '../sharing.ts';

/** Version 16's capacity: past it, the modules are too small to scan off a phone or a chat's preview. */
const LONGEST_TEXT = 586;
/** The largest code there is. It is harder to scan, but a stage that does not fit would not arrive at all. */
const LONGEST_WITH_STAGE = 2953;

/** Trying all eight takes most of the time, and a link's bits are as good as random under any. */
const MASK = 2;

export interface Code {
  holds: 'flock' | 'bird' | 'course' | 'game';
  url: string;
  birds: FlockBird[];
}

/** The most of a payload that a code can hold. */
export function codeFor({ course, url, birds, lead }: SharePayload): Code {
  const candidates: Code[] = [
    { holds: 'flock', url, birds },
    { holds: 'bird', ...invite(homeAddress(), course, [], lead) },
    { holds: 'course', url: courseAddress(course.mode.id, course.name), birds: [] },
  ];
  const game: Code = { holds: 'game', url: homeAddress(), birds: [] };
  const fits = (code: Code): boolean =>
    code.url.length <= (course.stage && code.holds !== 'flock' ? LONGEST_WITH_STAGE : LONGEST_TEXT);
  return candidates.find(fits) ?? game;
}

export function modulesOf(text: string): boolean[][] {
  return encode(text, { ecc: 'L', boostEcc: true, border: 4, maskPattern: MASK }).data;
}

/** One pixel a module. */
export function paintQrCode(onto: CachedCanvas, modules: boolean[][]): void {
  const size = modules.length;
  onto.paint(modules, size, size, (context) => {
    context.fillStyle = '#fff';
    context.fillRect(0, 0, size, size);
    context.fillStyle = '#000';
    for (const [y, row] of modules.entries()) {
      for (const [x, dark] of row.entries()) if (dark) context.fillRect(x, y, 1, 1);
    }
  });
}
