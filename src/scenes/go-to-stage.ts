import { fixedChallenge } from '../game/attempts/challenges.ts';
import { journeyCourse } from '../game/modes/journey.ts';
import type { Services } from './services.ts';

/** Stages count from 1. After the Journey's last comes its finale. */
export function goToStage({ go }: Services, number: number): void {
  const course = journeyCourse(number);
  if (course) go('play', { challenge: fixedChallenge(course) }, 'cover');
  else go('finale', {}, 'cover');
}
