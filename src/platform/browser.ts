import type { FrameSource } from '../engine/loop.ts';
import type { Moment } from '../game/calendar/dates.ts';
import { optional } from './optional.ts';

export const animationFrames: FrameSource = {
  request: (callback) => requestAnimationFrame(callback),
  cancel: (id) => cancelAnimationFrame(id),
  now: () => performance.now(),
};

/** The wall clock, for calendars and stamps. Nothing that moves uses it. */
export function now(): Moment {
  return { at: Date.now(), zone: new Date().getTimezoneOffset() };
}

/**
 * Calls back now, and whenever an element's size or the pixel ratio changes. The window's own size can be
 * out of date when a web view reports a turn.
 */
export function watchSize(
  element: Element,
  onChange: (width: number, height: number, ratio: number) => void,
): void {
  const report = (): void => onChange(element.clientWidth || 1, element.clientHeight || 1, devicePixelRatio);
  const watchRatio = (): void => {
    matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, { once: true });
    report();
  };
  new ResizeObserver(report).observe(element);
  watchRatio();
}

/** Calls back when the player looks away, with `false`, and when they look back. */
export function watchAttention(onChange: (attending: boolean) => void): void {
  for (const type of ['blur', 'pagehide']) addEventListener(type, () => onChange(false));
  for (const type of ['focus', 'pageshow']) addEventListener(type, () => onChange(true));
  document.addEventListener('visibilitychange', () => onChange(!document.hidden));
}

export function preferredLocales(): readonly string[] {
  // A POSIX system may report `en-US@posix`, at which `Intl` would throw.
  return navigator.languages.flatMap(
    (tag) => optional(() => Intl.getCanonicalLocales(tag.split('@')[0])) ?? [],
  );
}

export function hasAudio(): boolean {
  return typeof AudioContext === 'function';
}

export function usesTouch(): boolean {
  return matchMedia('(pointer:coarse)').matches;
}

/** Returns a reader for a setting that follows a media query unless the player chose otherwise. */
export function systemDefault(
  query: string,
  onChange: () => void,
): (choice: 'system' | 'on' | 'off') => boolean {
  const media = matchMedia(query);
  media.addEventListener('change', onChange);
  return (choice) => (choice === 'system' ? media.matches : choice === 'on');
}
