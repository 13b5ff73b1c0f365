/** The third part of the app: the whole save, sound, effects, the guards on input, and updates. */

import { missionsDone } from '../game/missions/missions.ts';
import { hasAudio } from '../platform/browser.ts';
import { watchInstalling } from '../platform/install.ts';
import { BIRD_STYLE } from '../render/effects/acting.ts';
import { createHud } from '../scenes/flight/hud.ts';
import { menuDetails } from '../scenes/menu/menu-details.ts';
import { enter as enterResults } from '../scenes/results/game-over.ts';
import { createEffects } from './effects.ts';
import styles from './extras.css?inline';
import { createInputHandlers } from './input/handlers.ts';
import { keepPlace, watchDate } from './refreshing.ts';
import { keepSave } from './saving.ts';
import type { Extras, Screens, Shell } from './shell.ts';
import { addStyles } from './styles.ts';
import { updateOnMenu } from './updating.ts';

const WARM_UP_AFTER_MS = 100;

export function startExtras(shell: Shell, { services, address, languageReady }: Screens): Extras {
  const {
    services: { store, page },
    router,
    loop,
    loader,
    installOffer,
  } = shell;
  const keeper = keepSave(shell, services);
  const sound = loader.lazy(async () =>
    (await import('../platform/sound.ts')).createSound(() => store.settings),
  );
  const countMissions = (): void => page.set('missions', missionsDone(store.save));
  let install: (() => void) | undefined;

  addStyles(styles);
  if (hasAudio()) sound.load();
  keepPlace(shell);
  store.watch(countMissions);
  countMissions();
  updateOnMenu(shell, keeper);
  watchInstalling(
    installOffer,
    () => page.alert(services().words.installByHand),
    (offer) => {
      install = offer;
      loop.start();
    },
  );
  // The first format of each kind is slow to make, and would stall the frame that shows the first results.
  setTimeout(() => {
    const { format } = services().words;
    if (router.active?.stance?.() !== 'flying') format.list([format.number(0)]);
  }, WARM_UP_AFTER_MS);
  if (router.route?.name === 'menu') router.refresh();
  loop.start();

  return {
    saveRead: keeper.refresh().then(languageReady),
    sound,
    enterResults,
    effects: createEffects(shell, services),
    birdStyle: BIRD_STYLE,
    inputHandlers: createInputHandlers(shell, services, address.handler, watchDate(shell)),
    menuDetails: (contest, best) => menuDetails(services(), contest, best, () => install),
    createHud: (setting) => createHud(services(), setting),
  };
}
