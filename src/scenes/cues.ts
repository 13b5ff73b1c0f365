/** Turns what happens in a race into sound, sparks and callouts. */

import type { Racer } from '../game/flight/race.ts';
import { FIRST_FAST_GATE, FIRST_MOVING_GATE, rush } from '../game/modes/rush.ts';
import { GATES_PER_MEDAL, MEDALS } from '../game/progress/medals.ts';
import type { Events } from '../game/rules/bird-state.ts';
import {
  CRASHED,
  FINISHED,
  FLAPPED,
  GIANT_FELL,
  GIANT_ROARED,
  GRAZED,
  SCORED,
  THROWN,
  TOOK_SEED,
} from '../game/rules/bird-state.ts';
import { buzz } from '../platform/device.ts';
import { Decorations } from '../render/effects/decorations.ts';
import { turnDay } from '../render/hours.ts';
import type { Lands } from '../render/lands/lands.ts';
import { birdName } from '../ui/phrases/duel.ts';
import type { Words } from '../ui/words/words.ts';
import { type CueSetting, createFightCues } from './fight-cues.ts';
import type { Effects } from './services.ts';

const CRASH_BUZZ_MS = 60;
/** Nine gates climb a pentatonic scale, in semitones, and the tenth plays the chord that resolves it. */
const SCALE = [-10, -8, -5, -3, 0, 2, 4, 7, 9];
/** By the score at which each is given, a gate before it comes true. */
const RUSH_WARNINGS: Record<number, 'faster' | 'moving'> = {
  [FIRST_FAST_GATE]: 'faster',
  [FIRST_MOVING_GATE - 1]: 'moving',
};

export function createCues(setting: CueSetting, words: () => Words, lands: () => Lands | undefined): Effects {
  const { world, page, sound, store } = setting;
  const decorations = new Decorations(world, nameOf);
  const fights = createFightCues(setting, words);

  function nameOf({ friend, isOwnBest, seat }: Racer): string {
    if (friend) return birdName(words(), friend);
    return isOwnBest ? words().hud.ownGhost : seat === undefined ? '' : words().party.tag({ seat: seat + 1 });
  }

  function cuePoint({ flyer: { run }, goals }: Racer): void {
    const { score } = run;
    const step = SCALE[(score - 1) % GATES_PER_MEDAL];
    if (run.ending === FINISHED) sound()?.play('finish');
    else if (step === undefined) sound()?.play('tenth');
    else sound()?.play('point', step);
    if (!goals || run.ending) return;
    const warning = run.course.mode === rush && RUSH_WARNINGS[score];
    if (warning) {
      decorations.say(words().rush[warning], run);
      page.announce(words().rush[warning]);
    }
    if (step === undefined && score <= MEDALS.length * GATES_PER_MEDAL && !run.course.terrain)
      sound()?.play('medal');
    const beatsBest = goals.best > 0 && score === goals.best + 1;
    if (!beatsBest) return;
    decorations.say(words().results.headlines.record, run);
    sound()?.play('overtake');
  }

  function cueGhost({ friend }: Racer, events: Events): void {
    const run = world.race?.star.flyer.run;
    if (!friend || !(events & CRASHED) || !run || run.ending) return;
    decorations.pass(words().duel.passed({ name: birdName(words(), friend) }), run);
    sound()?.play('overtake');
  }

  function cue(racer: Racer, events: Events): void {
    const { flyer, role } = racer;
    if (role === 'ghost') {
      cueGhost(racer, events);
      return;
    }
    decorations.react(racer, events);
    lands()?.react(racer, events);
    fights.cue(racer, events);
    // A player's own flap has already sounded, on the press. Any other is told by the way that it has turned from.
    if (events & FLAPPED && role !== 'player')
      sound()?.press({ form: flyer.run.form, direction: -flyer.run.direction });
    if (events & GRAZED) {
      sound()?.play('graze');
      decorations.say(words().graze, flyer.run);
    }
    if (events & TOOK_SEED) sound()?.play(flyer.run.followers ? 'hatch' : 'seed');
    if (events & THROWN) sound()?.play('boing');
    if (events & GIANT_ROARED) sound()?.play('roar');
    if (events & GIANT_FELL) sound()?.play('boom');
    if (events & SCORED) cuePoint(racer);
    sound()?.cue(flyer.run, events);
    if (events & CRASHED && role === 'player' && store.settings.haptics) buzz(CRASH_BUZZ_MS);
  }

  return {
    cue,
    celebrate(cheer) {
      sound()?.play('record');
      decorations.celebrate(!!cheer);
      if (cheer && world.race) decorations.say(cheer, world.race.star.flyer.run);
    },
    clear() {
      decorations.clear();
      lands()?.clear();
    },
    draw(gameSeconds, realSeconds) {
      fights.draw();
      const isTurning = turnDay(world, realSeconds);
      return decorations.draw(gameSeconds, realSeconds) || isTurning;
    },
  };
}
