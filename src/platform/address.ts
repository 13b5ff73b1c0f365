import { optional } from './optional.ts';

/** What the address asks for, if anything. */
export function readAddress(hash: string): { course?: string; mode?: string; link?: string; stage?: number } {
  const [, stage] = /^#stage=(\d+)/.exec(hash) ?? [];
  if (stage) return { stage: Number(stage) };
  const [, mode, course] = /^#(?:mode=(\w+)&?)?(?:course=(.+))?/s.exec(hash) ?? [];
  if (!course) return mode ? { mode } : /^#fl/.test(hash) ? { link: hash } : {};
  // URLSearchParams forgives a stray `%`; `+` and `&` are only characters of the name here.
  return {
    mode,
    course: new URLSearchParams(`_=${course.replace(/[+&]/g, encodeURIComponent)}`).get('_') ?? '',
  };
}

export function courseAddress(mode: string, name: string): string {
  // Chats drop a mark at the end of an address.
  const escaped = encodeURIComponent(name).replace(
    /[-.!')*_~]$/,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return `${homeAddress()}#${mode === 'classic' ? '' : `mode=${mode}&`}course=${escaped}`;
}

/** The fragment of a course's address in pasted text, unless that holds a link with birds. */
export function courseFragmentIn(text: string): string | undefined {
  if (text.includes('#flock=')) return undefined;
  // It has only the characters of an escaped name, and a mark at its end belongs to the sentence.
  return /#(?:mode=\w+&)?course=[\w%.!~*'()-]*[A-Za-z\d(]/.exec(text)?.[0];
}

/** The game's own address, without tracking parameters or a fragment. */
export function homeAddress(): string {
  return location.origin + location.pathname;
}

/** Changes the address that is shown, and goes nowhere. A sandboxed frame may not. */
export function showAddress(address: string): void {
  optional(() => history.replaceState(history.state, '', address));
}

/** Some apps percent-encode a link's `#`, which turns its fragment into part of the path. */
export function restoreFragment(): void {
  let [, page, fragment] = /^(.*?)%(?:25)*23((?:flock|course|mode|stage).*)/.exec(location.href) ?? [];
  if (!fragment || location.hash) return;
  // They may have encoded the marks within it too, and more than once.
  while (/^[a-z]+%(25)*3D/i.test(fragment)) fragment = fragment.replace(/%(3D|26|25)/gi, decodeURIComponent);
  showAddress(`${page}#${fragment}`);
}
