import type { FrameSource } from '../engine/loop.ts';
import type { Moment } from '../game/dates.ts';

export const animationFrames: FrameSource = {
  request: (callback) => requestAnimationFrame(callback),
  cancel: (id) => cancelAnimationFrame(id),
  now: () => performance.now(),
};

/** The wall clock, for calendars and stamps. Nothing that moves uses it. */
export function now(): Moment {
  return { at: Date.now(), zone: new Date().getTimezoneOffset() };
}

/** Calls back now, and whenever the window's size or pixel ratio changes. */
export function watchWindow(onChange: (width: number, height: number, ratio: number) => void): void {
  const report = (): void => onChange(innerWidth || 1, innerHeight || 1, devicePixelRatio);
  const watchRatio = (): void => {
    matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, { once: true });
    report();
  };
  addEventListener('resize', report);
  watchRatio();
}

export function watchAttention(onLost: () => void, onBack: () => void): void {
  addEventListener('blur', onLost);
  addEventListener('pagehide', onLost);
  addEventListener('focus', onBack);
  addEventListener('pageshow', onBack);
  document.addEventListener('visibilitychange', () => (document.hidden ? onLost() : onBack()));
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
