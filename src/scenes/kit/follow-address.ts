import { fixedContest } from '../../game/contests/fixed.ts';
import { createCourse } from '../../game/course.ts';
import { classic } from '../../game/modes/classic.ts';
import { modeById } from '../../game/modes/index.ts';
import { readAddress } from '../../platform/address.ts';
import { goToMenu, startMode } from './navigation.ts';
import { openLink } from './open-link.ts';
import type { Services } from './services.ts';

/** Goes wherever the address leads. The menu is what remains if that is nowhere, or a link is bad. */
export function followAddress(services: Services): void {
  const { scenes, store, go } = services;
  const { course, mode: modeId = '', link } = readAddress(location.hash);
  const mode = modeById(modeId);
  if (course) go('menu', { fixed: fixedContest(createCourse(classic, course), store.save.settings.speed) });
  else if (mode) startMode(services, mode);
  else if (link) openLink(services, link).then((opened) => opened || scenes.name || go('menu', {}));
  else if (!scenes.name || scenes.name === 'menu') go('menu', {});
}

/** From a side screen: a menu that was opened on a course is still on it, with any new settings. */
export function returnToMenu(services: Services): void {
  if (readAddress(location.hash).course) followAddress(services);
  else goToMenu(services);
}
