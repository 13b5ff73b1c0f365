import { expect, test } from 'vitest';
import { createRandom } from '../../../src/engine/random.ts';
import { joinFlock, judge } from '../../../src/game/flock.ts';
import { ownTag, takeIdentity } from '../../../src/game/identity.ts';
import { mergeSaves } from '../../../src/game/save/merge.ts';
import { chooseSettings, EMPTY_SAVE } from '../../../src/game/save/save.ts';
import { birdOn, courseNamed } from '../../support/runs.ts';

const stranger = takeIdentity(createRandom(1))(EMPTY_SAVE);

test('an identity is given once, and then kept', () => {
  expect(stranger.tags).toHaveLength(1);
  expect(stranger.settings.name).toMatch(/^\w+ \w+$/);
  expect(takeIdentity(createRandom(2))(stranger)).toEqual(stranger);
});

test('a typed name beats an invented one, whichever save is imported into which', () => {
  const maria = chooseSettings({ name: 'Maria' }, Date.parse('2020-01-01'))(EMPTY_SAVE);
  expect(mergeSaves(stranger, maria).settings.name).toBe('Maria');
  expect(mergeSaves(maria, stranger).settings.name).toBe('Maria');
});

test('an import does not change the tag by which a flock knows the player', () => {
  const course = courseNamed('known');
  const shared = joinFlock(course, [judge(course, birdOn(course, 2, { tag: 900 }))], 1);
  const save = mergeSaves(shared({ ...EMPTY_SAVE, tags: [900] }), { tags: [5] });
  expect([ownTag(save, course), ownTag(save, courseNamed('new'))]).toEqual([900, 5]);
});
