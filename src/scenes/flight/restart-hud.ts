/** After a crash that goes back a gate: the rewind, the coach's advice drawn ahead, and help for a player who is stuck. */

import { outCubic } from '../../engine/easing.ts';
import { Flyer } from '../../game/flight/flyer.ts';
import { slowerSpeedAfter } from '../../game/progress/news.ts';
import { now } from '../../platform/browser.ts';
import { Coaching } from '../../render/coaching.ts';
import { button, h } from '../../ui/dom.ts';
import { sentences } from '../../ui/words/words.ts';
import type { Hud, HudSetting, Services } from '../services.ts';

const REWIND_SECONDS = 0.18;

export function restartHud(
  { words, world, page, store, choose }: Services,
  { attempt, view, tween, getReady }: HudSetting,
): Hud {
  const { race, flyer } = attempt;
  const note = h('p', 'outlined');
  const flySlower = button(words.results.offers.slower, slowDown);
  const rewind = tween();
  let coaching: Coaching | undefined;
  let isFirstFrame = false;
  let crashesBeforeSlowing = 0;
  let slower: number | undefined;

  function slowDown(): void {
    const speed = slower ?? attempt.speed;
    crashesBeforeSlowing = flyer.figures.crashes;
    choose({ speed: Math.min(speed, store.settings.speed) });
    attempt.setSpeed(speed, now());
    flySlower.remove();
    getReady();
    note.textContent = words.hud.speed({ speed: words.format.percent(speed) });
    page.announce(sentences(words, [note.textContent, words.flight.ready]));
  }

  function tell(advice: string): void {
    const { lost, followers } = flyer.run;
    const cost = lost
      ? words.migration.birdsLeft({ count: followers + 1 })
      : words.journey.crashes({ count: flyer.figures.crashes });
    const afterCrash = sentences(words, [cost, advice, words.hud.waiting]);
    note.textContent = advice;
    page.announce(slower ? `${afterCrash} ${words.results.tooFast}` : afterCrash);
  }

  return {
    restart() {
      const crashed = new Flyer(flyer.tries.slice(0, -1), Infinity);
      const overshoot = crashed.run.distance - flyer.run.distance;
      const crashGates = flyer.run.lost ? [] : flyer.figures.crashGates.slice(crashesBeforeSlowing);
      rewind
        .to(REWIND_SECONDS, outCubic, (share) => (world.pan = (share - 1) * overshoot))
        // This frame must still show where the crash was.
        .advance(world.reducedMotion ? Infinity : 0);
      view.moreNotes.append(note);
      note.textContent = '';
      slower = slowerSpeedAfter(crashGates, attempt.speed);
      if (slower) view.moreActions.append(flySlower);
      else flySlower.remove();
      isFirstFrame = true;
      coaching = new Coaching(world, crashed, ({ fault }) => tell(words.coach[fault]));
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
