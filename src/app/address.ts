/** Keeps the address and the scene in step: follows links, and answers the browser's Back. */

import { contestOn } from '../game/attempts/choosing.ts';
import { freshContest } from '../game/attempts/fresh.ts';
import { isDate } from '../game/calendar/dates.ts';
import { asOwnDaily, dailyOn } from '../game/calendar/days.ts';
import { orRefusal, Refusal } from '../game/input/refusal.ts';
import { classic } from '../game/modes/classic.ts';
import { modeById } from '../game/modes/index.ts';
import { journeyCourse } from '../game/modes/journey.ts';
import { type Course, createCourse } from '../game/rules/course.ts';
import { STAGES } from '../game/stages/journey/index.ts';
import { noteArrival } from '../game/workshop/arrivals.ts';
import { readAddress, restoreFragment, showAddress } from '../platform/address.ts';
import { now } from '../platform/browser.ts';
import { HistoryReserve } from '../platform/history-reserve.ts';
import { takeLink } from '../scenes/flocks/take-link.ts';
import type { Route } from '../scenes/routes.ts';
import type { Services } from '../scenes/services.ts';
import { refusalText } from '../ui/phrases/refusal.ts';
import type { CourseParts } from './course-parts.ts';
import type { Router } from './router.ts';
import type { Address, Shell } from './shell.ts';

/** The screens that `#mode=` opens by their own names. */
const SCREENS = ['journey', 'migration', 'party', 'workshop', 'playground'] as const;

function routeTo({ words, page, store }: Services, course: Course | Refusal): Route | undefined {
  if (course instanceof Refusal) {
    page.refuse(refusalText(words, course));
    return undefined;
  }
  store.change(...noteArrival(course, now().at));
  const contest = contestOn(store.save, asOwnDaily(store.save, course));
  return course.terrain || course.date
    ? { name: 'play', args: { contest } }
    : { name: 'menu', args: { fixed: contest } };
}

/** Undefined if the address leads nowhere, or its link is bad. */
async function routeOf(services: Services, router: Router, hash: string): Promise<Route | undefined> {
  const { course, mode: id = '', link, stage } = readAddress(hash);
  const mode = modeById(id);
  if (stage !== undefined)
    return routeTo(services, journeyCourse(stage) ?? new Refusal('no-such-stage', STAGES.length));
  if (id === 'daily' && course && isDate(course))
    return routeTo(services, dailyOn(services.store.save, course));
  if (course && (!mode?.dateIn || isDate(mode.dateIn(course))))
    return routeTo(
      services,
      orRefusal(() => createCourse(mode ?? classic, course)),
    );
  if (mode?.dateIn) return { name: 'today', args: {} };
  const screen = SCREENS.find((name) => name === id);
  if (screen) return { name: screen, args: {} };
  if (mode) return { name: 'play', args: { contest: freshContest(mode) } };
  const args =
    link && (await takeLink(services, link, (course) => router.load({ name: 'flock', args: { course } })));
  return args ? { name: 'flock', args } : undefined;
}

export function answerAddress(
  { router, input, screens }: Shell,
  services: () => Services,
  parts: CourseParts,
): Address {
  restoreFragment();
  let address = location.href;
  /** Where the address leads, if that was learnt too late to go there without ending a run. */
  let awaited: Route | undefined;
  let addressesSeen = 0;
  /** Whether all that the address needs has loaded. Until then Retry, which reloads the page, must find it there. */
  let hasFollowed = false;

  /** It loads the route before anyone goes there, since the player may begin a run meanwhile. */
  async function loadRoute(hash: string = location.hash): Promise<Route | undefined> {
    hasFollowed = false;
    try {
      const route = await routeOf(services(), router, hash);
      hasFollowed = !route || (await router.load(route));
      return hasFollowed ? route : undefined;
    } catch (error) {
      return (await parts.contentFor(error).load()) ? loadRoute(hash) : undefined;
    }
  }

  async function goIfFree(): Promise<void> {
    const isFree = !router.route || router.route.name === 'menu' || router.isReady;
    if (!awaited || !isFree) return;
    const { name, args } = awaited;
    awaited = undefined;
    await router.go(name, args);
  }

  function goWhenFree(route: Route | undefined): Promise<void> {
    awaited = route;
    return goIfFree();
  }

  async function followNewAddress(): Promise<void> {
    address = location.href;
    awaited = undefined;
    const [turn, from, wasReady] = [++addressesSeen, router.wanted, router.isReady];
    const route = await loadRoute();
    if (turn !== addressesSeen) return;
    if (router.wanted !== from || wasReady) await goWhenFree(route);
    else if (route) router.go(route.name, route.args);
    else if (router.route?.name === 'menu' && router.route.args.fixed) router.go('menu', {});
  }

  const reserve = new HistoryReserve(() => {
    showAddress(address);
    if (router.stayingOn === 'menu') return false;
    input.send({ source: 'browser', intent: 'back', timeStamp: performance.now() });
    return true;
  }, followNewAddress);

  const guardBack = (): void => {
    if (router.route?.name !== 'menu') reserve.refill();
  };
  const noteGesture = (): void => {
    reserve.noteGesture();
    guardBack();
  };

  router.watch((route, previous) => {
    const hasLeftLink = route.name === 'flocks' || (route.name === 'menu' && !route.args.fixed);
    // Without its fragment, the same link can be opened in this tab again, and a reload does not open it.
    // Until the save is being kept, though, the fragment is all that would bring the link back.
    if (
      hasFollowed &&
      screens.value?.extras.value &&
      !awaited &&
      hasLeftLink &&
      previous &&
      previous !== route
    ) {
      address = location.pathname;
      showAddress(address);
    }
    guardBack();
    goIfFree();
  });

  return {
    async follow() {
      const route = await loadRoute();
      if (!addressesSeen) await goWhenFree(route);
    },
    handler: {
      pointerup: noteGesture,
      keydown({ key }) {
        // Browsers do not count Escape as a gesture.
        if (key !== 'Escape') noteGesture();
      },
    },
  };
}
