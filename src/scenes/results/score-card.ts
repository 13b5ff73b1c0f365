import { CachedCanvas } from '../../canvas/cached-canvas.ts';
import { linear } from '../../engine/easing.ts';
import { progress } from '../../engine/math.ts';
import type { Result } from '../../game/attempts/contest.ts';
import { MEDALS, medalOn } from '../../game/progress/medals.ts';
import { paintNumber } from '../../render/digits.ts';
import { art, h } from '../../ui/dom.ts';
import type { Services } from '../services.ts';
import type { Card } from './card.ts';
import { SWING_SECONDS, SwingingMedal } from './swinging-medal.ts';

/** The score, its medal and the best. A zero has nothing to show. */
export function scoreCard({ words, world: { sheet } }: Services, result: Result, bestScore: number): Card {
  const { score } = result.run;
  const facts = [words.results.scored({ score })];
  if (!score) return { element: undefined, facts };
  const best = words.best({ score: bestScore });
  const [digits, medalCanvas] = [new CachedCanvas(), new CachedCanvas()];
  const metal = result.contest.kind === 'practice' ? undefined : medalOn(result.contest.course, score);
  const medal = metal && new SwingingMedal(medalCanvas, sheet, MEDALS.indexOf(metal));
  const countSeconds = Math.min(0.7, score * 0.06);
  const seconds = medal ? SWING_SECONDS : countSeconds;
  const show = (share: number): void => {
    paintNumber(digits, sheet, Math.round(score * progress(share * seconds, 0, countSeconds)));
    art(digits.canvas);
    medal?.draw(share * seconds);
  };
  show(0);
  return {
    element: h(
      'div',
      'score',
      metal && art(medalCanvas.canvas, words.medals[metal]),
      h(
        'div',
        '',
        h('p', 'number', digits.canvas, h('span', 'spoken', facts[0])),
        // The headline tells of a best that this run set or equalled.
        bestScore !== score && h('p', 'with-crown', best),
      ),
    ),
    facts: [...facts, best, ...(metal ? [words.medals[metal]] : [])],
    reveal: (after) => after.to(seconds, linear, show),
  };
}
