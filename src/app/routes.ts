/** The route table: what each scene imports, and what else it waits for. The menu is in the page itself. */

import { contestOn, todaysDaily } from '../game/attempts/choosing.ts';
import type { Contest } from '../game/attempts/contest.ts';
import { freshContest } from '../game/attempts/fresh.ts';
import { termsOf } from '../game/attempts/table.ts';
import { recalling } from '../game/flight/flight.ts';
import { migration } from '../game/modes/migration.ts';
import type { Lazy } from '../platform/asset-loader.ts';
import { now } from '../platform/browser.ts';
import { inSlices } from '../platform/slices.ts';
import type { SceneryName } from '../render/lands/scenery-art.ts';
import { ALL_ART, artOfCourse } from '../render/lands/scenery-art.ts';

import { enter as play } from '../scenes/flight/play.ts';
import { enter as flock } from '../scenes/flocks/flock.ts';
import type { Routes, RouteTo } from '../scenes/routes.ts';
import type { Enter, Services } from '../scenes/services.ts';
import type { CourseParts } from './course-parts.ts';
import type { Opener } from './router.ts';
import type { Screens, Shell } from './shell.ts';

type Entry<Name extends keyof Routes> = (args: Routes[Name]) => ReturnType<Opener>;

export function createRoutes(
  { loader, services: { store } }: Shell,
  services: () => Services,
  extras: Screens['extras'],
  { art, contentFor }: CourseParts,
): Screens['open'] {
  let flown: { key: string; way: Lazy<unknown> } | undefined;

  /** A flight that is taken up must be flown again first, and a long Migration would freeze the page. */
  function wayFlown({ course, stored }: Contest): Lazy<unknown>[] {
    if (!stored) return [];
    const key = `${stored.course} ${stored.ticks}`;
    if (flown?.key !== key)
      flown = { key, way: loader.lazy(() => inSlices(recalling(course, stored.flaps, stored.ticks))) };
    return [flown.way];
  }

  /** Gives the scene once it and all that it needs have loaded, and until then the parts that are missing. */
  function entry<Name extends keyof Routes>(
    enter: () => Enter<Name> | undefined,
    needs: (args: Routes[Name]) => Lazy<unknown>[],
  ): Entry<Name> {
    return (args) => {
      const missing = needs(args).filter(({ value }) => !value);
      const found = enter();
      return found && !missing.length ? (scope) => found(services(), args, scope) : missing;
    };
  }

  /** A screen in a file of its own. It also needs the extras, for the whole save and for its styles and sprites. */
  function screen<Name extends keyof Routes>(
    download: () => Promise<{ enter: Enter<Name> }>,
    sceneryOf: (args: Routes[Name]) => SceneryName[] = () => [],
  ): Entry<Name> {
    const code = loader.lazy(download);
    return entry(
      () => code.value?.enter,
      (args) => [code, extras, ...art(sceneryOf(args))],
    );
  }

  /** A first visit has no save to wait for, so its link or its Daily opens without the extras. */
  const wholeSave = (): Lazy<unknown>[] => (store.isKnown ? [] : [extras]);

  const table: { [Name in Exclude<keyof Routes, 'menu'>]: Entry<Name> } = {
    play: entry(
      () => play,
      ({ contest: chosen }) => {
        const contest = termsOf(chosen).renew(chosen, store.save, now(), Math.random);
        // A plain course can be flown with nothing but the page.
        const scenery = artOfCourse(contest.course);
        return scenery.length ? [...wholeSave(), ...art(scenery), ...wayFlown(contest)] : [];
      },
    ),
    'game-over': entry(
      () => extras.value?.enterResults,
      ({ result }) => [extras, ...art(artOfCourse(result.contest.course))],
    ),
    // A friend's link leads here, so it is in this part.
    flock: entry(
      () => flock,
      // Whether a link is the date's own Daily is learnt by making that Daily, which takes content.
      ({ course }) => [...wholeSave(), ...art(artOfCourse(contestOn(store.save, course).course))],
    ),
    daily: screen(() => import('../scenes/daily/daily.ts')),
    today({ isRepeated }) {
      if (!store.isKnown && !extras.value) return [extras];
      const contest = todaysDaily(store.save, now());
      return contest.kind === 'repeat' && !isRepeated
        ? { name: 'daily', args: {} }
        : { name: 'play', args: { contest } };
    },
    migration: () => ({ name: 'play', args: { contest: freshContest(migration) } }),
    share: screen(
      () => import('../scenes/share/share.ts'),
      ({ course }) => artOfCourse(course),
    ),
    clip: screen(
      () => import('../scenes/share/clip.ts'),
      ({ course }) => artOfCourse(course),
    ),
    journey: screen(
      () => import('../scenes/journey/journey.ts'),
      () => ['map'],
    ),

    workshop: screen(
      () => import('../scenes/workshop/workshop.ts'),
      () => ALL_ART,
    ),
    replay: screen(() => import('../scenes/replay/replay.ts')),
    standings: screen(() => import('../scenes/flocks/standings.ts')),
    flocks: screen(() => import('../scenes/flocks/flocks.ts')),
    party: screen(() => import('../scenes/flight/party/party.ts')),
    'party-round': screen(() => import('../scenes/flight/party/party-round.ts')),
    birds: screen(
      () => import('../scenes/birds/birds.ts'),
      () => ['toys'],
    ),
    records: screen(() => import('../scenes/records/records.ts')),
    settings: screen(() => import('../scenes/settings/settings.ts')),
    lesson: screen(() => import('../scenes/lesson/lesson.ts')),
    playground: screen(() => import('../scenes/playground/playground.ts')),
  };

  return <Name extends keyof typeof table>({ name, args }: RouteTo<Name>) => {
    try {
      return table[name](args);
    } catch (error) {
      return [contentFor(error)];
    }
  };
}
