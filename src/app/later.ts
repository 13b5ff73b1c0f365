/**
 * The second of the game's three parts: the words, and all that a plain link or the Daily's screen needs.
 * A visit with a fragment fetches it beside the page itself. It goes on to load `rest.ts`.
 */

import { keyboardLayout, screenWaker } from '../platform/device.ts';
import { castGhosts } from '../scenes/flight/ghosts.ts';
import type { Services } from '../scenes/services.ts';
import { keyLabel } from '../ui/key-label.ts';
import { answerAddress } from './address.ts';
import { followLanguage } from './language.ts';
import styles from './later.css?inline';
import { laterScenes } from './later-scenes.ts';
import type { Rest } from './rest.ts';
import type { Shell } from './shell.ts';
import { addStyles } from './styles.ts';

export interface Later {
  /** Nothing, if it could not be loaded. */
  rest: Promise<Rest | undefined>;
  /** Resolves once the scene that the address leads to has loaded, or is known to have to wait. */
  followAddress(): Promise<void>;
}

/** `followLanguage` fills in the words. */
function addServices({ services, router, loop }: Shell, whenWhole: () => Later['rest']): Services {
  const whole = services as Services;
  let menu = router.route?.name === 'menu' ? router.route.args : {};
  let layout = {};
  router.watch((route) => {
    if (route.name === 'menu') menu = route.args;
  });
  keyboardLayout().then((found) => (layout = found));
  return Object.assign(whole, {
    castGhosts: (lineUp) => castGhosts(whole.words, lineUp),
    share: (args) => whenWhole().then((rest) => rest && whole.share(args)),
    async loadStages() {
      // A stage will need the lands too, so they come beside the rest. The build leaves their address in the page.
      document.getElementById('lands')?.setAttribute('rel', 'modulepreload');
      return (await whenWhole())?.stages;
    },
    backToMenu: () => services.go('menu', menu),
    keyLabel: (code) => keyLabel(whole.words, code, services.store.settings.keys, layout),
    keepAwake: screenWaker(),
    framesPerSecond: () => loop.framesPerSecond,
  } satisfies Partial<Services>);
}

export function addLater(first: Shell): Later {
  const shell = { ...first, services: addServices(first, () => rest) };
  const wordsReady = followLanguage(shell);
  const address = answerAddress(shell);
  const rest: Later['rest'] = shell.loader.load(
    import('./rest.ts').then(({ addTheRest }) => addTheRest(shell, address.handler, wordsReady)),
  );
  addStyles(styles);
  shell.router.add(laterScenes(shell, rest));
  return { rest, followAddress: address.follow };
}
