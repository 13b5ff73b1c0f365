/** What the menu shows of the player and the day, and the controls that need the rest of the game. */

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
import type { BareMenu, Services } from '../services.ts';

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

function addBadges({ words, store: { save, settings } }: Services, element: HTMLElement): void {
  const badge = (door: string, kind: string, text: string, description: string): void => {
    element
      .querySelector(`.${door}`)
      ?.append(h('span', { className: `badge ${kind}`, role: 'img', ariaLabel: description }, text));
  };
  const { current } = streaks(save.days, now());
  const rushBest = save.bests[modeKey(rush, settings.speed)];
  const feathers = feathersInAll(save);
  if (feathers) badge('journey', 'with-feather', `${feathers}`, words.journey.feathersHeld(feathers));
  if (dateOf(now()) in save.days) badge('daily', 'done', '✓', words.today.flown);
  else badge('daily', 'waiting', words.today.isNew, words.today.waiting);
  if (current) badge('daily', 'with-flame', `${current}`, words.daily.streak(current));
  if (rushBest) badge('rush', 'with-crown', `${rushBest}`, words.best(rushBest));
  if (eggsWaiting(save).length) badge('birds', 'waiting', '!', words.today.newBird);
}

/** Returns what draws a frame of it. */
export function dressMenu(
  services: Services,
  { element, hero, contest }: BareMenu,
): (seconds: number) => void {
  const { words, store, world } = services;
  const { sheet } = world;
  const { look } = store.settings;
  const feats = featsOf(store.save, now());
  const medal = medalFor(contest.best(store.save));
  const followers = BIRDS.flatMap((bird, index) => (index !== look && isUnlocked(bird, feats) ? index : []))
    .slice(-MOST_FOLLOWERS)
    .map((index) => birdSprite(sheet, index))
    .map((sprite) => ({ sprite, picture: sheet.picture(sprite) }));
  const install = button(words.install, () => services.install?.());

  addBadges(services, element);
  if (contest.kind === 'fixed') {
    const name = [...contest.course.name].slice(0, LETTERS_OF_COURSE).join('');
    element.querySelector('header')?.append(h('p', 'outlined', h('bdi', '', words.course(name))));
  }
  element.querySelector('.followers')?.append(...followers.map(({ picture }) => art(picture.canvas)));
  if (medal)
    element
      .querySelector('.perch p')
      ?.prepend(art(sheet.picture('medal', MEDALS.indexOf(medal)).canvas, words.medal(medal)));
  element.append(
    h('div', 'corner left install', install),
    h('div', 'corner', hasAudio() && muteButton(services)),
  );

  return (seconds) => {
    const { wing } = waitingPose(seconds);
    if (install.hidden === !!services.install) install.hidden = !services.install;
    if (isBlinking(seconds)) sheet.picture(birdSprite(sheet, look, 'moods'), moodFrame('blink', wing), hero);
    else sheet.picture(birdSprite(sheet, look), wing, hero);
    for (const [index, { sprite, picture }] of followers.entries()) {
      const pose = waitingPose(seconds && seconds + (index + 1) * 0.14);
      sheet.picture(sprite, pose.wing, picture).canvas.style.transform = `translateY(${pose.bob}px)`;
    }
  };
}
