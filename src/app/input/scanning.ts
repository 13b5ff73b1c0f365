/** For one switch: the focus walks from control to control by itself, and a press works the one that is lit. */

import { isSameSpot } from '../../game/input/press-timing.ts';
import { FULL_SPEED } from '../../game/save/limits.ts';
import type { Services } from '../../scenes/services.ts';
import { focusedControl, stepFocus, work } from '../../ui/focus.ts';
import type { Shell } from '../shell.ts';
import { type Handler, type Signal, TAKES_KEYS } from './input.ts';

const HOLD_TO_SCAN_MS = 3000;
/** At full speed. A switch that is down for longer would miss the next flap in any case. */
const HOLD_TO_PAUSE_MS = 500;
/** A hand that aims a mouse moves it several times just before the click. A switch does not move it at all. */
const AIMING_MOVES = 4;
const AIMING_MS = 1000;

export function scanning(
  { services: { store, page, choose }, router, loop }: Shell,
  services: () => Services,
): Handler {
  let steppedAt = 0;
  let moves: PointerEvent[] = [];
  let hold: { source: string; since: number; to: 'scan' | 'pause' } | undefined;

  /** The switch that turned scanning off. Until any other input comes, its next press turns it on again. */
  let turnedOffBy: string | undefined;

  /** A finger on a menu may be starting a scroll, so it is a press only once it lifts where it landed. */
  let tap: { start: PointerEvent; press: () => void } | undefined;

  const isTyping = (): boolean => !!document.activeElement?.matches(TAKES_KEYS);

  function isSwitch({ key, pointer, control, timeStamp }: Signal): boolean {
    if (key)
      return /Enter/.test(key) || (!isTyping() && ['Space', ...store.settings.keys.flap].includes(key));
    // A picture fills much of the screen, so a switch's fixed tap may well land on it.
    const isOnControl = !!control && !control.matches('canvas');
    if (pointer?.pointerType !== 'mouse')
      return !!pointer && !isOnControl && router.active?.stance?.() !== 'flying';
    const isAimed = moves.length === AIMING_MOVES && timeStamp - moves[0].timeStamp < AIMING_MS;
    return !(control && isAimed);
  }

  function press(signal: Signal): boolean {
    const { source, timeStamp, key = '' } = signal;
    const stance = router.active?.stance?.();
    const lit = focusedControl();
    steppedAt = timeStamp;
    if (stance === 'flying' || (stance && (!lit || lit.matches('[data-main]')))) {
      signal.intent = 'press';
      if (!store.settings.keys.party.includes(key)) signal.seat = 0;
      hold = { source, since: timeStamp, to: 'pause' };
      return false;
    }
    if (lit?.matches('textarea,[type=text]')) stepFocus(1);
    else if (lit) work(lit);
    if (!store.settings.scanning) turnedOffBy = source;
    return true;
  }

  function turnOn(): void {
    choose({ scanning: true });
    router.refresh();
  }

  function release(source: string, timeStamp: number): void {
    if (hold?.source !== source) return;
    if (hold.to === 'scan' && timeStamp - hold.since > HOLD_TO_SCAN_MS) {
      turnOn();
      page.alert(services().words.scanningIsOn);
    }
    hold = undefined;
  }

  loop.add(() => {
    const { scanning: isOn, scanMs, speed } = store.settings;
    const time = performance.now();
    const isFlying = router.active?.stance?.() === 'flying';
    if (hold?.to === 'pause' && time - hold.since > (HOLD_TO_PAUSE_MS * FULL_SPEED) / speed) {
      hold = undefined;
      if (isFlying) router.active?.interrupt?.();
    }
    // Each new screen, each press and each pause in typing gets a whole step before the focus moves on.
    if (!isOn || isFlying || isTyping() || tap) steppedAt = time;
    else if (time - Math.max(steppedAt, page.shownAt) >= scanMs) {
      steppedAt = time;
      stepFocus(1);
    }
    return isOn;
  });

  return {
    down(signal) {
      const { source, pointer } = signal;
      const undoes = source === turnedOffBy;
      turnedOffBy = tap = undefined;
      if (!router.active || !isSwitch(signal)) return false;
      if (undoes || store.settings.scanning) {
        const act = (): boolean => {
          if (!undoes) return press(signal);
          turnOn();
          return true;
        };
        if (pointer?.pointerType !== 'touch' || router.active.stance?.()) return act();
        tap = { start: pointer, press: act };
        // The browser may scroll with it, but nothing on the screen hears it.
        signal.intent = undefined;
        pointer.stopPropagation();
        return false;
      }
      // Only here does a long hold turn scanning on. Elsewhere it may steer fireworks or scroll, and a thumb may rest anywhere.
      const canAsk = ['menu', 'game-over'].includes(router.route?.name ?? '') && signal.source !== 'touch';
      hold = canAsk ? { source: signal.source, since: signal.timeStamp, to: 'scan' } : undefined;
      return false;
    },
    keyup: ({ code, key, timeStamp }) => release(code || key, timeStamp),
    pointerup: ({ pointerType, timeStamp }) => release(pointerType, timeStamp),
    pointercancel: () => (tap = undefined),
    touchend(event) {
      const lifted = tap;
      tap = undefined;
      if (!lifted || lifted.start.timeStamp < page.shownAt) return;
      // The click would take the focus from the lit control.
      if (event.cancelable) event.preventDefault();
      lifted.press();
    },
    pointermove(event) {
      if (tap?.start.pointerId === event.pointerId && !isSameSpot(tap.start, event)) tap = undefined;
      if (event.x === moves.at(-1)?.x && event.y === moves.at(-1)?.y) return;
      moves = [...moves, event].slice(-AIMING_MOVES);
      // A drag is no hold.
      if (hold?.to === 'scan' && hold.source === event.pointerType) hold = undefined;
    },
  };
}
