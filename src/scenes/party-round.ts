import { freshCourse } from '../game/course.ts';
import { Flyer } from '../game/flyer.ts';
import { keyName } from '../game/keys.ts';
import { classic } from '../game/modes/classic.ts';
import { roundWinner, WINS_NEEDED } from '../game/party.ts';
import { Race, type Racer } from '../game/race.ts';
import { CRASHED } from '../game/run.ts';
import { FULL_SPEED } from '../game/save/limits.ts';
import { roundOverView, ZonesView } from '../ui/party-view.ts';
import { celebrate } from './kit/cues.ts';
import { FlightPhase } from './kit/flight-phase.ts';
import { goToMenu } from './kit/navigation.ts';
import { portraits } from './kit/portrait.ts';
import type { Enter } from './kit/services.ts';

/** A gamepad's flap is also its way to choose, and the winner is still flapping when the outcome shows. */
const LAST_FLAPS_SECONDS = 1;

export const enter: Enter<'party-round'> = (
  services,
  { wins, course = freshCourse(classic, Math.random) },
  { timers },
) => {
  const { world, page, store, clock, loop, go } = services;
  const { partyKeys, flapKeys, speed } = store.save.settings;
  const racers = wins.map(
    (_, look): Racer => ({ flyer: new Flyer(course), look, name: `P${look + 1}`, role: 'player' }),
  );
  const race = new Race(course, racers);
  const phase = new FlightPhase(services, timers, 'Party');
  const zones = (tally: number[]): ZonesView =>
    new ZonesView(tally, partyKeys.map(keyName), portraits(services));
  const liveZones = zones(wins);
  const menu = (): void => goToMenu(services, 'cover');
  let next: (() => void) | undefined;
  let settled = false;

  function showOutcome(winner: number | 'tie'): void {
    const tally = wins.map((count, player) => count + Number(player === winner));
    const won = tally.includes(WINS_NEEDED);
    const heading = winner === 'tie' ? 'A tie!' : `Player ${winner + 1} wins the ${won ? 'match' : 'round'}!`;
    next = () =>
      go('party-round', {
        wins: won ? wins.map(() => 0) : tally,
        course: winner === 'tie' ? course : undefined,
      });
    page.show(
      roundOverView(
        heading,
        won ? 'Play again' : winner === 'tie' ? 'Fly it again' : 'Next round',
        next,
        menu,
        zones(tally),
      ),
    );
    timers.after(LAST_FLAPS_SECONDS, () => (settled = true));
    page.announce(heading);
    if (won) celebrate(services);
  }

  clock.scale = speed / FULL_SPEED;
  world.show(race);
  services.effects?.clear();
  phase.view.element.append(liveZones.element);
  phase.ready(() =>
    phase.countDown(() => {
      for (const racer of racers) race.flap(racer, clock.time);
      phase.fly();
    }),
  );

  return {
    ...phase.hooks,
    // Between rounds the players' own keys are still going, so they must skip nothing.
    get keys() {
      return next || phase.waitsForPlayer ? flapKeys : partyKeys;
    },
    press({ timeStamp, key, x, pad }) {
      if (key && phase.waitsForPlayer) phase.togglePause();
      else if (key) next?.();
      const racer =
        racers[pad ?? (x === undefined ? partyKeys.indexOf(key ?? '') : Math.floor(x * wins.length))];
      if (!racer || racer.flyer.run.ending || phase.now !== 'flying') return;
      race.flap(racer, clock.timeIn(loop.secondsTo(timeStamp)));
      services.sound?.play('flap');
    },
    update(seconds) {
      if (phase.now === 'ready') world.cruise(seconds * clock.rate);
      if (!next) {
        race.advanceTo(clock.time, (racer, events) => {
          if (phase.now === 'flying' && (events & CRASHED || racer === race.star))
            services.cue?.(racer, events);
          if (events & CRASHED && phase.now === 'flying') liveZones.knockOut(racers.indexOf(racer));
        });
      }
      world.score = next || !race.started ? undefined : race.star.flyer.run.score;
      const winner = phase.now === 'flying' ? roundWinner(racers.map(({ flyer }) => flyer.run)) : undefined;
      if (winner !== undefined) phase.crash(() => showOutcome(winner));
      return !clock.paused && !next;
    },
    isLive: () => !phase.waitsForPlayer && !settled,
    back: () => (next ? menu() : phase.togglePause()),
  };
};
