import type { Context } from '../canvas/cached-canvas.ts';
import { fillAll, tinted } from '../canvas/compositing.ts';
import type { Display } from '../canvas/display.ts';
import { Scroller } from '../canvas/scroller.ts';
import { GROUND_Y } from '../game/rules/constants.ts';
import { DEPTH, type Sheet, type SpriteName } from './art.ts';
import type { Daylight } from './daylight.ts';
import { ART_PIXEL } from './view.ts';

/** A sprite, the y of its bottom edge, and its share of the ground's speed. */
type SkyLayer = [sprite: SpriteName, bottom: number, pace: number];
/** Far to near. Every land has four, so that they can share their canvases. */
export type SkyLayers = [SkyLayer, SkyLayer, SkyLayer, SkyLayer];

export const SKY_LAYERS: SkyLayers = [
  ['highClouds', 190, 0.04],
  ['cloudBank', GROUND_Y, 0.09],
  ['town', GROUND_Y - 4, 0.2],
  ['bushes', GROUND_Y, 0.45],
];
/** Extra land below the window, for the shake to reveal. */
const SLACK = 16;

/** Fills a canvas with a sprite, side by side. Its lights, if it has any, are neither tinted nor hazed, and shine by night. */
export function paintStrip(
  context: Context,
  sheet: Sheet,
  sprite: SpriteName,
  light: string,
  night: number,
  haze?: string,
): void {
  const { width, height } = context.canvas;
  const repeat = (name: string): void => {
    for (let x = 0; sheet.has(name) && x < width; x += sheet.size(name).width)
      sheet.drawDownTo(context, name, x, 0, height);
  };
  tinted(context, light, () => repeat(sprite));
  if (haze) fillAll(context, 'source-atop', haze);
  context.globalAlpha = night;
  repeat(`${sprite}Lights`);
}

export type WeatherName = 'storm' | 'rain' | 'snow' | 'blizzard' | 'sand' | 'blossom';

/** What a land, or the storm, is drawn with. */
export interface Scenery {
  daylight: Daylight;
  layers: SkyLayers;
  ground: SpriteName;
  pipe(gate: number): SpriteName;
  weather?: WeatherName;
}

/** The parallax layers and the land. */
export class Landscape {
  #display: Display;
  #sheet: Sheet;
  #layers: Scroller[];
  #land: Scroller;

  constructor(display: Display, sheet: Sheet) {
    this.#display = display;
    this.#sheet = sheet;
    this.#layers = SKY_LAYERS.map(() => new Scroller(display, DEPTH.backdrop, ART_PIXEL));
    this.#land = new Scroller(display, DEPTH.land, ART_PIXEL);
  }

  draw(
    travelled: number,
    { far, soil, night, haze }: Daylight,
    parallax: boolean,
    layers: SkyLayers = SKY_LAYERS,
    ground: SpriteName = 'land',
  ): void {
    const sheet = this.#sheet;
    const scroll = (
      scroller: Scroller,
      sprite: SpriteName,
      light: string,
      top: number,
      height: number,
      pace: number,
    ): void =>
      scroller.draw(
        light + sprite + haze,
        sheet.size(sprite).width,
        top,
        height,
        travelled * pace,
        (context) => paintStrip(context, sheet, sprite, light, night, sprite === ground ? '' : haze),
      );
    for (const [index, [sprite, bottom, pace]] of layers.entries()) {
      const height = sheet.size(sprite).height * ART_PIXEL;
      scroll(this.#layers[index], sprite, far, bottom - height, height, parallax ? pace : 0);
    }
    const { top, height } = this.#display.view;
    scroll(this.#land, ground, soil, GROUND_Y, top + height + SLACK - GROUND_Y, 1);
  }
}
