import { canRematch, contestOn, rematch } from '../../game/attempts/choosing.ts';
import { playerOf } from '../../game/attempts/fresh.ts';
import { ghostOf } from '../../game/flight/flight.ts';
import { flyerAtStart } from '../../game/flight/flyer.ts';
import { Race } from '../../game/flight/race.ts';
import { type Duel, duelsOn, roundOf } from '../../game/flock/duel.ts';
import { everyBirdOn } from '../../game/flock/flock.ts';
import { type Standing, standings } from '../../game/flock/standings.ts';
import { tallies } from '../../game/flock/tally.ts';
import { TICKS_PER_SECOND } from '../../game/rules/constants.ts';
import type { Course } from '../../game/rules/course.ts';
import { canRemix } from '../../game/workshop/remix.ts';
import { now } from '../../platform/browser.ts';
import { art, button, buttonRow, h, mainButton } from '../../ui/dom.ts';
import { type Heading, tieredHeading } from '../../ui/heading.ts';
import { caveatOf, contestTitle, titleOf } from '../../ui/phrases/course-title.ts';
import { birdName, dareHeading, duelHeading, flightText, tallyLines } from '../../ui/phrases/duel.ts';
import type { Enter, Services } from '../services.ts';
import { startSharing } from '../sharing.ts';
import { stageCredits } from './stage-credits.ts';

/** The flight on show starts here, so that the first pipes are about to arrive. */
const FIRST_TICK_SHOWN = 2 * TICKS_PER_SECOND;
const TICKS_BEFORE_REPEAT = 1.5 * TICKS_PER_SECOND;

function headingOf({ words, store }: Services, course: Course, duel?: Duel, leader?: Standing): Heading {
  if (!duel && leader) return { before: words.duel.alone, big: flightText(words, course, leader) };
  if (!duel && course.stage) return { big: titleOf(words, course) };
  if (!duel) return { big: words.flocks.flock, after: words.flocks.empty };
  const { friend, standing, isSettled } = duel;
  const shown = birdName(words, friend);
  const name = friend.name === store.settings.name ? words.duel.namesake({ name: shown }) : shown;
  if (isSettled || standing === 'ahead' || standing === 'level')
    return duelHeading(words, course, duel, name);
  return dareHeading(words, course, friend, name);
}

/** Where a link opens: the best friend's own flight, and the dare to beat it. */
export const enter: Enter<'flock'> = (services, { course, note, from }) => {
  const { words, store, page, world, clock, go } = services;
  const contest = contestOn(store.save, course);
  const { speed } = store.settings;
  const birds = standings(store.save, course);
  const duel = duelsOn(store.save, course, speed).at(0);
  const star = duel?.friend ?? birds.at(0);
  const flyer = star && ghostOf(course, star);
  const race = flyer
    ? new Race(course, [{ flyer, look: star.look, friend: duel?.friend, role: 'replay' }])
    : new Race(course, [playerOf(store.save, flyerAtStart(course))]);
  const play = (): unknown => go('play', { contest }, 'cover');
  const back = (): unknown => (from ? go(from, {}) : services.backToMenu());
  const hasFlown = duel && duel.standing !== 'unflown';
  const tally = duel && tallies(store.save).get(duel.friend.tag);
  const credits = stageCredits(services, course);
  const remarks = [
    duel?.standing === 'behind' &&
      !duel.isSettled &&
      words.duel.yours({ score: flightText(words, course, duel.mine) }),
    duel && tallyLines(words, tally, hasFlown ? roundOf(store.save, course, duel) : undefined).join(' · '),
    caveatOf(words, contest, now()),
  ];

  function flyFromStart(): void {
    race.seek(star && star.ticks > 2 * FIRST_TICK_SHOWN ? FIRST_TICK_SHOWN : 0);
    if (star && !world.reducedMotion) race.start(clock.time);
  }

  flyFromStart();
  page.set('score', 0);
  page.set('best', services.termsOf(contest).best({ contest, speed }, store.save));
  page.show(
    h(
      'section',
      `screen invitation ${credits.line ? 'has-credits' : ''}`,
      // A remix's card takes the logo's place. Below, it would push the dare over the friend's bird.
      credits.card
        ? h('header', '', h('h1', 'spoken', words.title), credits.card)
        : h('header', '', h('h1', '', art(world.sheet.picture('title').canvas, words.title))),
      h(
        'div',
        'column dare panel',
        note && h('p', { role: 'alert', className: 'warning' }, note),
        tieredHeading('h2', headingOf(services, course, duel, birds[0])),
        star && course.terrain && h('p', 'label', contestTitle(words, contest)),
        credits.line,
        ...remarks.map((remark) => remark && h('p', 'label', remark)),
        h(
          'div',
          'row lead',
          mainButton(words.play, play),
          canRemix(course) && button(words.workshop.remix, () => go('workshop', { remix: course }, 'cover')),
          hasFlown &&
            canRematch(course) &&
            button(words.duel.rematch, () =>
              go('play', { contest: rematch(course, birdName(words, duel.friend), Math.random) }, 'cover'),
            ),
        ),
        buttonRow(
          {
            ...(everyBirdOn(store.save, course).length + birds.length > 0 && {
              [words.flocks.standings]: () => go('standings', { course, from }),
            }),
            ...(star && { [words.share.heading]: () => startSharing(services, { course, from }) }),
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
      race.advanceTo(clock.time, () => {});
      if (flyer && flyer.ticksOver > TICKS_BEFORE_REPEAT) flyFromStart();
      return race.started;
    },
  };
};
