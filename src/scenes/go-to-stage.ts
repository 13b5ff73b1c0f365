import { contestOn } from '../game/attempts/choosing.ts';
import { flightHome, journeyCourse } from '../game/modes/journey.ts';
import { JOURNEY, STAGES } from '../game/stages/journey/index.ts';
import type { Services } from './services.ts';

/** The flight home is a stop on the map too, with a number that no stage has. */
export const HOME: number = STAGES.length + 1;

export function stopAfter(number: number): number {
  return number < JOURNEY.length ? number + 1 : HOME;
}

/** Stages count from 1. */
export function goToStage({ store, go }: Services, number: number): void {
  go('play', { contest: contestOn(store.save, journeyCourse(number) ?? flightHome()) }, 'cover');
}
