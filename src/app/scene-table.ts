import { prepare as prepareResults } from '../scenes/results/game-over.ts';
import type { Routes } from '../scenes/routes.ts';
import type { Enter, Services } from '../scenes/services.ts';
import type { Maker, SceneTable } from './router.ts';
import type { ReadyScenery } from './scenery.ts';
import type { Shell } from './shell.ts';

/** Every scene but the menu and those in `later-scenes.ts`. */
export function restOfScenes({ services, loader }: Shell<Services>, readyScenery: ReadyScenery): SceneTable {
  const onDemand =
    <Name extends keyof Routes>(load: () => Promise<Enter<Name>>, readyPicture?: ReadyScenery) =>
    async (args: Routes[Name]): Promise<Maker | undefined> => {
      const [enter, hasPicture = true] = await Promise.all([loader.load(load()), readyPicture?.()]);
      return enter && hasPicture ? (scope) => enter(services, args, scope) : undefined;
    };
  const side = (): Promise<typeof import('./side-screens.ts')> => import('./side-screens.ts');
  return {
    'game-over': (args) => prepareResults(services, args),
    share: onDemand<'share'>(async () => (await side()).share),
    workshop: onDemand<'workshop'>(
      async () => (await import('../scenes/workshop/workshop.ts')).enter,
      readyScenery,
    ),
    playground: onDemand<'playground'>(
      async () => (await import('../scenes/playground/playground.ts')).enter,
    ),
    journey: onDemand<'journey'>(async () => (await side()).journey, readyScenery),
    finale: onDemand<'finale'>(async () => (await side()).finale, readyScenery),
    replay: onDemand<'replay'>(async () => (await side()).replay),
    standings: onDemand<'standings'>(async () => (await side()).standings),
    flocks: onDemand<'flocks'>(async () => (await side()).flocks),
    party: onDemand<'party'>(async () => (await side()).party),
    'party-round': onDemand<'party-round'>(async () => (await side()).partyRound),
    birds: onDemand<'birds'>(async () => (await side()).birds),
    records: onDemand<'records'>(async () => (await side()).records),
    settings: onDemand<'settings'>(async () => (await side()).settings),
    lesson: onDemand<'lesson'>(async () => (await side()).lesson),
  };
}
