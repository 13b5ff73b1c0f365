import type { Services } from './services.ts';

const DOUBLE_TAP_MS = 300;
const SAME_SPOT = 24;

/** The second half of a double tap on a button must not work whatever the next screen has in its place. */
export function ignoreSecondTaps({ scenes }: Services): void {
  let first: { click: MouseEvent; scene: unknown } | undefined;
  let stray = false;

  /** A flap is never held back, however soon after a retry. */
  const hasMovedOn = (): boolean => !!first && scenes.active !== first.scene && !scenes.active?.isLive?.();

  function follows(click: MouseEvent, { pointerType, timeStamp, x, y }: PointerEvent): boolean {
    const isNear = Math.hypot(x - click.x, y - click.y) < SAME_SPOT;
    return pointerType === 'touch' && isNear && timeStamp - click.timeStamp < DOUBLE_TAP_MS;
  }

  addEventListener(
    'pointerdown',
    (event) => {
      stray = !!first && hasMovedOn() && follows(first.click, event);
      if (stray) event.stopImmediatePropagation();
    },
    true,
  );
  addEventListener(
    'click',
    (click) => {
      // `detail` counts a mouse's clicks, and is 0 for a key.
      if (!click.detail) return;
      if (stray || (click.detail > 1 && hasMovedOn())) {
        click.preventDefault();
        click.stopPropagation();
      } else first = { click, scene: scenes.active };
    },
    true,
  );
}
