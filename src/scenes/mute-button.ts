import { hasAudio } from '../platform/browser.ts';
import { iconButton, set } from '../ui/dom.ts';
import type { Services } from './services.ts';

/** A browser with no sound gets a hidden one. */
export function muteButton({ words, store, choose }: Services): HTMLElement {
  const show = (): void => {
    const { muted } = store.settings;
    set(element, { ariaPressed: `${muted}` }).children[0].textContent = muted ? '∅' : '♪';
  };
  const element = iconButton('', words.settings.each.muted, () => {
    choose({ muted: !store.settings.muted });
    show();
  });
  show();
  return set(element, { hidden: !hasAudio() });
}
