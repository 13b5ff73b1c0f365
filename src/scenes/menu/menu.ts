import { freshContest } from '../../game/attempts/fresh.ts';
import { classic } from '../../game/modes/classic.ts';

import { birdSprite } from '../../render/art.ts';
import { waitingPose } from '../../render/bird-pose.ts';
import { art, button, h, mainButton } from '../../ui/dom.ts';
import type { Enter, PageServices } from '../services.ts';

const DOORS = ['flocks', 'birds', 'workshop', 'settings'] as const;

/** It keeps room for its details, so nothing moves when they have downloaded and it is drawn again. */
export const enter: Enter<'menu', PageServices> = (services, { fixed }) => {
  const { words, world, page, store, clock, go } = services;
  const { sheet } = world;
  const { look, speed } = store.settings;
  const contest = fixed ?? freshContest(classic);
  const best = services.termsOf(contest).best({ contest, speed }, store.save);
  const details = services.menuDetails(contest, best);
  const play = (): unknown => go('play', { contest }, 'cover');

  const door = (name: string, label: string, open: () => void): HTMLElement =>
    h('div', name, button(label, open), ...(details?.badges[name] ?? []));
  const sprite = birdSprite(sheet, look);
  const hero = sheet.picture(sprite);

  // The page has only the first bird's picture, which must not stand in for the player's own.
  if (look && !details) hero.canvas.style.visibility = 'hidden';
  page.show(
    h(
      'section',
      'screen menu',
      h(
        'header',
        '',
        h('h1', '', art(sheet.picture('title').canvas, words.title)),
        h(
          'div',
          'perch',
          h('div', 'followers', ...(details?.followers ?? [])),
          art(hero.canvas, '', 2),
          h('p', 'outlined', details?.medal, best > 0 && words.best({ score: best })),
        ),
        ...(details?.captions ?? []),
      ),
      h(
        'div',
        'column',
        details?.tree,
        mainButton(words.play, play),
        h(
          'div',
          'cards',
          door('journey', words.modes.journey, () => go('journey', {})),
          door('daily', words.modes.daily, () => go('today', {}, 'cover')),
          door('migration', words.modes.migration, () => go('migration', {}, 'cover')),
        ),
        h('div', 'doors', ...DOORS.map((name) => door(name, words.screens[name], () => go(name, {})))),
      ),
      ...(details?.corners ?? []),
    ),
  );
  page.set('score', 0);
  page.set('best', best);

  return {
    press: play,
    back: fixed && (() => go('menu', {})),
    refresh: services.reenter,
    update(seconds) {
      world.cruise(seconds);
      return !world.reducedMotion;
    },
    draw() {
      const seconds = world.reducedMotion ? 0 : clock.time;
      const { wing, bob } = waitingPose(seconds);
      hero.canvas.style.transform = `translateY(${bob}px)`;
      if (details) details.draw(seconds, hero);
      else sheet.picture(sprite, wing, hero);
    },
  };
};
