import type { Context } from '../../canvas/cached-canvas.ts';
import { Scroller } from '../../canvas/scroller.ts';
import { clamp, wrap } from '../../engine/math.ts';
import { GROUND_Y } from '../../game/rules/constants.ts';
import { DEPTH, type Sheet, type SpriteName } from '../art.ts';
import type { WeatherName } from '../landscape.ts';
import { ART_PIXEL } from '../view.ts';
import type { World } from '../world.ts';

/** A tile that repeats both ways, and how fast it falls and blows, in world pixels a second. */
const WEATHERS: Record<WeatherName, [tile: SpriteName, fall: number, wind: number]> = {
  storm: ['stormRain', 520, 260],
  rain: ['stormRain', 340, 170],
  snow: ['snowfall', 44, 70],
  blizzard: ['snowfall', 130, 300],
  sand: ['sandstorm', 16, 380],
  blossom: ['blossom', 30, 90],
};

const GUST_SPEED = 420;
const GUSTS_TOP = 170;
const GUSTS_HEAVE = 14;
const FADE_SECONDS = 0.4;
/** How strongly it shows, and where it must keep out of the way. */
const POURING = 0.75;
const FAINT = 0.3;

function paintTiles(context: Context, sheet: Sheet, sprite: SpriteName): void {
  const { width, height } = sheet.size(sprite);
  for (let y = 0; y < context.canvas.height; y += height)
    for (let x = 0; x < context.canvas.width; x += width) sheet.draw(context, sprite, x, y);
}

/** Whatever falls, and a storm's gusts: two sheets that are painted once, and slide behind the pipes. */
export class Weather {
  #world: World;
  #drops: Scroller;
  #gusts: Scroller;
  #strength = 0;

  constructor(world: World) {
    this.#world = world;
    this.#drops = new Scroller(world.display, DEPTH.backdrop, ART_PIXEL);
    this.#gusts = new Scroller(world.display, DEPTH.backdrop, ART_PIXEL);
  }

  /** It dies away once every bird is down, rather than hang in the air. Returns whether it is still fading. */
  draw(showTime: number, realSeconds: number): boolean {
    const { lively, reducedMotion, highContrast, scenery } = this.#world;
    const name = scenery?.weather;
    const wanted = name && lively ? (reducedMotion || highContrast ? FAINT : POURING) : 0;
    const most = name ? realSeconds / FADE_SECONDS : 1;
    this.#setStrength(clamp(wanted, this.#strength - most, this.#strength + most));
    if (name && this.#strength) this.#blow(name, showTime);
    return this.#strength !== wanted;
  }

  #setStrength(strength: number): void {
    if (strength === this.#strength) return;
    this.#strength = strength;
    for (const { layer } of [this.#drops, this.#gusts]) {
      layer.mover.element.style.opacity = `${strength}`;
      if (!strength) layer.hide();
    }
  }

  #blow(name: WeatherName, time: number): void {
    const { sheet, display } = this.#world;
    const slide = (
      scroller: Scroller,
      sprite: SpriteName,
      top: number,
      height: number,
      speed: number,
    ): void =>
      scroller.draw(sprite, sheet.size(sprite).width, top, height, time * speed, (context) =>
        paintTiles(context, sheet, sprite),
      );
    const [sprite, fall, wind] = WEATHERS[name];
    const tile = sheet.size(sprite).height * ART_PIXEL;
    const above = display.view.top - tile;
    slide(this.#drops, sprite, above + wrap(time * fall, tile), GROUND_Y - above, wind);
    const gustsHeight = sheet.size('stormGusts').height * ART_PIXEL;
    if (name === 'storm')
      slide(this.#gusts, 'stormGusts', GUSTS_TOP + GUSTS_HEAVE * Math.sin(3 * time), gustsHeight, GUST_SPEED);
    else this.#gusts.layer.hide();
  }
}
