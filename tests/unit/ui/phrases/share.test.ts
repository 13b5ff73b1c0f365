import { expect, test } from 'vitest';
import { wordsIn } from '../../../../scripts/messages/load.ts';
import { packFlaps } from '../../../../src/game/link/flaps.ts';
import { journeyCourse } from '../../../../src/game/modes/journey.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { dailyReport, dareText } from '../../../../src/ui/phrases/share.ts';
import { courseNamed, dailyAt } from '../../../support/runs.ts';

const words = wordsIn('en');
const [plain, stage] = [courseNamed('any'), journeyCourse(1)];
const madeBy = (maker, origin) => ({ ...stage, stage: { ...stage.stage, maker, origin } });
const finishWith = (crashes) => ({ score: stage.gates, crashes });

test.each([
  [plain, { score: 3 }, undefined, 'Sam flew through 3 gates in Flappy Flock. Can you beat that?'],
  [plain, { score: 7 }, { score: 5 }, 'Sam beat Maya 7–5 in Flappy Flock. Your turn!'],
  [plain, { score: 5 }, { score: 5 }, 'Sam tied with Maya 5–5 in Flappy Flock. Your turn!'],
  [plain, { score: 3 }, { score: 5 }, 'Sam lost to Maya 3–5 in Flappy Flock. For now!'],
  [stage, finishWith(4), finishWith(1), 'Sam lost to Maya 4–1 on crashes in Flappy Flock. For now!'],
  [stage, finishWith(1), finishWith(4), 'Sam beat Maya 1–4 on crashes in Flappy Flock. Your turn!'],
  [
    stage,
    finishWith(0),
    undefined,
    'Sam flew “1. First Flight” with no crashes in Flappy Flock. Can you match that?',
  ],
  [
    stage,
    finishWith(2),
    { score: 1, crashes: 1 },
    'Sam flew “1. First Flight” with 2 crashes in Flappy Flock. Can you beat that?',
  ],
  [madeBy(7), finishWith(0), undefined, 'Sam built “1. First Flight” in Flappy Flock. Can you fly it?'],
  [
    madeBy(8),
    finishWith(0),
    undefined,
    'Sam flew “1. First Flight” with no crashes in Flappy Flock. Can you match that?',
  ],
  [
    madeBy(7, { title: 'Zigzag' }),
    finishWith(0),
    undefined,
    'Sam remixed “Zigzag” into “1. First Flight” in Flappy Flock. Can you fly it?',
  ],
  [stage, { score: 1, crashes: 1 }, undefined, 'Sam flew through 1 gate in Flappy Flock. Can you beat that?'],
])('message %#', (course, mine, theirs, text) => {
  const duel = theirs && { friend: { name: 'Maya', speed: 100, ...theirs } };
  expect(dareText(words, { course }, { name: 'Sam', tag: 7, speed: 100, ...mine }, duel)).toBe(text);
});

test('only Sunday’s report carries the week, and only my own', () => {
  const finished = (crashes) => ({ crashes, finishedAt: 1 });
  const dailies = {
    '2027-01-10': finished(9),
    '2027-01-11': finished(0),
    '2027-01-12': finished(12),
    '2027-01-14': { crashes: 3 },
    '2027-01-16': finished(4),
    '2027-01-17': finished(0),
  };
  const lastLine = (date, save) =>
    dailyReport(words, dailyAt(date), { name: 'Sam', flaps: packFlaps([0]) }, save)
      .split('\n')
      .at(-1);
  const save = { ...EMPTY_SAVE, dailies };
  expect([lastLine('2027-01-17', save), lastLine('2027-01-16', save), lastLine('2027-01-17')]).toEqual([
    'Crashes this week: 👑 12 – – – 4 👑',
    'Sam: 1 crash',
    'Sam: 1 crash',
  ]);
});
