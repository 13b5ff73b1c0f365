/** What the menu shows of the player and the day, once the whole save has been read. */

import type { Attempt } from '../../game/attempts/attempt.ts';
import { dateOf } from '../../game/calendar/dates.ts';
import { streaks } from '../../game/calendar/streak.ts';
import { rush } from '../../game/modes/rush.ts';
import { BIRDS, featsOf, isUnlocked } from '../../game/progress/birds.ts';
import { feathersInAll } from '../../game/progress/feathers.ts';
import { MEDALS, medalFor } from '../../game/progress/medals.ts';
import { eggsWaiting } from '../../game/progress/news.ts';
import { modeKey } from '../../game/save/save.ts';
import { hasAudio, now } from '../../platform/browser.ts';
import { birdSprite } from '../../render/art.ts';
import { waitingPose } from '../../render/bird-pose.ts';
import { isBlinking } from '../../render/effects/acting.ts';
import { moodFrame } from '../../render/effects/moods.ts';
import { art, button, h, iconButton, set } from '../../ui/dom.ts';
import type { MenuDetails, Services } from '../services.ts';

const MOST_FOLLOWERS = 3;
const LETTERS_OF_COURSE = 24;

function muteButton({ words, store, choose }: Services): HTMLElement {
  const show = (): void => {
    const { muted } = store.settings;
    set(element, { ariaPressed: `${muted}` }).children[0].textContent = muted ? '∅' : '♪';
  };
  const element = iconButton('', words.settings.each.muted, () => {
    choose({ muted: !store.settings.muted });
    show();
  });
  show();
  return element;
}

function badge(kind: string, text: string | number, description: string): HTMLElement {
  return h('span', { className: `badge ${kind}`, role: 'img', ariaLabel: description }, `${text}`);
}

function badgesOf({ words, store: { save, settings } }: Services): MenuDetails['badges'] {
  const { today } = words;
  const streak = streaks(save.days, now()).current;
  const rushBest = save.bests[modeKey(rush, settings.speed)];
  const feathers = feathersInAll(save);
  return {
    journey: [
      feathers > 0 && badge('with-feather', feathers, words.journey.feathersHeld({ count: feathers })),
    ],
    daily: [
      dateOf(now()) in save.days
        ? badge('done', '✓', today.flown)
        : badge('waiting', today.isNew, today.waiting),
      streak > 0 && badge('with-flame', streak, words.daily.streak({ count: streak })),
    ],
    rush: [rushBest > 0 && badge('with-crown', rushBest, words.best({ score: rushBest }))],
    birds: [eggsWaiting(save).length > 0 && badge('waiting', '!', today.newBird)],
  };
}

/** `installer` gives the way to install the game, while the browser offers one. */
export function menuDetails(
  services: Services,
  attempt: Attempt,
  installer: () => (() => void) | undefined,
): MenuDetails {
  const { words, store, world } = services;
  const { sheet } = world;
  const { look } = store.settings;
  const { kind, course } = attempt.contest;
  const feats = featsOf(store.save);
  const medal = medalFor(attempt.best(store.save));
  const followers = BIRDS.flatMap((bird, index) => (index !== look && isUnlocked(bird, feats) ? index : []))
    .slice(-MOST_FOLLOWERS)
    .map((index) => birdSprite(sheet, index))
    .map((sprite) => ({ sprite, picture: sheet.picture(sprite) }));
  const install = button(words.install, () => installer()?.());
  const name = [...course.name].slice(0, LETTERS_OF_COURSE).join('');

  return {
    badges: store.isKnown ? badgesOf(services) : {},
    caption: kind === 'fixed' && h('p', 'outlined', h('bdi', '', words.course({ name }))),
    followers: followers.map(({ picture }) => art(picture.canvas)),
    medal: medal && art(sheet.picture('medal', MEDALS.indexOf(medal)).canvas, words.medals[medal]),
    corners: [
      h('div', 'corner left install', install),
      h('div', 'corner', hasAudio() && muteButton(services)),
    ],
    draw(seconds, hero) {
      const { wing } = waitingPose(seconds);
      if (install.hidden === !!installer()) install.hidden = !installer();
      if (isBlinking(seconds))
        sheet.picture(birdSprite(sheet, look, 'moods'), moodFrame('blink', wing), hero);
      else sheet.picture(birdSprite(sheet, look), wing, hero);
      for (const [index, { sprite, picture }] of followers.entries()) {
        const pose = waitingPose(seconds && seconds + (index + 1) * 0.14);
        sheet.picture(sprite, pose.wing, picture).canvas.style.transform = `translateY(${pose.bob}px)`;
      }
    },
  };
}
