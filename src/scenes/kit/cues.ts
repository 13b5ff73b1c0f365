import type { SlowMotion } from '../../engine/clock.ts';
import type { Racer } from '../../game/race.ts';
import { CRASHED, type Events, FINISHED, FLAPPED, GRAZED, SCORED } from '../../game/run.ts';
import type { Services } from './services.ts';

export const CRASH_SLOW_MOTION: SlowMotion = { scale: 0.2, seconds: 0.9, easeIn: 0.05, easeOut: 0.35 };

/** Turns what happened in a step into sound, sparks and a buzz. */
export function cue({ sound, effects, store }: Services, { flyer, role }: Racer, events: Events): void {
  if (role === 'ghost') return;
  effects?.react(flyer.run, events);
  // A player's own flap has already sounded, on the press.
  if (events & FLAPPED && role !== 'player') sound?.play('flap');
  if (events & SCORED) sound?.play(events & FINISHED ? 'record' : 'point');
  if (events & GRAZED) sound?.play('graze');
  if (!(events & CRASHED)) return;
  sound?.play('hit');
  if (role === 'player' && store.save.settings.haptics) navigator.vibrate?.(60);
}
