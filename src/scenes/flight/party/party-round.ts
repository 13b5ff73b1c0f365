import { LateFlyer } from '../../../game/flight/late-flyer.ts';
import { roundWinner, WINS_NEEDED } from '../../../game/flight/party.ts';
import { Race, type Racer } from '../../../game/flight/race.ts';
import { classic } from '../../../game/modes/classic.ts';
import type { Events } from '../../../game/rules/bird-state.ts';
import { CRASHED } from '../../../game/rules/bird-state.ts';
import { freshCourse } from '../../../game/rules/course.ts';
import { FULL_SPEED } from '../../../game/save/limits.ts';
import { addToCount } from '../../../game/save/save.ts';
import { button, iconButton, mainButton } from '../../../ui/dom.ts';
import { muteButton } from '../../mute-button.ts';
import type { Enter } from '../../services.ts';
import { FlightPhase } from '../flight-phase.ts';
import { podiumView, SEAT_LOOKS, zonesView } from './party-view.ts';

/** Each bird sets off this much after the one on its right, so they fly in the order of their zones. */
const TICKS_APART = 48;
/** Any longer, and the first bird would see too little of what is ahead. */
const LONGEST_ROW = 114;
/** The last bird is drawn no further behind the usual place than this. */
const ROOM_BEHIND = 60;

export const enter: Enter<'party-round'> = (
  services,
  { wins, course = freshCourse(classic, Math.random), isPaused },
  { timers },
) => {
  const { words, world, page, store, clock, sound, effects, go } = services;
  const { keys, speed } = store.settings;
  const row = Math.min(LONGEST_ROW, (wins.length - 1) * TICKS_APART);
  const racers = wins.map(
    (_, seat): Racer => ({
      flyer: new LateFlyer(course, row - (row * seat) / (wins.length - 1)),
      look: SEAT_LOOKS[seat],
      seat,

      role: 'player',
    }),
  );
  const race = new Race(course, racers);
  const zones = zonesView(services, wins);
  const phase = new FlightPhase(services, timers, words.screens.party);
  const menu = (): unknown => go('menu', {}, 'cover');
  let next: (() => void) | undefined;
  /** Between rounds it pauses, so that no one stray press can end the match. */
  let leave: (() => void) | undefined;

  function showOutcome(winner: number | 'tie'): void {
    const tally = wins.map((count, seat) => count + Number(seat === winner));
    const won = tally.includes(WINS_NEEDED);
    const [heading, nextLabel] =
      winner === 'tie'
        ? [words.party.tie, words.party.again]
        : won
          ? [words.party.winsMatch({ seat: winner + 1 }), words.playAgain]
          : [words.party.winsRound({ seat: winner + 1 }), words.party.next];
    const round = { wins: won ? wins.map(() => 0) : tally, course: winner === 'tie' ? course : undefined };
    next = () => go('party-round', round);
    leave = won ? menu : () => go('party-round', { ...round, isPaused: true });
    const corner = won ? button(words.screens.menu, leave) : iconButton('‖', words.pause, leave);
    store.change(addToCount('flaps', racers[0].flyer.inputs.length));
    world.show(undefined);
    effects()?.clear();
    page.show(podiumView(services, heading, tally, winner, mainButton(nextLabel, next), corner));
    page.announce(heading);
    if (won) effects()?.celebrate();
  }

  function react(racer: Racer, events: Events): void {
    if (phase.now !== 'flying') return;
    if (events & CRASHED || racer === race.star) effects()?.cue(racer, events);
    if (events & CRASHED) zones.children[racers.indexOf(racer)].classList.add('out');
  }

  clock.scale = speed / FULL_SPEED;
  world.pan = Math.max(0, row - ROOM_BEHIND);
  phase.view.element.append(zones);
  phase.view.pauseActions.append(muteButton(services));
  phase.ready(() =>
    phase.countDown(() => {
      race.start(clock.time);
      phase.fly();
    }),
  );
  if (isPaused) phase.togglePause();

  return {
    ...phase.hooks,
    race,
    get keys() {
      // Space is taken in flight so that it does not scroll.
      return phase.hooks.stance() ? [...keys.party, 'Space'] : keys.flap;
    },
    press({ time, key, x, seat }) {
      if (key && phase.waitsForPlayer) phase.togglePause();
      else if (key) next?.();
      const racer =
        racers[seat ?? (x === undefined ? keys.party.indexOf(key ?? '') : Math.floor(x * wins.length))];
      if (!racer || racer.flyer.run.ending || phase.now !== 'flying') return;
      race.flap(racer, time);
      sound()?.play('flap');
    },
    update(seconds) {
      if (phase.now === 'ready') world.cruise(seconds * clock.rate);
      if (!next) race.advanceTo(clock.time, react);
      world.score = next || !race.started ? undefined : race.star.flyer.run.score;
      // The camera keeps the leader's pace whoever has crashed, so that no bird's place on the screen changes.
      if (phase.now !== 'crashing') world.follow = Math.max(0, race.tick - 1 + race.blend);
      const winner = phase.now === 'flying' ? roundWinner(racers.map(({ flyer }) => flyer.run)) : undefined;
      if (winner !== undefined) phase.end(() => showOutcome(winner));
      return !clock.paused && !next;
    },
    back: () => (leave ?? phase.hooks.back)(),
    escape: () => (leave ?? phase.hooks.escape)(),
  };
};
