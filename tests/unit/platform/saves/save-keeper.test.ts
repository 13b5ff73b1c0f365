import { keepFlight } from '../../../../src/game/attempts/fixed.ts';
import { openSave } from '../../../../src/game/save/migrations.ts';
import { rowsOf } from '../../../../src/game/save/rows.ts';
import { leaveNote } from '../../../../src/platform/saves/notes.ts';
import { readFirstRecords } from '../../../../src/platform/saves/storage.ts';
import { contestFor, resultAfter, storeOf } from '../../../support/runs.ts';
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { clear, createStore, entries, set } from 'idb-keyval';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { yearsOfPlay } from '../../../../scripts/support/years-of-play.ts';
import { flockOn, setRemoved } from '../../../../src/game/flock/flock.ts';
import { addToCount, EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { SaveStore } from '../../../../src/game/save/save-store.ts';
import { SaveDatabase } from '../../../../src/platform/saves/save-database.ts';
import { SaveKeeper } from '../../../../src/platform/saves/save-keeper.ts';
import { courseNamed, fixture } from '../../../support/runs.ts';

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
  globalThis.localStorage = Object.create({
    setItem: (key, text) => Object.assign(localStorage, { [key]: text }),
    removeItem: (key) => delete localStorage[key],
  });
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
  store.change(keepFlight(resultAfter(EMPTY_SAVE, contestFor(frozenCourse), 20)));
  await pass(100);
  expect(puts.mock.calls.map(([, key]) => key)).toEqual([
    'flappy-flock 2 record courses classic@100:frozen',
    'flappy-flock 2 revision',
  ]);
  expect(reads).not.toHaveBeenCalled();
});

test('a version 1 save is moved whole, and revives no removal if it is found again', async () => {
  await storeVersion1(version1);
  const { sync } = tab();
  expect(await sync()).toEqual(openSave(version1));
  const [ana] = flockOn(await sync(), frozenCourse);
  await sync(setRemoved(frozenCourse, [ana], true, 1), addToCount('grazes', 10));
  await storeVersion1(version1);
  const save = await tab().sync();
  expect([save.counts.grazes, flockOn(save, frozenCourse).map(({ tag }) => tag)]).toEqual([12, [26, 13]]);
  expect(Object.fromEntries(await entries(raw()))['flappy-flock']).toBeUndefined();
});

test('a note that an earlier release left is merged once, and adds its count', async () => {
  await tab().sync(addToCount('grazes', 5));
  await set('flappy-flock 2 note 1', { ...EMPTY_SAVE, bests: { x: 12 }, counts: { grazes: 2 } }, raw());
  await tab().sync();
  expect(await tab().sync()).toMatchObject({ bests: { x: 12 }, counts: { grazes: 7 } });
});

test('a closed page’s note is merged and removed, and this page’s own is left to it', async () => {
  const closed = storeOf();
  closed.change(() => ({ bests: { own: 1 } }));
  leaveNote(closed);
  localStorage.setItem('flappy-flock 2 note 1', JSON.stringify({ bests: { x: 12 } }));
  expect((await tab().sync()).bests).toEqual({ x: 12 });
  leaveNote(storeOf());
  expect([Object.keys(localStorage), (await tab().sync()).bests]).toEqual([[], { x: 12 }]);
});

test('the first screen reads only settings, bests and counts, and leaves out any that are damaged', async () => {
  expect(await readFirstRecords()).toEqual({ records: EMPTY_SAVE });
  const choices = { speed: { value: 70, at: 1 } };
  const records = {
    choices: { ...choices, keys: { value: null }, look: null },
    bests: { x: 1, y: 'z' },
    feathers: { a: 1 },
  };
  for (const [table, key, record] of rowsOf(records))
    await set(`flappy-flock 2 record ${table} ${key}`, record, raw());
  expect((await readFirstRecords()).records).toEqual({ ...EMPTY_SAVE, choices, bests: { x: 1 } });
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
