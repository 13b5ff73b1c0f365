/** All that stands on the map, from the top down, which is the order in which the arrow keys expect it. */

import { CachedCanvas } from '../../canvas/cached-canvas.ts';
import { BIRDS } from '../../game/progress/birds.ts';
import {
  FEATHERS,
  FEATHERS_FOR_BONUS,
  feathersInAll,
  feathersOn,
  isOpen,
  stagesFinished,
} from '../../game/progress/feathers.ts';
import { HATCHLINGS } from '../../game/progress/story.ts';
import { GIANT_NAMES } from '../../game/stages/giants/giant.ts';
import { isBonus, JOURNEY, STAGES } from '../../game/stages/journey/index.ts';
import { LANDS } from '../../game/stages/stage.ts';
import { birdSprite } from '../../render/art.ts';
import { WING_LEVEL } from '../../render/bird-pose.ts';
import { art, button, h, set } from '../../ui/dom.ts';
import { HOME } from '../go-to-stage.ts';
import type { Services } from '../services.ts';
import { isNewBonus, isNewVersion, nextStop } from './progress.ts';
import { type Site, siteOfGiant, siteOfSign, siteOfStop, siteOfTrophy } from './sites.ts';
import { TRAIL } from './trail.ts';

type Fly = (stop: number) => void;

export function pin(element: HTMLElement, { x, y, aside = 0 }: Site): HTMLElement {
  element.classList.add('pinned');
  element.style.setProperty('--x', x.toFixed(3));
  element.style.setProperty('--aside', aside.toFixed(1));
  element.style.setProperty('--y', y.toFixed(1));
  return element;
}

function stop({ words, store: { save } }: Services, number: number, fly: Fly): HTMLElement {
  const { title } = words.journey.stages[STAGES[number - 1].id];
  const held = feathersOn(save, number);
  const disabled = !isOpen(save, number);
  const whyLocked = isBonus(number)
    ? words.map.lockedBonus({ number, title, count: FEATHERS_FOR_BONUS })
    : words.map.lockedStop({ number, title });
  const feathers = FEATHERS.map((each) => h('i', held.includes(each) ? 'with-feather' : 'with-no-feather'));
  const isRebuilt = !disabled && isNewVersion(save, number);
  const isOpened = isNewBonus(save, number);
  const news = isOpened ? words.map.bonus : isRebuilt && words.map.rebuilt;
  const name = disabled ? whyLocked : words.map.stop({ number, title, count: held.length });
  const element = set(
    button(`${number}`, () => fly(number), disabled ? 'stop with-lock' : 'stop'),
    { disabled, title, ariaLabel: news ? `${name}. ${news}` : name },
  );
  if (number === nextStop(save)) set(element, { ariaCurrent: 'step' });
  if (isOpened) element.append(h('span', 'opened', news));
  else if (!disabled) element.append(h('span', '', ...feathers));
  if (isRebuilt && !isOpened) element.append(h('b', '', news));
  return pin(element, siteOfStop(number));
}

/** It lies off the trail. While it is locked, it counts the land's feathers towards opening it. */
function bonus(services: Services, land: number, fly: Fly): HTMLElement {
  const number = JOURNEY.length + 1 + land;
  const { save } = services.store;
  const element = stop(services, number, fly);
  element.classList.add('bonus');
  if (!isOpen(save, number)) {
    element.classList.remove('with-lock');
    element.append(h('span', 'with-feather', `${feathersInAll(save, LANDS[land])}/${FEATHERS_FOR_BONUS}`));
  }
  return element;
}

/** An egg is caged until its land is finished. The last nest is home, and then leads to the flight home. */
function nest({ words, store, world: { sheet } }: Services, land: number, fly: Fly): HTMLElement {
  const { look, needs } = HATCHLINGS[land];
  const isHatched = stagesFinished(store.save) >= needs;
  const { canvas } = new CachedCanvas().paint(look, 30, isHatched ? 24 : 32, (context) => {
    if (isHatched) {
      sheet.drawCentred(context, 'nest', 15, 19);
      sheet.drawCentred(context, birdSprite(sheet, look), 15, 11, WING_LEVEL);
      sheet.drawCentred(context, 'nest', 15, 19, 1);
    } else {
      sheet.drawCentred(context, birdSprite(sheet, look, 'egg'), 15, 20);
      sheet.draw(context, 'mapCage', 0, 0);
    }
  });
  const point = TRAIL.pointAt(TRAIL.placeOfNest(land));
  if (!isHatched || needs < JOURNEY.length)
    return pin(art(canvas, isHatched ? words.birds.each[BIRDS[look].id].name : words.map.egg), point);
  const home = button(words.map.flightHome, () => fly(HOME), 'home');
  home.prepend(art(canvas));
  if (nextStop(store.save) === HOME) set(home, { ariaCurrent: 'step' });
  return pin(home, point);
}

/** It faces the trail, and waits there until it is knocked out. Then its trophy stands before it. */
function giant({ words, store, world: { sheet } }: Services, land: number): HTMLElement[] {
  const id = GIANT_NAMES[land];
  const name = words.workshop.parts[id];
  const isKnockedOut = !!store.save.trophies[id];
  const site = siteOfGiant(land);
  const lair = pin(art(sheet.picture(`${id}Lair`, Number(isKnockedOut)).canvas, name), site);
  lair.classList.add('lair');
  lair.classList.toggle('turned', site.x < 0);
  if (!isKnockedOut) return [lair];
  const trophy = art(sheet.picture(`${id}Trophy`).canvas, words.fight.trophy({ name }));
  return [pin(trophy, siteOfTrophy(land)), lair];
}

export function mapStops(services: Services, fly: Fly): HTMLElement[] {
  return LANDS.flatMap((id, land) => [
    ...TRAIL.lands[land].stages.map((number) => stop(services, number, fly)),
    bonus(services, land, fly),
    nest(services, land, fly),
    ...giant(services, land),
    pin(h('h2', '', services.words.journey.lands[id]), siteOfSign(land)),
  ]).reverse();
}
