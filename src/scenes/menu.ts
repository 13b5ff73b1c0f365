import { freshContest } from '../game/contests/fresh.ts';
import { classic } from '../game/modes/classic.ts';
import { MODES } from '../game/modes/index.ts';
import { birdSprite } from '../render/art.ts';
import { waitingPose } from '../render/bird-pose.ts';
import { h } from '../ui/dom.ts';
import { menuView } from '../ui/menu-view.ts';
import { goToMenu, showStill, startMode } from './kit/navigation.ts';
import type { Enter } from './kit/services.ts';

const IOS_HINT = 'To install: tap the Share button in Safari, then Add to Home Screen.';

export const enter: Enter<'menu'> = (services, { fixed }) => {
  const { world, page, store, clock, installer, go, choose } = services;
  const { sheet } = world;
  const { look, speed } = store.save.settings;
  const contest = fixed ?? freshContest(classic, speed, Math.random);
  const best = (): number => contest.best(store.save);
  const play = (): void => go('play', { contest }, 'cover');
  const sprites = [look === 2 ? 0 : 2, look === 1 ? 0 : 1, look].map((each) => birdSprite(sheet, each));
  const birds = sprites.map((sprite) => sheet.picture(sprite));

  const view = menuView({
    title: sheet.picture('title').canvas,
    birds: birds.map(({ canvas }) => canvas),
    note: fixed
      ? h('bdi', '', `Course: ${[...contest.course.name].slice(0, 24).join('')}`)
      : best() > 0 && `Best ${best()}`,
    play,
    modes: {
      ...Object.fromEntries(MODES.slice(1).map((mode) => [mode.title, () => startMode(services, mode)])),
      Party: () => go('party', {}),
    },
    more: [
      { Flocks: () => go('flocks', {}), Birds: () => go('birds', {}), Records: () => go('records', {}) },
      { Playground: () => go('playground', {}, 'cover'), Settings: () => go('settings', {}) },
    ],
    toggleSound: () => choose({ muted: !store.save.settings.muted }),
    install: () => (installer.way === 'prompt' ? installer.prompt() : page.alert(IOS_HINT)),
  });
  let shown = '';
  page.set('score', 0);

  return {
    ...showStill(services, view.element, () => fixed && goToMenu(services)),
    press: play,
    update(seconds) {
      world.cruise(seconds);
      page.set('best', best());
      const { muted } = store.save.settings;
      if (shown !== `${muted}${installer.way}`) view.refresh(muted, installer.way !== undefined);
      shown = `${muted}${installer.way}`;
      return !world.reducedMotion;
    },
    draw() {
      for (const [index, bird] of birds.entries()) {
        const { wing, bob } = waitingPose(world.reducedMotion ? 0 : clock.time + index * 0.14);
        sheet.picture(sprites[index], wing, bird).canvas.style.translate = `0 ${bob}px`;
      }
    },
  };
};
