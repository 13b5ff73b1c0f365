import type { Racer } from '../../game/race.ts';
import { GROUND_Y } from '../../game/rules.ts';
import { CRASHED, type Events, FLAPPED, GRAZED, SCORED } from '../../game/run.ts';
import type { Services } from './services.ts';

/** A drop shorter than this is over before its whistle would be. */
const LONG_FALL = 60;

/** Turns what happened in a step into sound, sparks and a buzz. */
export function cue(
  { sound, effects, store }: Services,
  { flyer: { run }, role }: Racer,
  events: Events,
): void {
  if (role === 'ghost') return;
  effects?.react(run, events);
  // A player's own flap has already sounded, on the press.
  if (events & FLAPPED && role !== 'player') sound?.play('flap');
  if (events & SCORED) sound?.play('point');
  if (events & GRAZED) sound?.play('graze');
  if (!(events & CRASHED)) return;
  sound?.play('hit');
  if (run.y < GROUND_Y - LONG_FALL) sound?.play('fall');
  if (role === 'player' && store.save.settings.haptics) navigator.vibrate?.(60);
}

export function celebrate({ sound, effects }: Services): void {
  sound?.play('record');
  effects?.celebrate();
}
