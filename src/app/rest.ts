/** The last of the game's three parts: the save, the stages' rules, sound, effects, the guards on input, and every other scene. */

import { watchInstalling } from '../platform/install.ts';
import { addMoreArt } from '../render/more-art.ts';
import { dressFlight } from '../scenes/flight/hud.ts';
import { dressMenu } from '../scenes/menu/menu-details.ts';
import type { Services, Stages } from '../scenes/services.ts';
import { startSharing } from '../scenes/share/share-payload.ts';
import { addEffects, loadSound } from './effects.ts';
import { addInputHandlers } from './input/handlers.ts';
import type { Handler } from './input/input.ts';
import { keepPlace, watchDate } from './refreshing.ts';
import styles from './rest.css?inline';
import { keepSave } from './saving.ts';
import { restOfScenes } from './scene-table.ts';
import { type ReadyScenery, sceneryLoader } from './scenery.ts';
import type { Shell } from './shell.ts';
import { addStages } from './stages.ts';
import { addStyles } from './styles.ts';
import { updateOnMenu } from './updating.ts';

const WARM_UP_AFTER_MS = 100;

export interface Rest {
  /** Resolves once the save is read, and the language that it asks for has come. */
  saveRead: Promise<unknown>;
  readyScenery: ReadyScenery;
  stages: Stages;
}

function offerInstalling({ services, loop, installOffer }: Shell<Services>): void {
  const explainByHand = (): unknown => services.page.alert(services.words.installByHand);
  watchInstalling(installOffer, explainByHand, (install) => {
    services.install = install;
    loop.start();
  });
}

export async function addTheRest(
  shell: Shell<Services>,
  gestures: Handler,
  wordsReady: () => Promise<unknown>,
): Promise<Rest> {
  const { services, router, loop } = shell;
  const keeper = keepSave(shell);
  const saveRead = keeper.refresh().then(wordsReady);
  addStyles(styles);
  loadSound(shell);
  await addMoreArt(services.world.sheet);
  addEffects(shell);
  const readyScenery = sceneryLoader(shell);
  Object.assign(services, {
    dressMenu: (menu) => dressMenu(services, menu),
    dressFlight: (flight) => dressFlight(services, flight),
    share: (args) => startSharing(services, args),
  } satisfies Partial<Services>);
  router.add(restOfScenes(shell, readyScenery));
  addInputHandlers(shell, gestures, watchDate(shell));
  keepPlace(shell);
  offerInstalling(shell);
  updateOnMenu(shell, keeper);
  loop.start();
  // Once a screen is up, rather than in the frame that shows the first results.
  setTimeout(() => {
    if (router.active?.stance?.() !== 'flying') services.words.warmUp();
  }, WARM_UP_AFTER_MS);
  return { saveRead, readyScenery, stages: addStages(shell) };
}
