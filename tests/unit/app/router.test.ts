import { expect, test, vi } from 'vitest';
import { Router } from '../../../src/app/router.ts';
import { Clock } from '../../../src/engine/clock.ts';

/** A part whose download succeeds or fails. */
function part(succeeds = true) {
  const lazy = { load: async () => Object.assign(lazy, { value: succeeds || undefined }).value };
  return lazy;
}

/** Each of `scenes` is a function that enters one. The Daily needs the part `needs`. */
function rig(scenes = {}, needs = part()) {
  const page = { set: vi.fn(), refuse: vi.fn(), announce: vi.fn(), alert: vi.fn() };
  const loop = { start: vi.fn() };
  const services = { page, clock: new Clock(), world: { show: vi.fn() }, sound() {}, effects() {} };
  const open = ({ name }) => (name === 'daily' && !needs.value ? [needs] : (scenes[name] ?? (() => ({}))));
  const router = new Router(services, loop, open, page.alert);
  const seen = [];
  router.watch(({ name }) => seen.push(name));
  const go = async (name) => {
    const loaded = await router.go(name, {});
    router.runFrame(0);
    return loaded;
  };
  return { router, page, loop, seen, go };
}

test('it wakes the loop, and tells its listeners once for each scene', async () => {
  const { router, loop, seen, go } = rig();
  await go('menu');
  router.runFrame(0);
  await go('birds');
  expect([seen, loop.start.mock.calls.length]).toEqual([['menu', 'birds'], 2]);
});

test('a scene waits for the parts that it needs, but a later request wins', async () => {
  const { seen, go } = rig();
  await Promise.all([go('daily'), go('birds')]);
  await go('daily');
  expect(seen).toEqual(['birds', 'daily']);
});

test('a scene that cannot be loaded leaves the present one, or the menu if there is none', async () => {
  const { seen, go } = rig({}, part(false));
  expect(await go('daily')).toBe(false);
  await go('birds');
  await go('daily');
  expect(seen).toEqual(['menu', 'birds']);
});

const fail = () => {
  throw new Error('broken');
};

test('a scene that throws as it is entered leaves the menu and a message', async () => {
  vi.spyOn(console, 'error').mockReturnValue();
  const { router, page, go } = rig({ daily: fail });
  await go('birds');
  await go('daily');
  expect([router.stayingOn, !!router.active]).toEqual(['menu', true]);
  expect(page.alert).toHaveBeenCalledOnce();
});

test('a refresh does not overtake a scene that is loading', async () => {
  const { router, seen, go } = rig({ menu: () => ({ refresh: () => router.reenter() }) });
  await go('menu');
  const going = go('daily');
  router.refresh();
  router.runFrame(0);
  await going;
  expect(seen).toEqual(['menu', 'daily']);
});

test('a refresh waits for a tap to end', async () => {
  const refresh = vi.fn();
  const { router, go } = rig({ menu: () => ({ refresh }) });
  await go('menu');
  router.refresh();
  expect([router.runFrame(0, true), refresh.mock.calls.length]).toEqual([true, 0]);
  router.runFrame(0);
  router.runFrame(0);
  expect(refresh).toHaveBeenCalledOnce();
});

test.each([
  ['has set off keeps that flight, and hears of any change to the save', true, ['play'], 1],
  ['has only paused goes on to it', false, ['play', 'daily'], 0],
])('once a scene has loaded, a player who %s', async (_, started, scenes, refreshes) => {
  const play = { race: { started: false }, stance: () => 'ready', refresh: vi.fn() };
  const { router, seen, go } = rig({ play: () => play });
  await go('play');
  const going = go('daily');
  Object.assign(play, { race: { started }, stance: () => (started ? 'flying' : undefined) });
  await going;
  expect([seen, router.stayingOn, play.refresh.mock.calls.length]).toEqual([
    scenes,
    scenes.at(-1),
    refreshes,
  ]);
});
