import { fixedContest } from '../game/contests/fixed.ts';
import { standings } from '../game/flock.ts';
import { ownTag } from '../game/identity.ts';
import { labelOf } from '../game/save/courses.ts';
import { now } from '../platform/browser.ts';
import { button, h, mainButton } from '../ui/dom.ts';
import { rosterView } from '../ui/roster-view.ts';
import { panelScreen } from '../ui/screen.ts';
import { courseTitle } from '../ui/words.ts';
import { goToMenu, showStill } from './kit/navigation.ts';
import { portraits } from './kit/portrait.ts';
import type { Enter } from './kit/services.ts';

export const enter: Enter<'flock'> = (services, { course, note }) => {
  const { store, page, go } = services;
  const { speed } = store.save.settings;
  const contest = fixedContest(course, speed);
  const birds = standings(store.save, course);
  const back = (): void => goToMenu(services);
  const screen = panelScreen(
    'Flock',
    'Menu',
    back,
    h(
      'div',
      'stack',
      h('p', '', h('bdi', '', labelOf(birds[0])), ` scored ${birds[0].score}. Can you beat it?`),
      mainButton('Play', () => go('play', { contest }, 'cover')),
      button('Share', () => go('share', { course })),
    ),
    h(
      'div',
      'stack',
      rosterView(birds, ownTag(store.save, course), portraits(services)),
      h('p', 'label', h('bdi', '', courseTitle(course))),
      ...[contest.caveat(now()), note].map((each) => each && h('p', 'label', each)),
    ),
  );
  page.set('best', contest.best(store.save));
  return showStill(services, screen, back);
};
