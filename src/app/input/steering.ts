/** Arrow keys, a TV remote and a gamepad move the focus through every menu. */

import { type Direction, focusedControl, steer, tellOfEdit, work } from '../../ui/focus.ts';
import type { Shell } from '../shell.ts';
import { cancel, closest, type Handler, isForeign, type Signal, TAKES_KEYS } from './input.ts';

const DIRECTIONS: readonly unknown[] = ['up', 'down', 'left', 'right'];

function isDirection(name: unknown): name is Direction {
  return DIRECTIONS.includes(name);
}

export function steering({ services: { page }, router }: Shell): Handler {
  let steeredAt = -Infinity;
  const stance = (): string | undefined => router.active?.stance?.();

  function move(direction: Direction, isGamepad: boolean): void {
    steeredAt = performance.now();
    page.set('steered', '');
    steer(direction, isGamepad);
  }

  /** Up is also a flap key, so it moves the focus only once another arrow has. In a menu those always do, however they are bound. */
  function isSteering(arrow: string): boolean {
    if (arrow !== 'ArrowUp' && !stance()) return true;
    return focusedControl()?.matches(':not([data-main])') || (!stance() && steeredAt >= page.shownAt);
  }

  function obeyPad({ intent }: Signal): boolean {
    page.set('steered', '');
    const control = focusedControl();
    if (isDirection(intent)) move(intent, true);
    else if (intent === 'press' && control && !(stance() && control.matches('[data-main]'))) work(control);
    else return false;
    return true;
  }

  return {
    down(signal) {
      const { source, intent, control } = signal;
      if (stance() === 'flying' || !router.active) return false;
      if (source.startsWith('pad')) return obeyPad(signal);
      // An earlier release let an arrow be the Pause key, and a save may still say so.
      if (source.startsWith('Arrow') && (intent === 'pause' || isSteering(source))) signal.intent = undefined;
      // A remote has only Enter, which a checkbox ignores.
      if (!source.includes('Enter') || !control?.matches('[type=checkbox]')) return false;
      work(control as HTMLElement);
      return true;
    },
    pointerdown: () => page.set('steered', undefined),
    keydown(event) {
      const direction = event.key?.replace('Arrow', '').toLowerCase();
      if (event.defaultPrevented || isForeign(event) || !isDirection(direction)) return;
      const movesCaret = closest(event, TAKES_KEYS) && (direction === 'left' || direction === 'right');
      if (movesCaret || closest(event, 'canvas')) return;
      cancel(event);
      if (stance() !== 'flying') move(direction, false);
    },
    keyup(event) {
      const slider = closest(event, '[type=range]');
      if (slider && /^Arrow(Left|Right)/.test(event.key)) tellOfEdit(slider, ['change']);
    },
  };
}
