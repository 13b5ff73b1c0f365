import { fixedChallenge } from '../../game/contests/fixed.ts';
import { rematchChallenge } from '../../game/contests/rematch.ts';
import { ghostOf, isUnbeatable } from '../../game/flight/flight.ts';
import { Race } from '../../game/flight/race.ts';
import { type Duel, duelsOn } from '../../game/flock/duel.ts';
import { type Standing, standings } from '../../game/flock/standings.ts';
import { tallies } from '../../game/flock/tally.ts';
import { TICKS_PER_SECOND } from '../../game/rules/constants.ts';
import type { Course } from '../../game/rules/course.ts';
import { now } from '../../platform/browser.ts';
import { art, button, buttonRow, h, mainButton } from '../../ui/dom.ts';
import { type Heading, tieredHeading } from '../../ui/heading.ts';
import type { Enter, Services } from '../services.ts';

/** The flight on show starts here, so that the first pipes are about to arrive. */
const FIRST_TICK_SHOWN = 2 * TICKS_PER_SECOND;
const TICKS_BEFORE_REPEAT = 1.5 * TICKS_PER_SECOND;

function headingOf({ words, store }: Services, course: Course, duel?: Duel, leader?: Standing): Heading {
  if (!duel)
    return leader ? words.duel.alone(leader) : { big: words.flocks.flock, after: words.flocks.empty };
  const { friend, standing, isSettled } = duel;
  const name =
    friend.name === store.settings.name ? words.duel.namesake(words.bird(friend)) : words.bird(friend);
  if (isSettled || standing === 'ahead' || standing === 'level') return words.duel.result(duel, name, false);
  return words.duel.dare(name, friend, isUnbeatable(course, friend));
}

/** Where a link opens: the best friend's own flight, and the dare to beat it. */
export const enter: Enter<'flock'> = (services, { course, note, from }) => {
  const { words, store, page, world, clock, go } = services;
  const challenge = fixedChallenge(course);
  const { caveat, best, speed } = challenge(store.settings.speed, now());
  const birds = standings(store.save, course);
  const duel = duelsOn(store.save, course, speed).at(0);
  const star = duel?.friend ?? birds.at(0);
  const flyer = star && ghostOf(course, star);
  const race =
    flyer &&
    new Race(course, [
      { flyer, look: star.look, name: duel && words.bird(star), friend: duel?.friend, role: 'replay' },
    ]);
  const play = (): unknown => go('play', { challenge }, 'cover');
  const back = (): unknown => (from ? go(from, {}) : services.backToMenu());
  const hasFlown = duel && duel.standing !== 'unflown';
  // A copy of a Daily would be a way to rehearse it.
  const canRemix = course.stage && !course.mode.dated;
  const tally = duel && tallies(store.save).get(duel.friend.tag);
  const remarks = [
    course.stage && services.titleOf?.(course),
    duel?.standing === 'behind' && !duel.isSettled && words.duel.yours(duel.mine),
    duel && words.duel.tally(tally, hasFlown ? duel.round : undefined).join(' · '),
    caveat && words.flight.caveats[caveat],
  ];

  function flyFromStart(): void {
    race?.seek(star && star.ticks > 2 * FIRST_TICK_SHOWN ? FIRST_TICK_SHOWN : 0);
    if (!world.reducedMotion) race?.start(clock.time);
  }

  flyFromStart();
  page.set('score', 0);
  page.set('best', best(store.save));
  page.show(
    h(
      'section',
      'screen invitation',
      h('h1', '', art(world.sheet.picture('title').canvas, words.title)),
      h(
        'div',
        'column',
        note && h('p', { role: 'alert', className: 'warning' }, note),
        tieredHeading('h2', headingOf(services, course, duel, birds[0])),
        ...remarks.map((remark) => remark && h('p', 'outlined', remark)),
        h(
          'div',
          'row lead',
          mainButton(words.play, play),
          canRemix && button(words.workshop.remix, () => go('workshop', { remix: course }, 'cover')),
          hasFlown &&
            !canRemix &&
            button(words.duel.rematch, () =>
              go(
                'play',
                { challenge: rematchChallenge(course, words.bird(duel.friend), Math.random) },
                'cover',
              ),
            ),
        ),
        buttonRow(
          {
            [words.flocks.standings]: () => go('standings', { course, from }),
            ...(star && { [words.share.heading]: () => services.share({ course, from }) }),
            [from ? words.back : words.screens.menu]: back,
          },
          'row small',
        ),
      ),
    ),
  );

  return {
    race,
    press: play,
    back,
    refresh: services.reenter,
    update() {
      race?.advanceTo(clock.time, () => {});
      if (flyer && flyer.ticksOver > TICKS_BEFORE_REPEAT) flyFromStart();
      return !!race?.started;
    },
  };
};
