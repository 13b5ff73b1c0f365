/** What a course downloads before it is flown: its content, the code that draws lands, and its art. */

import { NotLoaded } from '../game/content/content.ts';
import { EDITIONS } from '../game/content/index.ts';
import type { AssetLoader, Lazy } from '../platform/asset-loader.ts';
import type { Sheet } from '../render/art.ts';
import type { Lands } from '../render/lands/lands.ts';
import { ALL_ART, addSceneryArt, type SceneryName } from '../render/lands/scenery-art.ts';
import type { World } from '../render/world.ts';

export interface CourseParts {
  lands: Lazy<Lands>;
  art(names: SceneryName[]): Lazy<unknown>[];
  /** The content that a `NotLoaded` names. It also starts the downloads that must follow. Any other error is thrown on. */
  contentFor(error: unknown): Lazy<unknown>;
}

export function createCourseParts(loader: AssetLoader, world: World): CourseParts {
  const sheets = new Map<SceneryName, Lazy<Sheet>>();
  const lands = loader.lazy(async () => {
    const [{ createLands }] = await Promise.all([
      import('../render/lands/lands.ts'),
      addSceneryArt(world.sheet, 'pieces'),
    ]);
    return createLands(world);
  });

  function art(names: SceneryName[]): Lazy<unknown>[] {
    return names.flatMap((name) => {
      const sheet = sheets.get(name) ?? loader.lazy(() => addSceneryArt(world.sheet, name));
      sheets.set(name, sheet);
      return [lands, sheet];
    });
  }

  function contentFor(error: unknown): Lazy<unknown> {
    if (!(error instanceof NotLoaded)) throw error;
    // The course is not known yet, but what it is sure to need can keep the line busy. For a Migration, that is all the art.
    for (const part of error.content === EDITIONS ? art(ALL_ART) : [lands]) part.load();
    return loader.lazy(() => error.content.load());
  }

  return { lands, art, contentFor };
}
