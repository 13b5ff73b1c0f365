/** What Migration adds to a flight: the count of followers, and the name of each land as it begins. */

import { Flyway } from '../../game/migration/flyway.ts';
import { LANDS } from '../../game/stages/stage.ts';
import { h } from '../../ui/dom.ts';
import type { Hud, HudSetting, Services } from '../services.ts';

export function migrationHud(
  { words, world, page }: Services,
  { attempt, last, view }: HudSetting,
): Hud | undefined {
  const { flyer, course } = attempt;
  const flyway = course.terrain;
  if (!(flyway instanceof Flyway)) return undefined;
  const note = view.moreNotes.appendChild(h('p', 'outlined', !last && words.migration.hint));
  const sign = view.element.appendChild(h('p', 'land-sign outlined'));
  let { followers, score } = flyer.run;
  let leg = 0;

  function showLand(): void {
    const round = Math.floor(leg / LANDS.length) + 1;
    const name =
      round > 1 && leg % LANDS.length === 0
        ? words.migration.round({ count: round })
        : words.journey.lands[LANDS[leg % LANDS.length]];
    show(name, name);
  }

  function show(text: string, spoken: string): void {
    // A new element begins its animation afresh.
    sign.replaceChildren(h('span', 'big', text));
    page.announce(spoken);
  }

  view.heading.textContent = words.modes.migration;
  page.set('followers', followers);
  return {
    restart: () => (note.textContent = words.migration.birdsLeft({ count: flyer.run.followers + 1 })),
    update() {
      const { run } = flyer;
      // It stays up between lives.
      if (run.tick) world.score = run.score;
      if (run.followers > followers) show('+1', words.migration.hatched({ count: run.followers }));
      if (run.followers !== followers) page.set('followers', run.followers);
      if (run.score !== score && flyway.legAfter(run.score) !== leg) {
        leg++;
        showLand();
      }
      ({ followers, score } = run);
    },
  };
}
