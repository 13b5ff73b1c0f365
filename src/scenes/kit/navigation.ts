import type { Transition } from '../../engine/scene-manager.ts';
import { freshContest } from '../../game/contests/fresh.ts';
import type { Mode } from '../../game/modes/mode.ts';
import type { GameScene, Result, Services } from './services.ts';

export function goToMenu({ go }: Services, transition?: Transition): void {
  // Without its fragment, the same link can be opened in this tab again.
  history.replaceState(history.state, '', location.pathname);
  go('menu', {}, transition);
}

export function startMode({ go, store }: Services, mode: Mode): void {
  if (mode.dated) go('daily', {});
  else go('play', { contest: freshContest(mode, store.save.settings.speed, Math.random) }, 'cover');
}

export function playAgain({ go }: Services, last: Result): void {
  go('play', { contest: last.contest.next(last.flyer), last });
}

/** Shows a screen over an empty, still landscape. */
export function showStill(services: Services, screen: HTMLElement, back: () => void): GameScene {
  services.world.show(undefined);
  services.effects?.clear();
  services.page.show(screen);
  return { back };
}
