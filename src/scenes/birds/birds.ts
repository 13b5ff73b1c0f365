/** The Nest: the tree with its birds, and under it the missions and the eggs. */

import { MISSIONS } from '../../game/missions/list.ts';
import { currentMissions, missionsDone, putOff } from '../../game/missions/missions.ts';
import { BIRDS, type Bird, featsOf, isUnlocked, nearestEgg, progressOf } from '../../game/progress/birds.ts';
import { eggsWaiting, hatch } from '../../game/progress/news.ts';
import { now } from '../../platform/browser.ts';
import { birdSprite } from '../../render/art.ts';
import { art, button, fill, h, set } from '../../ui/dom.ts';
import { missionText, placeText } from '../../ui/phrases/mission.ts';
import { door } from '../../ui/screen.ts';
import { sentences } from '../../ui/words/words.ts';
import { eggText, eggView } from '../egg-view.ts';
import { goToMission, missionButton } from '../mission-view.ts';
import type { Enter, Services } from '../services.ts';
import { TreeView } from './tree-view.ts';

function missionsView(services: Services): HTMLElement {
  const { words, store, page } = services;
  const list = h('div', 'stack missions');

  function show(): void {
    const rows = currentMissions(store.save).map((mission, index) => {
      const later = button(words.missions.later, () => {
        store.change(putOff(mission, now().at));
        show();
        list.children[index]?.querySelectorAll('button')[1].focus();
        const next = currentMissions(store.save).at(-1) ?? mission;
        page.announce(
          sentences(words, [
            words.missions.next({ mission: missionText(words, next) }),
            placeText(words, next.place),
          ]),
        );
      });
      set(later, { ariaLabel: `${words.missions.later}: ${missionText(words, mission)}` });
      return h(
        'div',
        '',
        missionButton(services, mission, () => goToMission(services, mission)),
        later,
      );
    });
    fill(list, ...rows);
  }

  show();
  const heading = words.missions.heading({ count: missionsDone(store.save), of: MISSIONS.length });
  return h('div', 'stack', h('h2', '', heading), list);
}

function eggsView(services: Services): HTMLElement | undefined {
  const { words, store, world, sound } = services;
  const [feats, progress] = [featsOf(store.save), progressOf(store.save, now())];
  const nearest = nearestEgg(store.save, now());
  if (!nearest) return undefined;
  const needs = h('div', '');
  const eggs = BIRDS.filter((bird) => !isUnlocked(bird, feats)).map((bird) => {
    const picture = world.sheet.picture(birdSprite(world.sheet, BIRDS.indexOf(bird), 'egg')).canvas;
    const onclick = (): void => {
      show(bird);
      sound()?.play('tink');
    };
    const ariaLabel = `${words.birds.lock}: ${eggText(words, bird, progress)}`;
    return { bird, element: h('button', { type: 'button', ariaLabel, onclick }, art(picture)) };
  });

  function show(chosen: Bird): void {
    fill(needs, eggView(services, chosen, progress));
    for (const { bird, element } of eggs) element.classList.toggle('chosen', bird === chosen);
  }

  show(nearest);
  return h('div', 'stack clutch', needs, h('div', 'eggs', ...eggs.map(({ element }) => element)));
}

export const enter: Enter<'birds'> = (services) => {
  const { words, store, page, sound, go, reenter, backToMenu: back } = services;
  const fresh = eggsWaiting(store.save);
  const tree = new TreeView(services, fresh);
  if (fresh.length) store.change(hatch(fresh));
  page.show(
    h(
      'section',
      'screen nest',
      h(
        'header',
        '',
        h('h1', { className: 'outlined big', tabIndex: -1 }, words.screens.birds),
        button(words.screens.menu, back),
      ),
      tree.element,
      h(
        'div',
        'soil',
        tree.caption,
        missionsView(services),
        eggsView(services),
        door('records', words.screens.records, () => go('records', {})),
      ),
    ),
  );
  return {
    back,
    refresh: reenter,
    update(seconds) {
      // The sound may load after the screen has opened.
      sound()?.recite(store.settings.guide ? undefined : 'tree');
      return tree.update(seconds);
    },
    exit: () => sound()?.recite(),
  };
};
