import { isPractice, practiceContest } from '../../game/contests/practice.ts';
import { GATES_PER_MEDAL, MEDALS, medalFor } from '../../game/medals.ts';
import { CRASHED } from '../../game/run.ts';
import { CachedCanvas } from '../../render/canvas/cached-canvas.ts';
import { paintNumber } from '../../render/digits.ts';
import { SwingingMedal } from '../../render/effects/medal.ts';
import { type Actions, art } from '../../ui/dom.ts';
import { ResultsView } from '../../ui/results-view.ts';
import { goToMenu, playAgain } from './navigation.ts';
import { notesOn } from './result-notes.ts';
import type { Result, Services } from './services.ts';

export interface ResultsScreen {
  view: ResultsView;
  medal?: SwingingMedal;
  /** What a screen reader hears. */
  summary: string;
  /** Shows a share of the score, 0…1. */
  countUp(share: number): void;
}

function actionsAfter(services: Services, result: Result): Actions {
  const { go } = services;
  const { contest, race, flyer, real } = result;
  const { tick } = result.run;
  const outlasted = race.racers.some((racer) => racer.flyer.runAt(tick + 1).tick > tick);
  return {
    ...(isPractice(contest)
      ? { 'Play again': () => go('play', { contest: contest.real.next(flyer) }) }
      : {
          Share: () => go('share', { course: contest.course, result }),
          Practice: () => go('play', { contest: practiceContest(contest, flyer), last: result }),
        }),
    ...(real && { 'Real run': () => go('game-over', { result: real, seen: true }) }),
    ...(contest.kind === 'fixed' && result.caveat && { Today: () => go('daily', {}) }),
    Replay: () => go('replay', { result }),
    ...(outlasted && { 'Watch the rest': () => go('replay', { result, rest: true }) }),
    Menu: () => goToMenu(services, 'cover'),
  };
}

/** The card and buttons for a result, not yet shown. */
export function resultsScreen(services: Services, result: Result): ResultsScreen {
  const { sheet } = services.world;
  const { save } = services.store;
  const { contest, record } = result;
  const { score, ending } = result.run;
  const practice = isPractice(contest);
  const best = contest.best(save);
  const notes = notesOn(result, save);

  const [scoreDigits, bestDigits, medalCanvas] = [1, 2, 3].map(() => new CachedCanvas());
  const medalName = practice ? undefined : medalFor(score);
  const medal = medalName && new SwingingMedal(medalCanvas, sheet, MEDALS.indexOf(medalName));
  medal?.draw(0);
  paintNumber(bestDigits, sheet, best);
  paintNumber(scoreDigits, sheet, 0);

  const view = new ResultsView({
    heading: practice ? 'Practice' : ending === CRASHED ? 'Game over' : 'Cleared!',
    medal: medalName
      ? { canvas: medalCanvas.canvas, name: medalName }
      : practice
        ? 'No medal'
        : `Medal at ${GATES_PER_MEDAL}`,
    score: { canvas: scoreDigits.canvas, name: `${score}` },
    best: { canvas: bestDigits.canvas, name: `${best}` },
    record,
    notes,
    mainLabel: practice ? 'Rewind' : 'Play again',
    main: () => playAgain(services, result),
    actions: actionsAfter(services, result),
  });
  const facts = [`Score ${score}`, record ? 'New best' : `Best ${best}`, medalName && `${medalName} medal`];
  return {
    view,
    medal,
    summary: [...facts.filter(Boolean), ...notes].join('. '),
    countUp(share) {
      paintNumber(scoreDigits, sheet, Math.round(score * share));
      art(scoreDigits.canvas);
    },
  };
}
