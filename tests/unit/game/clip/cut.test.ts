import { expect, test } from 'vitest';
import { closenessAt, cutFor, FRAMES_PER_SECOND, paceAt } from '../../../../src/game/clip/cut.ts';
import { stageCourse } from '../../../../src/game/modes/journey.ts';
import { secondsTo } from '../../../../src/game/rules/timing.ts';
import { parseStage } from '../../../../src/game/stages/text.ts';
import { courseNamed } from '../../../support/runs.ts';

const slowed = stageCourse(parseStage(`town\n220 160 hourglass gates=8 speed=40${'\n220 160'.repeat(8)}`));
const highlights = [courseNamed('cut'), slowed].flatMap((course) =>
  ['knockout', 'overtake', 'crash'].flatMap((kind) =>
    [90, 300, 1100].map((tick) => ({ kind, run: { course, tick } })),
  ),
);

test('every clip lasts six to ten seconds, and leaves two for the dare', () => {
  expect(secondsTo(slowed, 1100)).toBeGreaterThan(10);
  for (const { seconds, dareAt, firstTick } of highlights.map(cutFor)) {
    expect(firstTick).toBeGreaterThanOrEqual(0);
    expect(seconds).toBeGreaterThanOrEqual(6);
    expect(seconds).toBeLessThanOrEqual(10);
    expect(seconds - dareAt).toBeGreaterThan(2);
  }
});

test('it starts at full speed, and the highlight comes when it is slowest and closest', () => {
  for (const highlight of highlights) {
    const { course, tick } = highlight.run;
    const cut = cutFor(highlight);
    let now = 0;
    for (let flown = secondsTo(course, cut.firstTick); flown < secondsTo(course, tick); ) {
      now += 1 / FRAMES_PER_SECOND;
      flown += paceAt(cut, now) / FRAMES_PER_SECOND;
    }
    expect([paceAt(cut, 0), closenessAt(cut, 0), paceAt(cut, cut.dareAt)]).toEqual([1, 0, 1]);
    expect(paceAt(cut, now)).toBeCloseTo(0.2);
    expect(closenessAt(cut, now)).toBeCloseTo(1);
  }
});
