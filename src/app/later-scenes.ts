import { freshChallenge } from '../game/contests/fresh.ts';
import { classic } from '../game/modes/classic.ts';
import { rush } from '../game/modes/rush.ts';
import type { Course } from '../game/rules/course.ts';
import { now } from '../platform/browser.ts';
import { needsLands } from '../render/lands/needs-lands.ts';
import { enter as daily } from '../scenes/daily/daily.ts';
import { enter as play } from '../scenes/flight/play.ts';
import { enter as flock } from '../scenes/flocks/flock.ts';
import type { Services } from '../scenes/services.ts';
import type { Rest } from './rest.ts';
import type { Maker, SceneTable } from './router.ts';
import type { Shell } from './shell.ts';

/** The scenes that an address can lead to. */
export function laterScenes(shell: Shell<Services>, loadingRest: Promise<Rest | undefined>): SceneTable {
  const { services } = shell;
  let rest: Rest | undefined;
  loadingRest.then((loaded) => (rest = loaded));

  function withScenery(course: Course, make: Maker): Maker | Promise<Maker | undefined> {
    if (!needsLands(course)) return make;
    const coming = rest
      ? rest.readyScenery()
      : loadingRest.then((loaded) => !!loaded && (loaded.readyScenery() ?? true));
    return coming?.then((hasCome) => (hasCome ? make : undefined)) ?? make;
  }

  return {
    async mode({ id }) {
      const mode = [classic, rush].find((each) => each.id === id);
      if (mode) await services.go('play', { challenge: freshChallenge(mode, Math.random) }, 'cover');
      else await services.go(id === 'journey' ? id : 'daily', {});
      return undefined;
    },
    play: (args) =>
      withScenery(args.challenge(services.store.settings.speed, now()).course, (scope) =>
        play(services, args, scope),
      ),
    flock: (args) => withScenery(args.course, (scope) => flock(services, args, scope)),
    daily: (args) => (scope) => daily(services, args, scope),
  };
}
