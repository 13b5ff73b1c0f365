import type { Tween } from '../../engine/tween.ts';
import type { Child } from '../../ui/dom.ts';

/** What stands between the headline and the buttons. */
export interface Card {
  element: Child;
  /** What a screen reader hears. */
  facts: string[];
  /** Adds its own entrance to the sheet's. A card that is shown at once makes no sound. */
  reveal?(after: Tween, isHeard: boolean): void;
}
