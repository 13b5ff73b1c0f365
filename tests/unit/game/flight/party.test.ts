import { expect, test } from 'vitest';
import { roundWinner } from '../../../../src/game/flight/party.ts';
import { CRASHED } from '../../../../src/game/rules/bird-state.ts';

const flying = { ending: 0, tick: 100 };
const fell = (tick) => ({ ending: CRASHED, tick });

test.each([
  ['undecided while two fly', [flying, fell(5), flying], undefined],
  ['the last one flying', [fell(5), flying], 1],
  ['one tick longer, within one frame', [fell(100), fell(99)], 0],
  ['a late starter that is still flying', [fell(120), flying], undefined],
  ['a tie between the last two', [fell(100), fell(5), fell(100)], 'tie'],
])('%s', (_, runs, winner) => {
  expect(roundWinner(runs)).toBe(winner);
});
