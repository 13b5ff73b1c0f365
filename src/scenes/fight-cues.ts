/** What a fight sounds like, feels like and says, in a flight or in its replay. */

import type { Racer } from '../game/flight/race.ts';
import { showsTheft, THEFT_TICK } from '../game/progress/story.ts';
import {
  type Events,
  GIANT_FELL,
  GIANT_FLED,
  GIANT_HIT,
  GIANT_ROARED,
  HIT_WEAK_SPOT,
} from '../game/rules/bird-state.ts';
import { PIPE_SPACING } from '../game/rules/constants.ts';
import { gateDistance } from '../game/rules/gates.ts';
import { HIT_STOP_SECONDS } from '../game/rules/timing.ts';
import { fightOf } from '../game/stages/giants/fights.ts';
import { FALL_DELAY } from '../game/stages/giants/giant.ts';
import { defeatTick } from '../game/stages/giants/plans.ts';
import { startOf } from '../game/stages/sections.ts';
import { buzz } from '../platform/device.ts';
import type { Sound } from '../platform/sound.ts';
import { Banner } from '../render/fights/banner.ts';
import type { Words } from '../ui/words/words.ts';
import type { BaseServices, Effects } from './services.ts';

/** Where cues are seen and heard: on the page, or in a clip. */
export interface CueSetting extends Pick<BaseServices, 'world' | 'store' | 'clock'> {
  page: Pick<BaseServices['page'], 'announce'>;
  sound(): Pick<Sound, 'play' | 'press' | 'cue'> | undefined;
}

const HIT_BUZZ_MS = 40;
/** Each blow rings this many semitones above the last. */
const RISE = 2;
/** More ticks than this in one frame are a jump, which makes no sound. */
const LONGEST_FRAME = 30;

export function createFightCues(
  { world, page, sound, store, clock }: CueSetting,
  words: () => Words,
): Pick<Effects, 'cue'> & { draw(): void } {
  const banner = new Banner(world);
  let lastTick = 0;

  function cue({ flyer: { run }, role }: Racer, events: Events): void {
    const standing =
      events & (GIANT_ROARED | HIT_WEAK_SPOT | GIANT_HIT | GIANT_FELL | GIANT_FLED) && fightOf(run);
    if (events & HIT_WEAK_SPOT) sound()?.play(standing ? 'dive' : 'seed');
    if (events & GIANT_HIT) clock.hold(HIT_STOP_SECONDS);
    if (!standing) return;
    const { fight, section, pips, lost, ending } = standing;
    const name = words().workshop.parts[standing.name];
    const isArriving = run.tick - startOf(section) < gateDistance(fight.gate) + PIPE_SPACING;
    if (events & GIANT_ROARED && isArriving) page.announce(words().fight.arrives({ name, count: pips }));
    if (events & GIANT_HIT) {
      sound()?.play('blow', RISE * (lost - 1));
      page.announce(words().fight.hit({ count: lost, of: pips }));
      if (role === 'player' && store.settings.haptics) buzz(HIT_BUZZ_MS);
    }
    if (events & GIANT_FLED) sound()?.play('swoosh');
    if (events & (GIANT_FELL | GIANT_FLED) && ending) page.announce(words().fight[ending]({ name }));
  }

  function cueTheft(tick: number): void {
    const isNow = lastTick < THEFT_TICK && tick >= THEFT_TICK && tick - lastTick < LONGEST_FRAME;
    lastTick = tick;
    if (!isNow || !world.race || !showsTheft(world.race.course)) return;
    sound()?.play('roar');
    page.announce(words().fight.theft);
  }

  function draw(): void {
    const run = world.race?.star.flyer.run;
    const standing = run && fightOf(run);
    cueTheft(run?.tick ?? 0);
    if (!standing) {
      banner.hide();
      return;
    }
    const { fight, section, ending } = standing;
    const name = words().workshop.parts[standing.name];
    const tick = run.tick - startOf(section);
    const isTold = ending === 'gotAway' || tick >= gateDistance(fight.gate) + defeatTick(fight) + FALL_DELAY;
    if (ending && isTold) banner.draw({ ...standing, pips: 0 }, tick, words().fight.banners[ending]);
    else banner.draw(standing, tick, name);
  }

  return { cue, draw };
}
