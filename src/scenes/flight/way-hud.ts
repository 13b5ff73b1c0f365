/** What every flight to a finish shows: its name and hints, the way to the finish, its crashes and its seeds. */

import { seedsOn } from '../../game/progress/feathers.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import { meter } from '../../ui/controls.ts';
import { h } from '../../ui/dom.ts';
import { sentences } from '../../ui/words/words.ts';
import type { Hud, HudSetting, Services } from '../services.ts';

/** A longer one would run down over the bird on a small phone. */
const LONGEST_LARGE_TITLE = 22;

/** `showCrashes` is for a flight that shows them in a place of its own. */
export function wayHud(
  { words, page }: Services,
  { attempt: { race, flyer }, view }: HudSetting,
  intro: (string | false | undefined)[],
  showCrashes?: (count: number) => void,
): Required<Omit<Hud, 'exit'>> {
  const { course } = race;
  const [title, ...hints] = intro.filter((line): line is string => !!line);
  const note = h('div', 'outlined', ...hints.map((hint) => h('p', '', hint)));
  const [crashes, seeds, way] = [h('span', 'with-bump'), h('span', 'with-seed'), meter(0)];
  let shown = '';

  view.heading.textContent = title;
  view.heading.classList.toggle('long', title.length > LONGEST_LARGE_TITLE);
  view.moreNotes.append(note);
  view.element.append(h('div', { className: 'way outlined', ariaHidden: 'true' }, crashes, way, seeds));
  seeds.hidden = !seedsOn(course);
  crashes.hidden = !!showCrashes;
  view.element.classList.toggle('has-hints', hints.length > 0 || !race.tick);
  page.announce(sentences(words, [title, ...hints, words.flight.ready]));

  return {
    restart() {
      view.element.classList.remove('has-hints');
      note.remove();
    },
    update() {
      const { run } = flyer;
      const state = `${run.score} ${run.ending} ${run.seeds.length}`;
      if (state === shown) return;
      shown = state;
      const count = flyer.figures.crashes;
      page.set('crashes', count);
      crashes.textContent = `${count}`;
      showCrashes?.(count);
      seeds.textContent = words.journey.seeds({ count: run.seeds.length, of: seedsOn(course) });
      way.style.setProperty(
        '--share',
        `${run.score && gateDistance(run.score - 1) / gateDistance(course.gates - 1)}`,
      );
    },
  };
}
