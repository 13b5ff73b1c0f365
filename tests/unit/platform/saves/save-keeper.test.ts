import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { clear, createStore, entries, set } from 'idb-keyval';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { yearsOfPlay } from '../../../../scripts/support/years-of-play.ts';
import { fixedChallenge } from '../../../../src/game/contests/fixed.ts';
import { flockOn, setRemoved } from '../../../../src/game/flock/flock.ts';
import { addToCount, EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { SaveStore } from '../../../../src/game/save/save-store.ts';
import { OWN_NOTE_KEY } from '../../../../src/platform/saves/early.ts';
import { SaveDatabase } from '../../../../src/platform/saves/save-database.ts';
import { SaveKeeper } from '../../../../src/platform/saves/save-keeper.ts';
import { courseNamed, fixture, flown, moment } from '../../../support/runs.ts';

const version1 = JSON.parse(fixture('save-v1.json')).save;
const frozenCourse = courseNamed('frozen');
const raw = () => createStore('keyval-store', 'keyval');
const storeVersion1 = (save) => set('flappy-flock', JSON.stringify(save), raw());

function tab() {
  const store = new SaveStore();
  const told = [];
  const keeper = new SaveKeeper(store, new SaveDatabase(), {
    trouble(trouble) {
      told.push(trouble);
      return () => told.push('over');
    },
    wrote() {},
    setAside: (reason) => told.push(reason),
  });
  const sync = (...changes) => {
    store.change(...changes);
    return keeper.refresh().then(() => store.save);
  };
  return { store, told, sync };
}

/** Lets the database answer between the steps of a faked clock. */
async function pass(ms) {
  for (let left = ms; left > 0; left -= 50) {
    await vi.advanceTimersByTimeAsync(50);
    for (let turn = 0; turn < 20; turn++) await new Promise(setImmediate);
  }
}

const failWith = (name) => () => {
  throw new DOMException('', name);
};

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
});
afterEach(() => {
  vi.clearAllTimers();
  vi.restoreAllMocks();
});

test('two tabs add up their counts, and neither overwrites the other', async () => {
  const [a, b] = [tab(), tab()];
  await Promise.all([a.sync(), b.sync()]);
  await a.sync(addToCount('grazes', 2), () => ({ bests: { x: 1 } }));
  await b.sync(addToCount('grazes', 3));
  for (const each of [a, b, tab()])
    expect(await each.sync()).toMatchObject({ counts: { grazes: 5 }, bests: { x: 1 } });
});

test('with ten years saved, a gate writes one record and reads none', async () => {
  await set('flappy-flock', yearsOfPlay(10), raw());
  const { store, sync } = tab();
  await sync();
  const [puts, reads] = ['put', 'getAll'].map((method) => vi.spyOn(IDBObjectStore.prototype, method));
  store.change(fixedChallenge(frozenCourse)(100, moment('2027-01-01')).keep(flown(frozenCourse, 20)));
  await pass(100);
  expect(puts.mock.calls.map(([, key]) => key)).toEqual([
    'flappy-flock 2 record courses classic@100:frozen',
    'flappy-flock 2 revision',
  ]);
  expect(reads).not.toHaveBeenCalled();
});

test('a tab on version 1 loses nothing, revives no removal, and finds its save untouched', async () => {
  await storeVersion1(version1);
  const { sync } = tab();
  const [ana] = flockOn(await sync(), frozenCourse);
  await sync(setRemoved(frozenCourse, [ana], true, 1), addToCount('grazes', 10));
  const played = structuredClone({ ...version1, grazes: version1.grazes + 3, bests: { 'classic@100': 31 } });
  played.courses['classic@100:frozen'].tries += 4;
  played.flocks['classic:frozen'].birds.push({ ...ana, tag: 77, name: 'Newcomer' });
  await storeVersion1(played);
  for (const save of [await sync(), await sync(), await tab().sync()]) {
    expect([save.counts.grazes, save.bests['classic@100'], save.courses['classic@100:frozen'].tries]).toEqual(
      [15, 31, 5],
    );
    expect(flockOn(save, frozenCourse).map(({ tag }) => tag)).toEqual([77, 26, 13]);
  }
  expect(Object.fromEntries(await entries(raw()))['flappy-flock']).toBe(JSON.stringify(played));
});

test('another page’s note is merged once, and this page’s own is not counted twice', async () => {
  const note = { ...EMPTY_SAVE, bests: { x: 12 }, counts: { grazes: 2 } };
  for (const key of ['flappy-flock 2 note 1', OWN_NOTE_KEY]) await set(key, note, raw());
  await tab().sync(addToCount('grazes', 2));
  expect(await tab().sync()).toMatchObject({ bests: { x: 12 }, counts: { grazes: 4 } });
});

test('a damaged record is set aside alone, and a later release’s record is left as it is', async () => {
  await tab().sync(() => ({ bests: { good: 1, bad: 'x' }, gems: { red: 1 } }));
  const { sync, told } = tab();
  expect([(await sync()).bests, told]).toEqual([{ good: 1 }, ['save-incomplete']]);
  expect(await entries(raw())).toEqual(
    expect.arrayContaining([
      [expect.stringMatching(/^flappy-flock damaged \d+ .* bests bad$/), 'x'],
      ['flappy-flock 2 record gems red', 1],
    ]),
  );
});

test('storage that is cleared under an open page is filled again', async () => {
  const { sync } = tab();
  await sync(addToCount('grazes', 2));
  await clear(raw());
  await sync();
  expect((await tab().sync()).counts).toEqual({ grazes: 2 });
});

test('a dropped connection is opened again, with no word to the player', async () => {
  const { sync, told } = tab();
  await sync();
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementationOnce(failWith('InvalidStateError'));
  const opens = vi.spyOn(indexedDB, 'open');
  await sync(addToCount('grazes', 2));
  await pass(200);
  expect([told, opens.mock.calls.length]).toEqual([[], 1]);
  expect((await tab().sync()).counts).toEqual({ grazes: 2 });
});

test('silent storage is reported as silent, and the report is taken back when it answers', async () => {
  await storeVersion1(version1);
  vi.spyOn(indexedDB, 'open').mockReturnValueOnce({});
  const { store, sync, told } = tab();
  sync(addToCount('grazes', 5));
  await pass(7900);
  expect([told, store.isKnown]).toEqual([[], false]);
  await pass(400);
  expect([told, store.save.counts.grazes]).toEqual([['unanswered', 'over'], 7]);
});

test('a full disk still shows the save, and what was played is written once there is room', async () => {
  await storeVersion1(version1);
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(failWith('QuotaExceededError'));
  const { store, sync, told } = tab();
  for (let i = 0; i < 20; i++) await sync(addToCount('grazes', 1));
  expect([told, store.save.bests['classic@100'], store.unwritten.length]).toEqual([['full'], 23, 1]);
  put.mockRestore();
  await sync();
  expect([told, (await tab().sync()).counts.grazes]).toEqual([['full', 'over'], 22]);
});
