import { BIRDS, type Bird, featsOf, isUnlocked, progressOf } from '../../game/progress/birds.ts';
import { eggsWaiting, hatch } from '../../game/progress/news.ts';
import { now } from '../../platform/browser.ts';

import { portrait } from '../../render/portrait.ts';

import { art, h, set } from '../../ui/dom.ts';
import { door, panelScreen, statusLine } from '../../ui/screen.ts';
import { eggView } from '../egg-view.ts';
import type { Enter } from '../services.ts';

export const enter: Enter<'birds'> = (services) => {
  const { words, store, page, world, go, choose, reenter, backToMenu: back } = services;
  const { sheet } = world;
  const feats = featsOf(store.save);
  const progress = progressOf(store.save, now());
  const fresh = eggsWaiting(store.save);
  const status = statusLine();
  const choices = new Map<number, HTMLElement>();

  function showChosen(): void {
    const { look } = store.settings;
    for (const [index, each] of choices) set(each, { ariaPressed: `${index === look}` });
    status.textContent = BIRDS[look] ? words.birds.chosen(words.birds.each[BIRDS[look].id]) : '';
  }

  function choice(bird: Bird, look: number): HTMLElement {
    const onclick = (): void => {
      choose({ look });
      showChosen();
    };
    const name = h('span', '', words.birds.each[bird.id].name);
    const badge = fresh.includes(bird) && h('span', 'badge waiting', words.today.isNew);
    const element = h('button', { onclick }, art(portrait(sheet, look), '', 2), name, badge);
    choices.set(look, element);
    return element;
  }

  const all = [...BIRDS.entries()];
  const tiles = [
    ...all.filter(([, bird]) => isUnlocked(bird, feats)).map(([look, bird]) => choice(bird, look)),
    ...all
      .filter(([, bird]) => !isUnlocked(bird, feats))
      .map(([, bird]) => eggView(services, bird, progress)),
  ];
  showChosen();
  if (fresh.length) store.change(hatch(fresh));
  const records = door('records', words.screens.records, () => go('records', {}));
  page.show(
    panelScreen(words.screens.birds, words.screens.menu, back, records, status, h('div', 'tiles', ...tiles)),
  );
  return { back, refresh: reenter };
};
