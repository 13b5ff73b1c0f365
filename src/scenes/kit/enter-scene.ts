import type { SceneMaker } from '../../engine/scene-manager.ts';
import type { EnterWith, GameScene, Services } from './services.ts';

/** Every scene starts from the same clean slate, so none has to tidy up for the next. */
export function makerOf<Args>(services: Services, enter: EnterWith<Args>): SceneMaker<Args, GameScene> {
  return (args, scope) => {
    const { clock, page, world } = services;
    clock.resetPace();
    page.set('phase', undefined);
    world.score = undefined;
    world.pan = 0;
    services.sound?.tone(undefined);
    return enter(services, args, scope);
  };
}
