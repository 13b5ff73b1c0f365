import { CachedCanvas } from '../../canvas/cached-canvas.ts';
import { GATES_PER_MEDAL, MEDALS, medalFor } from '../../game/progress/medals.ts';
import { FINISHED } from '../../game/rules/bird-state.ts';
import { courseRecord } from '../../game/save/courses.ts';
import { FULL_SPEED } from '../../game/save/limits.ts';
import { paintNumber } from '../../render/digits.ts';
import { meter } from '../../ui/controls.ts';
import { art, type Child, h } from '../../ui/dom.ts';
import type { Result } from '../routes.ts';
import type { Services } from '../services.ts';
import { duelCard } from './duel-view.ts';
import { stageCard } from './stage-card.ts';
import type { Story } from './story.ts';
import { SwingingMedal } from './swinging-medal.ts';

export interface ScoreCard {
  parts: Child[];
  medal?: SwingingMedal;
  /** What a screen reader hears. */
  facts: string[];
  /** Shows a share of the score, 0…1. */
  countUp(share: number): void;
}

function notesOn({ words }: Services, { contest, run, after }: Result, { aside = '' }: Story): string[] {
  const { kind, course, speed, caveat } = contest;
  if (kind === 'practice') return [];
  const { tries, clearedIn } = courseRecord(after(), course, speed);
  const dailyNote = (): string =>
    run.ending === FINISHED ? words.results.clearedIn(clearedIn) : words.results.dailyTry(tries);
  return [
    course.mode.dated && !course.stage ? dailyNote() : '',
    caveat ? words.flight.caveats[caveat] : '',
    aside,
    contest.rematchWith ? words.duel.shareWith(contest.rematchWith) : '',
    speed < FULL_SPEED ? words.flight.speed(speed) : '',
  ].filter(Boolean);
}

export function scoreCard(services: Services, result: Result, story: Story): ScoreCard {
  const { words, world, store } = services;
  const { sheet } = world;
  const { score } = result.run;
  const best = words.best(result.contest.best(store.save));
  const notes = notesOn(services, result, story);
  const duel = story.duel && duelCard(services, result, story.duel);
  if (story.verdict) {
    const { parts, notes: more, countUp } = stageCard(services, result, story.verdict);
    const all = [...notes, ...more].filter(Boolean);
    const figures = h(
      'div',
      'stage',
      // Beside the standings there is no room for them.
      ...(duel ? [] : parts),
      h('div', 'notes label', ...all.map((note) => h('p', '', note))),
    );
    return { parts: [figures, duel], facts: [words.journey.crashes(story.verdict.crashes), ...all], countUp };
  }
  const [digits, medalCanvas] = [new CachedCanvas(), new CachedCanvas()];
  const metal = result.real ? undefined : medalFor(score);
  const medal = metal && new SwingingMedal(medalCanvas, sheet, MEDALS.indexOf(metal));
  const nextMedal = h(
    'div',
    'next-medal',
    art(sheet.picture('medal').canvas),
    meter(score / GATES_PER_MEDAL),
  );
  const countUp = (share: number): void => {
    paintNumber(digits, sheet, Math.round(score * share));
    art(digits.canvas);
  };
  medal?.draw(0);
  countUp(0);
  return {
    parts: [
      metal && h('div', duel ? 'medal if-room' : 'medal', art(medalCanvas.canvas, words.medal(metal))),
      h(
        'div',
        'figures',
        h('p', 'number', digits.canvas, h('span', 'spoken', words.results.scored(score))),
        !duel && h('p', 'with-crown', best),
        notes.length > 0 && h('div', 'notes label', ...notes.map((note) => h('p', '', note))),
      ),
      duel,
      !duel &&
        !metal &&
        !result.real &&
        h('div', 'toward', nextMedal, h('p', 'label', words.results.toBronze(GATES_PER_MEDAL - score))),
    ],
    medal,
    facts: [words.results.scored(score), best, ...(metal ? [words.medal(metal)] : []), ...notes],
    countUp,
  };
}
