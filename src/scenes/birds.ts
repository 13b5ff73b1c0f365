import { BIRDS, type Feats, featsOf, isUnlocked } from '../game/birds.ts';
import { medalFor } from '../game/medals.ts';
import { now } from '../platform/browser.ts';
import { art, h } from '../ui/dom.ts';
import { panelScreen, statusLine } from '../ui/screen.ts';
import { returnToMenu } from './kit/follow-address.ts';
import { showStill } from './kit/navigation.ts';
import { portraits } from './kit/portrait.ts';
import type { Enter } from './kit/services.ts';

const GOALS: Record<keyof Feats, (needs: number) => string> = {
  score: (needs) => `Win ${medalFor(needs)}`,
  streak: (needs) => `${needs}-day Daily streak`,
  grazes: (needs) => `Graze ${needs} pipes`,
  friendsBeaten: () => 'Beat a friend',
};

export const enter: Enter<'birds'> = (services) => {
  const { store, choose } = services;
  const back = (): void => returnToMenu(services);
  const feats = featsOf(store.save, now());
  const status = statusLine();
  const showChosen = (): void => {
    const { look } = store.save.settings;
    for (const [index, tile] of tiles.entries()) tile.ariaPressed = `${index === look}`;
    status.textContent = BIRDS[look] ? `${BIRDS[look].name}: ${BIRDS[look].blurb}` : '';
  };
  const tiles = BIRDS.map((bird, look) => {
    const { name, feat, needs } = bird;
    const unlocked = isUnlocked(bird, feats);
    const onclick = (): void => {
      if (unlocked) choose({ look });
      if (unlocked) showChosen();
      else status.textContent = `${name} is locked: ${feats[feat]} of ${needs} so far.`;
    };
    const caption = unlocked ? h('span', '', name) : h('span', 'label', GOALS[feat](needs));
    return h(
      'button',
      { className: unlocked ? '' : 'locked', onclick },
      art(portraits(services)(look), unlocked ? '' : 'Locked:', 2),
      caption,
    );
  });
  showChosen();
  return showStill(services, panelScreen('Birds', 'Menu', back, status, h('div', 'tiles', ...tiles)), back);
};
