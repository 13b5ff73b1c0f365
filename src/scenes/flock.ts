import { fixedContest } from '../game/contests/fixed.ts';
import { standings } from '../game/flock.ts';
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
  const back = (): void => goToMenu(services);
  const screen = panelScreen(
    'Flock',
    'Menu',
    back,
    h(
      'div',
      'stack',
      h('p', '', h('bdi', '', courseTitle(course))),
      mainButton('Play', () => go('play', { contest }, 'cover')),
      button('Share', () => go('share', { course })),
    ),
    h(
      'div',
      'stack',
      rosterView(standings(store.save, course), store.save.tags[0] ?? 0, portraits(services)),
      h('p', 'label', note ?? 'Each score comes from flying its flaps again.'),
    ),
  );
  page.set('best', contest.best(store.save));
  return showStill(services, screen, back);
};
