import type { Highlight } from '../../game/clip/highlight.ts';
import { classic } from '../../game/modes/classic.ts';
import { hasHitGround } from '../../game/results/headline.ts';
import type { Course } from '../../game/rules/course.ts';
import type { Words } from '../words/words.ts';
import { titleOf } from './course-title.ts';

/** The word or two over a flight's best moment. A form speaks for itself. */
export function captionOf(words: Words, { kind, run, friend }: Highlight): string {
  const { headlines } = words.results;
  return {
    knockout: words.fight.banners.knockedOut,
    overtake: words.duel.passed({ name: friend?.name || words.nameless }),
    blow: headlines.pipe,
    form: '',
    graze: words.graze,
    crash: hasHitGround(run) ? headlines.ground : headlines.pipe,
    finish: headlines.cleared,
  }[kind];
}

/** What the dare is on. The classic game needs no name but the game's own. */
export function subtitleOf(words: Words, course: Course): string | undefined {
  if (course.stage) return titleOf(words, course);
  return course.mode === classic ? undefined : words.modes[course.mode.label];
}
