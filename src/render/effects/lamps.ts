import { Layer } from '../../canvas/display.ts';
import { orbitPosition } from '../../engine/orbit.ts';
import { GROUND_Y } from '../../game/rules/constants.ts';
import { DEPTH } from '../art.ts';
import { DAY_LENGTH } from '../hours.ts';
import { HORIZON_Y } from '../sky.ts';
import { ART_PIXEL } from '../view.ts';
import type { World } from '../world.ts';

/** The share of a turn by which the sun is past its rising when a run starts. */
const SUN_PHASE = 0.665;
const BELOW_SCORE = 60;

/** The sun and moon, on opposite sides of one orbit. `effects.css` shows them only while no words are in the sky. */
export class Lamps {
  #world: World;
  #layers: Layer[];

  constructor(world: World) {
    this.#world = world;
    this.#layers = (['sun', 'moon'] as const).map((name) => {
      const layer = new Layer(world.display, DEPTH.sky, ART_PIXEL);
      layer.mover.element.className = 'lamp';
      world.sheet.picture(name, 0, layer);
      return layer;
    });
  }

  draw(): void {
    const { display, hour, scoreCentre, highContrast } = this.#world;
    // A land has its own light, and a sun would be one more gold thing among its seeds.
    const isSkyClear = !highContrast && !this.#world.scenery;
    const radius = display.view.width * 0.46;
    const squash = (HORIZON_Y - scoreCentre.y - BELOW_SCORE) / radius;
    for (const [index, lamp] of this.#layers.entries()) {
      const { x, y } = orbitPosition(
        { radius, squash, period: DAY_LENGTH, phase: SUN_PHASE + index / 2 },
        hour,
      );
      if (isSkyClear && HORIZON_Y + y < GROUND_Y) lamp.centre(scoreCentre.x + x, HORIZON_Y + y);
      else lamp.hide();
    }
  }
}
