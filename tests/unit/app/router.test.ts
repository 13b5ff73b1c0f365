import { expect, test, vi } from 'vitest';
import { Router } from '../../../src/app/router.ts';
import { Clock } from '../../../src/engine/clock.ts';
import { ENGLISH_FIRST } from '../../../src/ui/words/english-first.ts';

function rig(table = {}) {
  const page = { set: vi.fn(), refuse: vi.fn(), alert: vi.fn() };
  const loop = { start: vi.fn() };
  const services = {
    page,
    words: ENGLISH_FIRST,
    clock: new Clock(),
    world: { show: vi.fn() },
    sound: { tone: vi.fn(), play: vi.fn() },
    effects: { clear: vi.fn() },
  };
  const router = new Router(services, loop);
  const seen = [];
  router.add({ menu: () => () => ({}), birds: () => () => ({}), ...table });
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

test('a scene that is not in the table yet is loaded, but a later request wins', async () => {
  const { router, seen, go } = rig();
  router.loadMore = async () => router.add({ daily: async () => () => ({}) });
  await go('daily');
  await Promise.all([go('daily'), go('birds')]);
  expect(seen).toEqual(['daily', 'birds']);
});

test('a scene that cannot be loaded leaves the present one, or the menu if there is none', async () => {
  const { seen, go } = rig({ daily: async () => undefined });
  expect(await go('daily')).toBe(false);
  await go('birds');
  await go('daily');
  expect(seen).toEqual(['menu', 'birds']);
});

const fail = () => {
  throw new Error('broken');
};

test.each([
  ['is entered', () => fail],
  ['is prepared', fail],
])('a scene that throws as it %s leaves the menu and a message', async (_, daily) => {
  vi.spyOn(console, 'error').mockReturnValue();
  const { router, page, go } = rig({ daily });
  await go('birds');
  await go('daily');
  expect([router.stayingOn, !!router.active]).toEqual(['menu', true]);
  expect(page.alert).toHaveBeenCalledExactlyOnceWith('That screen could not be opened.');
});

test('a refresh does not overtake a scene that is loading', async () => {
  const { router, seen, go } = rig({
    menu: () => () => ({ refresh: () => router.reenter() }),
    daily: async () => () => ({}),
  });
  await go('menu');
  const going = go('daily');
  router.refresh();
  await going;
  expect(seen).toEqual(['menu', 'daily']);
});

test('a route that was given up while it loaded leads nowhere', async () => {
  const { router, seen, go } = rig();
  router.loadMore = async () => router.add({ day: () => router.go('menu', {}).then(() => undefined) });
  await Promise.all([router.go('day', {}), go('birds')]);
  router.runFrame(0);
  expect(seen).toEqual(['birds']);
});
