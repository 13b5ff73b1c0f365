import { expect, test } from 'vitest';
import { flyerAtStart } from '../../../../src/game/flight/flyer.ts';
import { judge } from '../../../../src/game/flight/judge.ts';
import { Race } from '../../../../src/game/flight/race.ts';
import { Replay } from '../../../../src/game/flight/replay.ts';
import { journeyCourse } from '../../../../src/game/modes/journey.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { CRASHED } from '../../../../src/game/rules/bird-state.ts';
import { courseNamed, flyerOn } from '../../../support/runs.ts';

function replayOf(course, ...flyers) {
  flyers[0].seek(Infinity);
  const replay = new Replay(
    new Race(
      course,
      flyers.map((flyer, i) => ({ flyer, friend: i && {} })),
    ),
  );
  replay.seek(0);
  while (replay.prepare());
  return replay;
}

test('a stage’s replay shows every crash in turn, and can be scrubbed back into one', () => {
  const course = journeyCourse(1);
  const inputs = solve(course, course.gates).filter((tick) => tick < 900);
  for (let restarts = 0; restarts < 2; restarts++) inputs.push(judge(course, inputs).ticks);
  const replay = replayOf(course, flyerOn(course, inputs));
  const crashes = [];
  for (let frame = 0; replay.position < replay.length; frame++) {
    replay.race.start(frame / 60);
    replay.race.advanceTo((frame + 1) / 60, (_, events) => events & CRASHED && crashes.push(replay.position));
    if (replay.isBetweenTakes) replay.seek(replay.position);
  }
  expect(crashes).toHaveLength(3);
  const endings = [10, -10].map((after) => {
    replay.seek(crashes[0] + after);
    return replay.leader.run.ending;
  });
  expect(endings).toEqual([CRASHED, 0]);
});

test('a replay goes on with a friend who flew further', () => {
  const course = courseNamed('replay');
  const replay = replayOf(course, ...[2, 9].map((gates) => flyerAtStart(course, solve(course, gates))));
  replay.seek(replay.length);
  expect([replay.leader.run.score, replay.race.racers[0].flyer.run.score]).toEqual([9, 2]);
});
