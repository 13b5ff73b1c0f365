import type { Transition } from '../../engine/scene-manager.ts';
import { createCourse, freshCourse } from '../../game/course.ts';
import { classic } from '../../game/modes/classic.ts';
import { modeById } from '../../game/modes/index.ts';
import type { Mode } from '../../game/modes/mode.ts';
import { forgetRequest, readAddress } from '../../platform/address.ts';
import type { GameScene, Result, Services } from './services.ts';

export function goToMenu({ go }: Services, transition?: Transition): void {
  forgetRequest();
  go('menu', {}, transition);
}

export function startMode({ go }: Services, mode: Mode): void {
  if (mode.dated) go('daily', {});
  else go('play', { course: freshCourse(mode, Math.random), fixed: false }, 'cover');
}

export function playAgain({ go }: Services, last: Result, rewind = false): void {
  const { course, fixed } = last.contest;
  go('play', {
    course: fixed || rewind ? course : freshCourse(course.mode, Math.random),
    fixed,
    last,
    rewind,
  });
}

/** Shows the menu, then goes wherever the address leads. */
export function followAddress(services: Services): void {
  const request = readAddress(location.hash);
  services.go(
    'menu',
    request && 'course' in request ? { course: createCourse(classic, request.course) } : {},
  );
  if (!request) return;
  if ('link' in request) {
    services.loader
      .loadCode('the link reader', () => import('./open-link.ts'))
      .then(({ openLink }) => openLink(services, request.link));
  }
  const mode = 'mode' in request && modeById(request.mode);
  if (mode) startMode(services, mode);
}

/** Shows a screen over an empty, still landscape. */
export function showStill(services: Services, screen: HTMLElement, back: () => void): GameScene {
  services.world.show(undefined);
  services.effects?.clear();
  services.page.show(screen);
  return { back };
}
