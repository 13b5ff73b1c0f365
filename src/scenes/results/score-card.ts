import { CachedCanvas } from '../../canvas/cached-canvas.ts';
import { GATES_PER_MEDAL, MEDALS, medalFor } from '../../game/progress/medals.ts';
import type { Result } from '../../game/results/result.ts';
import { now } from '../../platform/browser.ts';
import { paintNumber } from '../../render/digits.ts';
import { meter } from '../../ui/controls.ts';
import { art, type Child, h } from '../../ui/dom.ts';
import { resultNotes } from '../../ui/phrases/result.ts';
import type { Services } from '../services.ts';
import { duelCard } from './duel-view.ts';
import { stageCard } from './stage-card.ts';
import { SwingingMedal } from './swinging-medal.ts';

export interface ScoreCard {
  parts: Child[];
  medal?: SwingingMedal;
  /** What a screen reader hears. */
  facts: string[];
  /** Shows a share of the score, 0…1. */
  countUp(share: number): void;
}

export function scoreCard(services: Services, result: Result): ScoreCard {
  const { words, world } = services;
  const { sheet } = world;
  const {
    contest,
    verdict,
    run: { score },
  } = result;
  const isPractice = contest.kind === 'practice';
  const best = words.best({ score: result.best });
  const notes = resultNotes(words, result, now());
  const duel = result.duel && duelCard(services, contest.course, result.duel);
  if (verdict) {
    const { parts, countUp } = stageCard(words, result, verdict);
    const figures = h(
      'div',
      'stage',
      // Beside the standings there is no room for them.
      ...(duel ? [] : parts),
      h('div', 'notes label', ...notes.map((note) => h('p', '', note))),
    );
    return {
      parts: [figures, duel],
      facts: [words.journey.crashes({ count: verdict.crashes }), ...notes],
      countUp,
    };
  }
  const [digits, medalCanvas] = [new CachedCanvas(), new CachedCanvas()];
  const metal = isPractice ? undefined : medalFor(score);
  const medal = metal && new SwingingMedal(medalCanvas, sheet, MEDALS.indexOf(metal));
  const nextMedal = h(
    'div',
    'next-medal',
    art(sheet.picture('medal').canvas),
    meter(score / GATES_PER_MEDAL),
  );
  const countUp = (share: number): void => {
    paintNumber(digits, sheet, Math.round(score * share));
    art(digits.canvas);
  };
  medal?.draw(0);
  countUp(0);
  return {
    parts: [
      metal && h('div', duel ? 'medal if-room' : 'medal', art(medalCanvas.canvas, words.medals[metal])),
      h(
        'div',
        'figures',
        h('p', 'number', digits.canvas, h('span', 'spoken', words.results.scored({ score }))),
        !duel && h('p', 'with-crown', best),
        notes.length > 0 && h('div', 'notes label', ...notes.map((note) => h('p', '', note))),
      ),
      duel,
      !duel &&
        !metal &&
        !isPractice &&
        h(
          'div',
          'toward',
          nextMedal,
          h('p', 'label', words.results.toBronze({ count: GATES_PER_MEDAL - score })),
        ),
    ],
    medal,
    facts: [words.results.scored({ score }), best, ...(metal ? [words.medals[metal]] : []), ...notes],
    countUp,
  };
}
