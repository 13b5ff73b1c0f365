import { expect, test, vi } from 'vitest';
import { SceneManager } from '../../../src/engine/scene-manager.ts';

function rig(more = {}) {
  const log = [];
  const scene = (name) => () => (args, scope) => {
    log.push(`enter ${name}`);
    args?.(scope);
    return {
      update: () => more.onUpdate?.(),
      draw: () => log.push(`draw ${name}`),
      exit: () => log.push(`exit ${name}`),
    };
  };
  const scenes = new SceneManager();
  scenes.add({ a: scene('a'), b: scene('b') });
  scenes.go('a', more.onEnter, 'cut');
  scenes.runFrame(0);
  return { scenes, log, scene };
}

test('a swap never happens in the middle of a frame', () => {
  const hooks = {};
  const { scenes, log } = rig(hooks);
  hooks.onUpdate = () => !scenes.go('b', undefined, 'cut');
  scenes.runFrame(0);
  hooks.onUpdate = undefined;
  scenes.runFrame(0);
  expect(log).toEqual(['enter a', 'draw a', 'draw a', 'exit a', 'enter b', 'draw b']);
});

test('a cover eases shut, swaps and opens; the leaving scene takes no input', () => {
  const { scenes } = rig();
  scenes.go('b', undefined, 'cover');
  scenes.runFrame(0.07);
  expect([scenes.name, scenes.cover, scenes.active]).toEqual(['a', 0.25, undefined]);
  scenes.runFrame(0.07);
  expect([scenes.name, scenes.cover, !!scenes.active]).toEqual(['b', 1, true]);
  expect([scenes.runFrame(1), scenes.cover]).toEqual([false, 0]);
});

test('timers and tweens end with their scene', () => {
  const late = vi.fn();
  const { scenes } = rig({
    onEnter: ({ timers, tween }) => [timers.after(1, late), tween().wait(1).call(late)],
  });
  scenes.go('b', undefined, 'cut');
  scenes.runFrame(2);
  expect(late).not.toHaveBeenCalled();
});

test('a scene may be asked for before it is added, but a later request wins', async () => {
  const { scenes, scene } = rig();
  const early = scenes.go('c', undefined, 'cut');
  scenes.add({ c: scene('c'), slow: async () => scene('slow')() });
  await early;
  scenes.runFrame(0);
  expect(scenes.name).toBe('c');
  await Promise.all([scenes.go('slow', undefined, 'cut'), scenes.go('b', undefined, 'cut')]);
  scenes.runFrame(0);
  expect(scenes.name).toBe('b');
});

test('an entry prepares its scene when asked, ahead of the frame that enters it', () => {
  const { scenes, log } = rig();
  log.length = 0;
  scenes.add({
    c(args) {
      log.push(`prepare ${args}`);
      return () => ({ draw: () => log.push('draw c') });
    },
  });
  scenes.go('c', 'early', 'cut');
  expect(log).toEqual(['prepare early']);
  scenes.runFrame(0);
  expect(log).toEqual(['prepare early', 'exit a', 'draw c']);
});
