/** A screen that is left open follows the date, and keeps the player's place when it is drawn afresh. */

import { dateOf } from '../game/calendar/dates.ts';
import { now } from '../platform/browser.ts';
import type { Handler } from './input/input.ts';
import type { Shell } from './shell.ts';

const CHECK_MS = 1000;

/** Redraws the screen when the date changes. If a first flap finds it changed, that flap only loads today's course. */
export function watchDate({ router }: Shell): Handler {
  let date = dateOf(now());
  const check = (): boolean => {
    if (date === dateOf(now())) return false;
    date = dateOf(now());
    router.refresh();
    return true;
  };
  router.watch(() => (date = dateOf(now())));
  setInterval(check, CHECK_MS);
  document.addEventListener('visibilitychange', check);
  return { down: () => router.isReady && check() };
}

export function keepPlace({ services: { page }, router }: Shell): void {
  const parts = (): HTMLElement[] => [
    ...page.main.querySelectorAll<HTMLElement>('.screen,button,input,select'),
  ];
  // A screen gives its main button the focus by itself, wherever that button now stands among the others.
  const placeOfFocus = (): number => parts().findIndex((part) => part.matches(':focus:not([data-main])'));
  let focused = placeOfFocus();
  let scrolled = 0;
  page.main.addEventListener('focusin', () => {
    if (router.active) focused = placeOfFocus();
  });
  page.main.addEventListener('scroll', () => (scrolled = parts()[0].scrollTop), true);
  router.watch((route, previous) => {
    if (route !== previous) [focused, scrolled] = [-1, 0];
    parts()[focused]?.focus({ preventScroll: true });
    if (scrolled) parts()[0].scrollTop = scrolled;
  });
}
