import { expect, test } from 'vitest';
import { createRandom } from '../../../../src/engine/random.ts';
import { joinFlock, scoreBird } from '../../../../src/game/flock/flock.ts';
import { nameOrder, ownTag, takeIdentity } from '../../../../src/game/flock/identity.ts';
import { mergeIn } from '../../../../src/game/save/merge.ts';
import { chooseSettings, EMPTY_SAVE, settingsOf } from '../../../../src/game/save/save.ts';
import { birdOn, changed, courseNamed } from '../../../support/runs.ts';

const identified = (save, name, seed) => changed(save, takeIdentity(save, name, createRandom(seed)));
const stranger = identified(EMPTY_SAVE, 'Sly Emu', 1);

test('an identity is given once, and then kept', () => {
  expect([Object.keys(stranger.tags).length, settingsOf(stranger).name]).toEqual([1, 'Sly Emu']);
  expect(identified(stranger, 'Bold Wren', 2)).toEqual(stranger);
});

test('a typed name beats an invented one, whichever save is merged into which', () => {
  const maria = changed(EMPTY_SAVE, chooseSettings({ name: 'Maria' }, Date.parse('2020-01-01')));
  expect(settingsOf(changed(stranger, mergeIn(maria))).name).toBe('Maria');
  expect(settingsOf(changed(maria, mergeIn(stranger))).name).toBe('Maria');
});

test('an import does not change the tag by which a flock knows the player', () => {
  const course = courseNamed('known');
  const shared = joinFlock(course, [scoreBird(course, birdOn(course, 2, { tag: 900 }))], 1);
  const save = changed({ ...EMPTY_SAVE, tags: { 900: true } }, shared, mergeIn({ tags: { 5: true } }));
  expect([ownTag(save, course), ownTag(save, courseNamed('new'))]).toEqual([900, 5]);
});

test('an invented name has no date, so any typed one wins over it', () => {
  const { choices } = changed(EMPTY_SAVE, takeIdentity(EMPTY_SAVE, 'Sly Emu', Math.random));
  expect(choices.name).toEqual({ value: 'Sly Emu', at: 0 });
});

test('a link orders a player’s names, above any date in an older link, and tells no time of day', () => {
  const named = (save, name, date) => changed(save, chooseSettings({ name }, Date.parse(date)));
  const first = named(EMPTY_SAVE, 'Zoe', '2027-01-05');
  expect(nameOrder(first)).toBe(nameOrder(named(EMPTY_SAVE, 'Zoe', '2027-01-05T23:59Z')));
  const typedSlowly = ['A', 'An', 'Ann'].reduce((save, name) => named(save, name, '2027-01-04'), EMPTY_SAVE);
  expect(nameOrder(first)).toBeGreaterThan(nameOrder(typedSlowly));
  expect(nameOrder(named(first, 'Zoe', '2999-01-01'))).toBeLessThan(2 ** 42);
  expect(nameOrder(first)).toBeGreaterThan(Date.parse('2090-01-01'));
  expect([nameOrder(stranger), nameOrder(named(first, 'Cleo', '2020-01-01')) - nameOrder(first)]).toEqual([
    0, 1,
  ]);
});
