/** What Migration adds to a flight: the count of followers, the name of each land as it begins, and a way to end it. */

import { Flyway } from '../../game/migration/flyway.ts';
import { LANDS, type Land } from '../../game/stages/stage.ts';
import { button, h } from '../../ui/dom.ts';
import { sentences } from '../../ui/words/words.ts';
import type { Hud, HudSetting, Services } from '../services.ts';

export function migrationHud(
  { words, world, page }: Services,
  { attempt, last, view, giveUp }: HudSetting,
): Hud | undefined {
  const { flyer, contest } = attempt;
  const { course, stored } = contest;
  const flyway = course.terrain;
  if (!(flyway instanceof Flyway)) return undefined;
  const birdsLeft = (): string => words.migration.birdsLeft({ count: flyer.run.followers + 1 });
  const intro = stored
    ? [
        words.hud.goesOn({ gate: flyer.run.score }),
        birdsLeft(),
        ...(flyer.figures.crashes > stored.crashes ? [words.hud.charged] : []),
      ]
    : last
      ? []
      : [words.migration.hint];
  const note = view.moreNotes.appendChild(h('div', 'outlined', ...intro.map((line) => h('p', '', line))));
  const [endInPause, endWhenReady] = [0, 1].map(() => button(words.migration.end, giveUp));
  const sign = view.element.appendChild(h('p', 'land-sign outlined'));
  let { followers, score } = flyer.run;
  let leg = flyway.legAfter(score);

  function showLand(land: Land): void {
    const round = Math.floor(leg / LANDS.length) + 1;
    const name =
      round > 1 && leg % LANDS.length === 0
        ? words.migration.round({ count: round })
        : words.journey.lands[land];
    show(name, name);
  }

  function show(text: string, spoken: string): void {
    // A new element begins its animation afresh.
    sign.replaceChildren(h('span', 'big', text));
    page.announce(spoken);
  }

  view.heading.textContent = words.modes.migration;
  if (stored) {
    view.moreActions.append(endWhenReady);
    view.pauseActions.append(endInPause);
    page.announce(sentences(words, [...intro, words.flight.ready]));
  }
  page.set('followers', followers);
  return {
    restart() {
      note.textContent = birdsLeft();
      endWhenReady.remove();
    },
    update() {
      const { run } = flyer;
      if (attempt.hasStarted && !endInPause.parentNode) view.pauseActions.append(endInPause);
      // It stays up between lives.
      if (run.tick && attempt.hasStarted) world.score = run.score;
      if (run.followers > followers) show(`+${run.followers - followers}`, birdsLeft());
      if (run.followers !== followers) page.set('followers', run.followers);
      if (run.score !== score && flyway.legAfter(run.score) !== leg) {
        leg++;
        showLand(flyway.leg(leg).land);
      }
      ({ followers, score } = run);
    },
  };
}
