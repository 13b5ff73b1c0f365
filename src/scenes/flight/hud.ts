/** The heads-up display: all that a flight shows and says beyond its prompt and its score. */

import { type Slices, workFor } from '../../engine/slices.ts';
import type { ContestKind } from '../../game/attempts/contest.ts';
import { freshContest } from '../../game/attempts/fresh.ts';
import { classic } from '../../game/modes/classic.ts';
import { rush } from '../../game/modes/rush.ts';
import { plannerFor } from '../../game/pilots/path-planner.ts';
import { button, set } from '../../ui/dom.ts';
import { muteButton } from '../mute-button.ts';
import type { Hud, HudSetting, Services } from '../services.ts';
import { calendarHud, dailyHud } from './daily-hud.ts';
import { formHud } from './form-hud.ts';
import { migrationHud } from './migration-hud.ts';
import { missionsHud } from './missions-hud.ts';
import { notesHud } from './notes-hud.ts';
import { restartHud } from './restart-hud.ts';
import { speedHud } from './speed-hud.ts';
import { stageHud } from './stage-hud.ts';
import { trialHud } from './trial-hud.ts';
import { windUpsHud } from './wind-ups-hud.ts';

type Maker = (services: Services, setting: HudSetting) => Hud | undefined;

/** Of each frame. */
const PLANNING_MS = 4;

function guideHud(
  { store, clock, sound }: Services,
  { attempt: { course, flyer }, isFlying }: HudSetting,
): Hud {
  const path = plannerFor(course);
  let planning: Slices | undefined;
  return {
    update() {
      // Planning a gate can take several frames, so it keeps ahead of the tone a little at a time.
      if (store.settings.guide && path) {
        planning ??= path.planning(flyer.run.score);
        if (!workFor(planning, PLANNING_MS, performance)) planning = undefined;
      }
      sound()?.guide(isFlying() ? flyer.run : undefined, clock.scale, path);
    },
  };
}

function musicHud({ clock, sound }: Services, { attempt: { race } }: HudSetting): Hud {
  return { update: () => sound()?.music(race, clock.rate), exit: () => sound()?.music() };
}

function muteHud(services: Services, { view }: HudSetting): undefined {
  view.pauseActions.prepend(muteButton(services));
}

/** On Play's Get ready, a switch between the classic and Rush. */
function rushHud({ words, go }: Services, { attempt: { contest }, view }: HudSetting): undefined {
  const isRush = contest.course.mode === rush;
  const change = (): unknown => go('play', { contest: freshContest(isRush ? classic : rush) });
  view.moreActions.append(set(button(words.modes.rush, change), { ariaPressed: `${isRush}` }));
}

/** What each kind of contest adds to the parts that every flight has. */
const PARTS: Record<ContestKind, Maker[]> = {
  fresh: [windUpsHud, rushHud],
  migration: [migrationHud],
  fixed: [windUpsHud, migrationHud, speedHud],
  stage: [stageHud, speedHud],
  daily: [dailyHud, speedHud],
  repeat: [dailyHud],
  practice: [],
  trial: [trialHud],
};

export function createHud(services: Services, setting: HudSetting): Hud {
  const makers = [
    notesHud,
    ...PARTS[setting.attempt.contest.kind],
    calendarHud,
    missionsHud,
    restartHud,
    formHud,
    guideHud,
    musicHud,
    muteHud,
  ];
  const parts = makers.flatMap((make) => make(services, setting) ?? []);
  const tellAll = (hook: keyof Hud) => (): void => {
    for (const part of parts) part[hook]?.();
  };
  return { update: tellAll('update'), restart: tellAll('restart'), exit: tellAll('exit') };
}
