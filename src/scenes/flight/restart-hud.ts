/** After a crash that goes back a gate: the rewind, and the coach's advice drawn ahead. */

import { outCubic } from '../../engine/easing.ts';
import { StageAttempt } from '../../game/attempts/stage.ts';
import { StageFlyer } from '../../game/flight/stage-flyer.ts';
import { Coaching } from '../../render/coaching.ts';
import { h } from '../../ui/dom.ts';
import { sentences } from '../../ui/words/words.ts';
import type { Hud, HudSetting, Services } from '../services.ts';

const REWIND_SECONDS = 0.18;

export function restartHud(
  { words, world, page }: Services,
  { attempt, view, tween }: HudSetting,
): Hud | undefined {
  const { race, flyer } = attempt;
  if (!(flyer instanceof StageFlyer)) return undefined;
  const note = view.moreNotes.appendChild(h('p', 'outlined'));
  const rewind = tween();
  let coaching: Coaching | undefined;
  let isFirstFrame = false;

  function tell(advice: string): void {
    note.textContent = advice;
    const afterCrash =
      attempt instanceof StageAttempt
        ? words.journey.afterCrash({ count: attempt.flyer.crashes, advice })
        : sentences(words, [words.migration.birdsLeft({ count: flyer.run.followers + 1 }), advice]);
    const isStuck = attempt instanceof StageAttempt && attempt.slowerSpeed;
    page.announce(isStuck ? `${afterCrash} ${words.results.tooFast}` : afterCrash);
  }

  return {
    restart() {
      const { lastCrash = flyer } = flyer;
      const overshoot = lastCrash.run.distance - flyer.run.distance;
      rewind
        .to(REWIND_SECONDS, outCubic, (share) => (world.pan = (share - 1) * overshoot))
        // This frame must still show where the crash was.
        .advance(world.reducedMotion ? Infinity : 0);
      note.textContent = '';
      isFirstFrame = true;
      coaching = new Coaching(world, lastCrash, ({ fault }) => tell(words.coach[fault]));
    },
    update() {
      if (race.started) coaching?.remove();
      // The coach's work waits, because the frame of a restart is already slow.
      else if (!isFirstFrame) coaching?.update(1);
      isFirstFrame = false;
    },
    exit: () => coaching?.remove(),
  };
}
