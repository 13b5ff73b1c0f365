import { Layer } from '../../canvas/display.ts';
import { outCubic } from '../../engine/easing.ts';
import { progress, TURN } from '../../engine/math.ts';
import { DEPTH } from '../art.ts';
import { paintAround, toArt } from '../effects/effect.ts';
import { ART_PIXEL } from '../view.ts';
import type { World } from '../world.ts';
import type { Strike } from './strike.ts';

/** The tick after the blow until which each frame shows. The hit-stop freezes on the first. */
const FRAME_ENDS = [6, 13, 20, 27];
const STARS = { count: 12, ticks: 46, reach: 125, fall: 70 };

/** The blast where the flock hits, and the stars that it knocks out. */
export class Bang {
  #world: World;
  #layer: Layer;

  constructor(world: World) {
    this.#world = world;
    this.#layer = new Layer(world.display, DEPTH.land, ART_PIXEL);
  }

  draw(strike?: Strike): void {
    if (!strike || strike.age < 0 || strike.age > STARS.ticks) {
      this.#layer.hide();
      return;
    }
    const { sheet, reducedMotion } = this.#world;
    const { age, target } = strike;
    const frame = FRAME_ENDS.findIndex((end) => age < end);
    const share = progress(age, 0, STARS.ticks);
    const stars = Array.from({ length: reducedMotion ? 0 : STARS.count }, (_, index) => {
      const reach = STARS.reach * outCubic(share) * (index % 2 ? 1 : 0.65);
      const angle = (TURN * index) / STARS.count;
      return {
        x: target.x + reach * Math.cos(angle),
        y: target.y + reach * Math.sin(angle) + STARS.fall * share ** 2,
      };
    });
    paintAround(
      this.#layer,
      [target, ...stars],
      (context) => {
        context.globalAlpha = progress(share, 1, 0.7);
        for (const [index, { x, y }] of stars.entries())
          sheet.drawCentred(context, index % 2 ? 'pip' : 'glint', toArt(x), toArt(y));
        context.globalAlpha = 1;
        if (frame >= 0) sheet.drawCentred(context, 'bang', toArt(target.x), toArt(target.y), frame);
      },
      sheet.size('bang').width / 2,
    );
  }
}
