import type { Result } from '../../game/attempts/contest.ts';
import { placeAmong } from '../../game/flight/ranking.ts';
import type { Duel } from '../../game/flock/duel.ts';
import { roundOf } from '../../game/flock/duel.ts';
import { friendsOn } from '../../game/flock/flock.ts';
import { tallies } from '../../game/flock/tally.ts';
import { birdSprite } from '../../render/art.ts';
import { WING_DOWN, WING_UP } from '../../render/bird-pose.ts';
import { moodFrame } from '../../render/effects/moods.ts';
import { art, h } from '../../ui/dom.ts';
import { tallyLines } from '../../ui/phrases/duel.ts';
import type { Services } from '../services.ts';
import type { Card } from './card.ts';

/** The two birds face to face, one cheering and one dazed. The headline has their scores. */
export function duelCard(
  { words, store, world: { sheet } }: Services,
  { contest: { course }, score, crashes }: Result,
  duel: Duel,
): Card {
  const { save, settings } = store;
  const { friend, mine, standing } = duel;
  const face = (look: number, hasLost: boolean): HTMLElement => {
    const frame = hasLost ? moodFrame('crossed', WING_DOWN) : moodFrame('happy', WING_UP);
    return art(sheet.picture(birdSprite(sheet, look, 'moods'), frame).canvas, '', hasLost ? 1 : 2);
  };
  const birds = [mine, ...friendsOn(save, course)];
  // Sending changes the tally, so that alone is read from the save as it stands now.
  const round = roundOf(save, course, duel);
  const [isBest, thisRun] = course.stage
    ? [crashes === mine.crashes, words.journey.crashes({ count: crashes })]
    : [score === mine.score, words.results.scored({ score })];
  const facts = [
    ...(isBest ? [] : [thisRun]),
    ...(birds.length > 2 ? [words.hud.rank({ place: placeAmong(birds, mine), of: birds.length })] : []),
    ...tallyLines(words, tallies(save).get(friend.tag), round === 'unsent' ? undefined : round),
  ];
  return {
    element: h(
      'div',
      'duel',
      face(settings.look, standing === 'behind'),
      h('div', '', ...facts.map((fact) => h('p', '', fact))),
      face(friend.look, standing === 'ahead'),
    ),
    facts,
  };
}
