/** All that stands on the map, from the top down, which is the order in which the arrow keys expect it. */

import { CachedCanvas } from '../../canvas/cached-canvas.ts';
import type { Point } from '../../engine/math.ts';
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
import { paintNest } from './nest.ts';
import { isNewVersion, nextStop } from './progress.ts';
import { TRAIL } from './trail.ts';

type Fly = (stop: number) => void;

/** In art pixels. */
const BESIDE_STOP = 22;

export function pin(element: HTMLElement, { x, y }: Point): HTMLElement {
  element.classList.add('pinned');
  element.style.setProperty('--x', x.toFixed(3));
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
  const element = set(
    button(`${number}`, () => fly(number), disabled ? 'stop with-lock' : 'stop'),
    {
      disabled,
      title,
      ariaLabel: disabled ? whyLocked : words.map.stop({ number, title, count: held.length }),
    },
  );
  if (number === nextStop(save)) set(element, { ariaCurrent: 'step' });
  if (!disabled) element.append(h('span', '', ...feathers));
  if (!disabled && isNewVersion(save, number)) {
    element.append(h('b', '', words.map.rebuilt));
    element.ariaLabel += `. ${words.map.rebuilt}`;
  }
  return element;
}

/** It lies off the trail. While it is locked, it counts the land's feathers towards opening it. */
function bonus(services: Services, land: number, fly: Fly): HTMLElement {
  const number = JOURNEY.length + 1 + land;
  const { save } = services.store;
  const element = stop(services, number, fly);
  const { x, y } = TRAIL.pointAt(TRAIL.placeOfNest(land) - 1);
  element.classList.add('bonus');
  if (!isOpen(save, number)) {
    element.classList.remove('with-lock');
    element.append(h('span', 'with-feather', `${feathersInAll(save, LANDS[land])}/${FEATHERS_FOR_BONUS}`));
  }
  return pin(element, { x: -0.9 * Math.sign(x), y: y - 12 });
}

/** The last nest is home, and leads to the flight home once its egg has hatched. */
function nest({ words, store, world: { sheet } }: Services, land: number, fly: Fly): HTMLElement {
  const { look, needs } = HATCHLINGS[land];
  const isHatched = stagesFinished(store.save) >= needs;
  const { canvas } = new CachedCanvas().paint(look, 28, 24, (context) =>
    paintNest(context, sheet, 14, 19, () => {
      if (isHatched) sheet.drawCentred(context, birdSprite(sheet, look), 14, 11, WING_LEVEL);
      else sheet.drawCentred(context, birdSprite(sheet, look, 'egg'), 14, 11);
    }),
  );
  const point = TRAIL.pointAt(TRAIL.placeOfNest(land));
  if (!isHatched || needs < JOURNEY.length)
    return pin(art(canvas, isHatched ? words.birds.each[BIRDS[look].id].name : words.map.egg), point);
  const home = button(words.map.flightHome, () => fly(HOME), 'home');
  home.prepend(art(canvas));
  return pin(home, point);
}

/** It stands beside the stop where its giant was met. */
function trophy({ words, store, world }: Services, land: number): HTMLElement[] {
  const name = GIANT_NAMES[land];
  if (!store.save.trophies[name]) return [];
  const label = words.fight.trophy({ name: words.workshop.parts[name] });
  const picture = art(world.sheet.picture(`${name}Trophy`).canvas, label);
  const point = TRAIL.pointAt(TRAIL.placeOfStop(HATCHLINGS[land].needs));
  picture.style.marginLeft = `calc(${-Math.sign(point.x) * BESIDE_STOP} * var(--u))`;
  return [pin(picture, point)];
}

export function mapStops(services: Services, fly: Fly): HTMLElement[] {
  return LANDS.flatMap((id, land) => {
    const { stages } = TRAIL.lands[land];
    const { x, y } = TRAIL.pointAt(TRAIL.placeOfStop(stages[0]));
    const sign = h('h2', '', services.words.journey.lands[id]);
    return [
      ...stages.map((number) => pin(stop(services, number, fly), TRAIL.pointAt(TRAIL.placeOfStop(number)))),
      ...trophy(services, land),
      bonus(services, land, fly),
      nest(services, land, fly),
      pin(sign, { x: -0.6 * Math.sign(x), y }),
    ];
  }).reverse();
}
