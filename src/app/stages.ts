/** The ways on to a stage from the screens that load without any. */

import { dailyFor, todaysDaily } from '../game/contests/daily.ts';
import { fixedChallenge } from '../game/contests/fixed.ts';
import { Refusal } from '../game/input/refusal.ts';
import { MODES } from '../game/modes/index.ts';
import { journeyCourse } from '../game/modes/journey.ts';
import { JOURNEY } from '../game/stages/journey/index.ts';
import type { Services, Stages } from '../scenes/services.ts';
import { titleOf } from '../ui/course-title.ts';
import type { Shell } from './shell.ts';

export function addStages({ services, router }: Shell<Services>): Stages {
  const { words, store, go } = services;
  Object.assign(services, {
    titleOf: (course) => titleOf(words, course),
    flyStage(number) {
      const course = journeyCourse(number);
      if (course) go('play', { challenge: fixedChallenge(course) }, 'cover');
      else go('finale', {}, 'cover');
    },
  } satisfies Partial<Services>);
  router.add({
    async day({ date }) {
      const challenge = date ? fixedChallenge(dailyFor(store.save, date)) : todaysDaily;
      await go('play', { challenge }, 'cover');
      return undefined;
    },
  });
  return {
    modes: MODES,
    numbered: (number) => journeyCourse(number) ?? new Refusal('no-such-stage', JOURNEY.length),
  };
}
