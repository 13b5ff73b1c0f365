import type { SceneMaker } from './engine/scene-manager.ts';
import { addMoreArt } from './render/more-art.ts';
import { prepare as prepareResults } from './scenes/game-over.ts';
import { makerOf } from './scenes/kit/enter-scene.ts';
import { addExtras } from './scenes/kit/extras.ts';
import type { EnterWith, GameScene, Services } from './scenes/kit/services.ts';
import { addLaterStyles } from './ui/later-styles.ts';

/** The second half of `main.ts`: everything that the first flap can do without. */
export async function addTheRest(services: Services, isReturning: boolean): Promise<void> {
  const onDemand =
    <Args>(load: () => Promise<{ enter: EnterWith<Args> }>) =>
    async (): Promise<SceneMaker<Args, GameScene>> =>
      makerOf(services, (await services.loader.loadCode('that screen', load)).enter);

  addLaterStyles();
  await addMoreArt(services.world.sheet);
  services.scenes.add({
    'game-over': ({ result }) => makerOf(services, prepareResults(services, result)),
    replay: onDemand(() => import('./scenes/replay.ts')),
    coach: onDemand(() => import('./scenes/coach.ts')),
    share: onDemand(() => import('./scenes/share.ts')),
    flock: onDemand(() => import('./scenes/flock.ts')),
    flocks: onDemand(() => import('./scenes/flocks.ts')),
    daily: onDemand(() => import('./scenes/daily.ts')),
    party: onDemand(() => import('./scenes/party.ts')),
    'party-round': onDemand(() => import('./scenes/party-round.ts')),
    birds: onDemand(() => import('./scenes/birds.ts')),
    records: onDemand(() => import('./scenes/records.ts')),
    settings: onDemand(() => import('./scenes/settings.ts')),
    lesson: onDemand(() => import('./scenes/lesson.ts')),
    playground: onDemand(() => import('./scenes/playground.ts')),
  });
  await addExtras(services, isReturning);
}
