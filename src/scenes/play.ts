import { Flyer } from '../game/flyer.ts';
import { ghostsFor } from '../game/ghosts.ts';
import { readGuide } from '../game/guide.ts';
import { Race, type Racer } from '../game/race.ts';
import { GROUND_Y } from '../game/rules.ts';
import { type Events, SCORED } from '../game/run.ts';
import { FULL_SPEED } from '../game/save/save.ts';
import { CRASH_SLOW_MOTION, cue } from './kit/cues.ts';
import { FlightPhase } from './kit/flight-phase.ts';
import { goToMenu, playAgain } from './kit/navigation.ts';
import { Scorekeeper } from './kit/scorekeeper.ts';
import type { Enter, Result } from './kit/services.ts';

/** A tap meant as a flap must not skip the results. */
const RETRY_AFTER_SECONDS = 0.4;

export const enter: Enter<'play'> = (
  services,
  { course, fixed, last, rewind: practice = false },
  { timers },
) => {
  const { world, page, store, clock, loop, go } = services;
  const before = store.save;
  const { look, speed, guide, reactionMs } = before.settings;
  const contest = { course, fixed, speed };
  const flyer = practice && last ? last.flyer.rewound() : new Flyer(course);
  const player: Racer = { flyer, look, role: 'player' };
  const race = new Race(course, [player, ...(practice ? [] : ghostsFor(before, contest))], flyer.run.tick);
  const score = new Scorekeeper(services, contest, flyer, practice);
  const phase = new FlightPhase(services, timers, course.mode.title);
  const label = practice ? 'Practice' : speed < FULL_SPEED ? `Speed ${speed}%` : '';
  const showStanding = (): void => phase.view.showStanding(score.standing || label);
  let retry: (() => void) | undefined;

  function end(): void {
    const result: Result = { contest, race, flyer, practice, record: score.isRecord, before };
    score.ended();
    phase.crash();
    clock.scale = 1;
    clock.slowDown(CRASH_SLOW_MOTION);
    timers.after(RETRY_AFTER_SECONDS, () => {
      retry = () => playAgain(services, result, practice);
      if (flyer.run.y < GROUND_Y - 60 && flyer.run.score < course.mode.gates) services.sound?.play('fall');
    });
    timers.after(CRASH_SLOW_MOTION.seconds, () => go('game-over', { result }));
  }

  function react(racer: Racer, events: Events): void {
    cue(services, racer, events);
    if (racer !== player) return;
    if (events & SCORED) {
      score.scored();
      showStanding();
    }
    if (flyer.run.ending) end();
  }

  clock.scale = speed / FULL_SPEED;
  world.show(race);
  services.effects?.clear();
  showStanding();
  page.announce('Ready. Flap to start.');
  phase.ready(() =>
    phase.view.showReady(
      'Get ready',
      matchMedia('(pointer:coarse)').matches ? 'Tap to flap' : 'Space or click to flap',
      [last?.record && '★ New best! ★', last && `Last score ${last.flyer.run.score}`],
      {
        ...(last && { Results: () => go('game-over', { result: last, seen: true }) }),
        Menu: () => goToMenu(services, 'cover'),
      },
    ),
  );

  return {
    press({ timeStamp }) {
      if (phase.now === 'crashing') return retry?.();
      if (phase.now === 'paused') return phase.waitsForPlayer ? phase.togglePause() : undefined;
      race.flap(player, clock.timeIn(loop.secondsTo(timeStamp)));
      services.sound?.play('flap');
      if (phase.now !== 'ready') return;
      phase.fly();
      score.started();
    },
    update(seconds) {
      if (phase.now === 'ready' && !practice) world.cruise(seconds * clock.rate);
      race.advanceTo(clock.time, react);
      const listening = guide && phase.now === 'flying';
      if (guide)
        services.sound?.guide(
          listening ? readGuide(flyer.run, (reactionMs / 1000) * clock.scale) : undefined,
        );
      return phase.now !== 'paused';
    },
    isLive: () => !phase.waitsForPlayer && phase.now !== 'crashing',
    pause: () => phase.togglePause(),
    back: () => phase.togglePause(),
    interrupt: () => phase.interrupt(),
    exit: () => phase.exit(),
  };
};
