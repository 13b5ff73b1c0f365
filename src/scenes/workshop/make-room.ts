import type { Display } from '../../canvas/display.ts';
import { GROUND_Y } from '../../game/rules/constants.ts';

/** In world pixels: from above the highest gap to just under the grass. */
const [HIGHEST, LOWEST] = [20, GROUND_Y + 14];

/** Keeps the stage in view while a tray is open: beside it in a wide window, and else above it. Returns the undo. */
export function makeRoom(display: Display, tray: HTMLElement): () => void {
  const { style } = display.root;
  const observer = new ResizeObserver(() => {
    const { top, scale } = display.view;
    const box = tray.getBoundingClientRect();
    const isBeside = box.left >= innerWidth / 3;
    // A tray for typing is at the top, clear of a phone's keyboard.
    const room = isBeside || box.top < innerHeight / 8 ? Infinity : box.top;
    const aside = isBeside ? (innerWidth - box.left) / 2 : 0;
    const zoom = Math.min(1, room / ((LOWEST - HIGHEST) * scale));
    const lift = Math.max(0, (LOWEST - top) * scale * zoom - room);
    style.transformOrigin = 'top';
    style.transform = `translate(${-Math.round(aside)}px, ${-Math.round(lift)}px) scale(${zoom})`;
    style.clipPath = `inset(0 ${aside}px 0 0)`;
  });
  observer.observe(tray);
  observer.observe(display.root);
  return () => {
    observer.disconnect();
    style.transform = style.transformOrigin = style.clipPath = '';
  };
}
