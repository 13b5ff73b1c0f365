import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../../../../src/engine/random.ts';
import { fixedContest } from '../../../../src/game/contests/fixed.ts';
import { freshContest } from '../../../../src/game/contests/fresh.ts';
import { classic } from '../../../../src/game/modes/classic.ts';
import { daily } from '../../../../src/game/modes/daily.ts';
import { rush } from '../../../../src/game/modes/rush.ts';
import { mergeSaves } from '../../../../src/game/save/merge.ts';
import { chooseSettings, EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { checkSave } from '../../../../src/game/save/schema.ts';
import { afterRun, courseNamed } from '../../../support/runs.ts';

const contests = [
  freshContest(classic, 100, createRandom(1)),
  freshContest(rush, 60, createRandom(2)),
  fixedContest(courseNamed('2027-01-01', daily), 100),
];
const saves = fc
  .array(fc.tuple(fc.constantFrom(...contests), fc.nat(6), fc.nat(99)), { maxLength: 6 })
  .map((runs) =>
    runs.reduce(
      (save, [contest, gates, at]) => chooseSettings({ look: gates }, at)(afterRun(save, contest, gates)),
      EMPTY_SAVE,
    ),
  );

test('a merge lowers no record, and merging again changes nothing', () => {
  fc.assert(
    fc.property(saves, saves, (ours, theirs) => {
      const merged = mergeSaves(ours, theirs);
      for (const contest of contests)
        expect(contest.best(merged)).toBe(Math.max(contest.best(ours), contest.best(theirs)));
      expect(Object.keys(merged.days)).toEqual(Object.keys({ ...ours.days, ...theirs.days }));
      expect(mergeSaves(merged, theirs)).toEqual(merged);
      expect(checkSave(merged)).toEqual(merged);
    }),
  );
});

test('each setting keeps its latest choice, even after the clock goes back', () => {
  const ours = chooseSettings({ name: 'Ana', muted: true }, 500)(EMPTY_SAVE);
  const theirs = chooseSettings({ name: 'Bo' }, 1)(ours);
  expect(mergeSaves(ours, theirs).settings).toMatchObject({ name: 'Bo', muted: true });
  expect(mergeSaves(theirs, ours).settings.name).toBe('Bo');
});
