import { BIRDS, type Bird, featsOf, isUnlocked } from '../../game/progress/birds.ts';
import { eggsWaiting, hatch } from '../../game/progress/news.ts';
import { birdSprite } from '../../render/art.ts';
import { portrait } from '../../render/portrait.ts';
import { meter } from '../../ui/controls.ts';
import { art, h, set } from '../../ui/dom.ts';
import { panelScreen, statusLine } from '../../ui/screen.ts';
import { say } from '../../ui/words/words.ts';
import type { Enter } from '../services.ts';

export const enter: Enter<'birds'> = ({ words, store, page, world, choose, reenter, backToMenu: back }) => {
  const { sheet } = world;
  const feats = featsOf(store.save);
  const fresh = eggsWaiting(store.save);
  const status = statusLine();
  const choices = new Map<number, HTMLElement>();

  function showChosen(): void {
    const { look } = store.settings;
    for (const [index, each] of choices) set(each, { ariaPressed: `${index === look}` });
    status.textContent = BIRDS[look] ? words.birds.chosen(words.birds.each[BIRDS[look].id]) : '';
  }

  function egg({ feat, needs }: Bird, look: number): HTMLElement {
    const picture = art(sheet.picture(birdSprite(sheet, look, 'egg')).canvas, words.birds.lock);
    const goal = say(words.birds.goals[feat], { count: needs });
    return h(
      'div',
      'locked',
      picture,
      meter(feats[feat] / needs),
      h('p', 'label', feats[feat] ? words.birds.soFar({ goal, count: feats[feat] }) : goal),
    );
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
    ...all.filter(([, bird]) => !isUnlocked(bird, feats)).map(([look, bird]) => egg(bird, look)),
  ];
  showChosen();
  if (fresh.length) store.change(hatch(fresh));
  page.show(panelScreen(words.screens.birds, words.screens.menu, back, status, h('div', 'tiles', ...tiles)));
  return { back, refresh: reenter };
};
