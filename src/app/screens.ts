/** The second part of the app. A visit with a fragment fetches it beside the page itself. */

import { termsOf } from '../game/attempts/table.ts';
import { loadAllContent } from '../game/content/index.ts';
import type { Lazy } from '../platform/asset-loader.ts';
import { keyboardLayout, screenWaker } from '../platform/device.ts';
import { addMoreArt } from '../render/more-art.ts';
import type { Services } from '../scenes/services.ts';
import { keyLabel } from '../ui/key-label.ts';
import { answerAddress } from './address.ts';
import { createCourseParts } from './course-parts.ts';
import { followLanguage } from './language.ts';
import { createRoutes } from './routes.ts';
import styles from './screens.css?inline';
import type { Extras, Screens, Shell } from './shell.ts';
import { addStyles } from './styles.ts';

export function startScreens(shell: Shell): Screens {
  const { services: base, router, loop, loader } = shell;
  const language = followLanguage(shell);
  const keepAwake = screenWaker();
  let menu = router.route?.name === 'menu' ? router.route.args : {};
  let keyboard = {};

  const services = (): Services => ({
    ...base,
    get words() {
      return language.words();
    },
    backToMenu: () => base.go('menu', menu),
    keyLabel: (code) => keyLabel(language.words(), code, base.store.settings.keys, keyboard),
    keepAwake,
    requestFrame: () => loop.start(),
    framesPerSecond: () => loop.framesPerSecond,
  });
  const extras: Lazy<Extras> = loader.lazy(async () => {
    // The save may hold any course, so all the content comes with it.
    const [{ startExtras }] = await Promise.all([
      import('./extras.ts'),
      addMoreArt(base.world.sheet),
      loadAllContent(),
    ]);
    return startExtras(shell, screens);
  });
  const parts = createCourseParts(loader, base.world);
  const { lands } = parts;
  const open = createRoutes(shell, services, extras, parts);
  const address = answerAddress(shell, services, parts);
  const screens: Screens = { services, open, termsOf, languageReady: language.ready, address, lands, extras };

  addStyles(styles);
  keyboardLayout().then((layout) => (keyboard = layout));
  router.watch((route) => {
    if (route.name === 'menu') menu = route.args;
  });
  return screens;
}
