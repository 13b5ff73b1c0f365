import { standingAmong } from '../game/contests/contest.ts';
import { Race, type Racer } from '../game/race.ts';
import { CRASHED, type Events, SCORED } from '../game/run.ts';
import { FULL_SPEED } from '../game/save/limits.ts';
import { now } from '../platform/browser.ts';
import { FlightPhase } from './kit/flight-phase.ts';
import { goToMenu, playAgain } from './kit/navigation.ts';
import type { Enter, Result } from './kit/services.ts';

/** A tap meant as a flap must not skip the results. */
const RETRY_AFTER_SECONDS = 0.4;
/** Reading out every point would drown the guide tone. */
const ANNOUNCE_EVERY = 5;

export const enter: Enter<'play'> = (services, { contest, last }, { timers }) => {
  const { world, page, store, clock, loop, go } = services;
  const before = store.save;
  const { flyer, ghosts, rivals } = contest.lineUp(before);
  const player: Racer = { flyer, look: before.settings.look, role: 'player' };
  const race = new Race(contest.course, [player, ...ghosts], flyer.run.tick);
  const phase = new FlightPhase(services, timers, contest.course.mode.title);
  const practice = contest.kind === 'practice';
  const assist = contest.speed < FULL_SPEED ? `Speed ${contest.speed}%` : '';
  let caveat = contest.caveat?.(now());
  // Another window may have set a higher best since this run began.
  const isRecord = (): boolean =>
    !practice && flyer.run.score > contest.best(before) && flyer.run.score >= contest.best(store.save);
  const lastNote = last && `Last score ${last.run.score}.${last.record ? ' New best!' : ''}`;
  const notes = [lastNote, caveat || (!last && (assist || contest.course.mode.blurb))].filter(Boolean);
  let retry: (() => void) | undefined;

  function showStanding(): string {
    const standing = standingAmong(rivals, flyer.run.score);
    phase.view.showStanding(standing || caveat || assist);
    return standing;
  }

  function showScore(): void {
    const { score } = flyer.run;
    const standing = showStanding();
    world.score = score;
    page.set('score', score);
    page.set('best', contest.best(store.save));
    if (score % ANNOUNCE_EVERY === 0 || rivals.includes(score - 1)) page.announce(`${score}. ${standing}`);
  }

  function react(racer: Racer, events: Events): void {
    services.cue?.(racer, events);
    if (racer !== player) return;
    const { ending } = flyer.run;
    // A best is kept at each gate, because a write at the crash could be cut off by the tab closing.
    if (ending || (events & SCORED && isRecord()))
      store.change(contest.keep?.(flyer), ending ? contest.ended?.(flyer, now()) : undefined);
    if (events & SCORED) showScore();
    if (!ending) return;
    const result: Result = {
      contest,
      race,
      flyer,
      run: flyer.run,
      rivals,
      record: isRecord(),
      before,
      caveat,
    };
    if (practice) result.real = last?.real ?? last;
    phase.crash(() => go('game-over', { result }));
    // Whoever crosses the finish line is still tapping, and has earned the results.
    if (ending === CRASHED)
      timers.after(RETRY_AFTER_SECONDS, () => (retry = () => playAgain(services, result)));
  }

  clock.scale = contest.speed / FULL_SPEED;
  world.show(race);
  services.effects?.clear();
  showScore();
  // Said here too, because a quick retry skips the results.
  page.announce(`${lastNote ? `${lastNote} ` : ''}${caveat ? `${caveat}. ` : ''}Ready. Flap to start.`);
  phase.ready(() =>
    phase.view.showReady(before.settings.flapKeys.includes('Space'), notes, {
      ...(last && { Results: () => go('game-over', { result: last, seen: true }) }),
      Menu: () => goToMenu(services, 'cover'),
    }),
  );

  return {
    ...phase.hooks,
    press({ timeStamp }) {
      retry?.();
      if (phase.waitsForPlayer) phase.togglePause();
      else if (phase.now === 'ready' || phase.now === 'flying') {
        race.flap(player, clock.timeIn(loop.secondsTo(timeStamp)));
        services.sound?.play('flap');
        if (phase.now === 'flying') return;
        phase.fly();
        store.change(contest.started?.(now()));
        // Midnight may have passed while the bird waited.
        caveat = contest.caveat?.(now());
        showStanding();
      }
    },
    update(seconds) {
      if (!race.started && !race.tick) world.cruise(seconds * clock.rate);
      race.advanceTo(clock.time, react);
      services.sound?.guide(phase.now === 'flying' ? flyer.run : undefined, clock.scale);
      return phase.now !== 'paused';
    },
    // A run that is given up still counts for what it did.
    exit: () => race.started && !flyer.run.ending && store.change(contest.ended?.(flyer, now())),
  };
};
