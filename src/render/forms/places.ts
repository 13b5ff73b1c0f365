import { isolated } from '../../canvas/compositing.ts';
import { Layer } from '../../canvas/display.ts';
import { BIRD_X, GROUND_Y, PIPE_SPACING } from '../../game/rules/constants.ts';
import type { Course } from '../../game/rules/course.ts';
import type { FormName } from '../../game/rules/forms.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import type { Terrain } from '../../game/stages/layout.ts';
import type { Range } from '../../game/stages/pieces/kind.ts';
import { startOf } from '../../game/stages/sections.ts';
import { DEPTH } from '../art.ts';
import { toArt } from '../effects/effect.ts';
import { ART_PIXEL, inArtPixels } from '../view.ts';
import type { World } from '../world.ts';
import { cave } from './cave.ts';
import { stretchesBetween } from './changes.ts';
import type { Place } from './mural.ts';
import { rocketRun } from './rocket-run.ts';
import { underSea } from './under-sea.ts';

const PLACES: Partial<Record<FormName, Place>> = { rocket: rocketRun, diver: underSea, bat: cave };
/** Beyond the window, for the shake to reveal. */
const SLACK = 16;
/** Only the sea sways. */
const POSES_PER_SECOND = 6;

/**
 * The places of all the forms in view, on two layers that are a gate wider than the window. They are painted again
 * as each gate goes by, and otherwise only while the sea sways or a cave moves.
 */
export class Places {
  #world: World;
  #layers: Record<keyof Place, Layer>;

  constructor(world: World) {
    this.#world = world;
    this.#layers = {
      back: new Layer(world.display, DEPTH.backdrop, ART_PIXEL),
      front: new Layer(world.display, DEPTH.land, ART_PIXEL),
    };
  }

  hide(): void {
    for (const layer of Object.values(this.#layers)) layer.hide();
  }

  /** From the middle of one gate to that of another. */
  draw(course: Course, terrain: Terrain, first: number, last: number, showTime: number): void {
    const { display, sheet, highContrast, scenery, camera, pan, gatesCamera = camera } = this.#world;
    // They reach past the layers, so that no end is seen where one is only cut short.
    const stretches = stretchesBetween(course, first - 1, last + 1).filter(({ name }) => name in PLACES);
    if (!stretches.length) {
      this.hide();
      return;
    }
    const night = scenery?.daylight.night ?? 0;
    const left = toArt(gateDistance(first));
    const width = inArtPixels((last - first) * PIPE_SPACING) + 1;
    const top = toArt(display.view.top - SLACK);
    const roomAt = (x: number): Range => {
      const distance = (x + 0.5) * ART_PIXEL;
      const section = terrain.sectionAt(distance);
      const [roof, floor] = section.layout.roomAt(
        distance - startOf(section),
        camera + pan - startOf(section),
      );
      return [toArt(roof), toArt(floor)];
    };
    const pose = stretches.some(({ name }) => name === 'diver') ? Math.floor(showTime * POSES_PER_SECOND) : 0;
    const rooms = Array.from({ length: last - first + 1 }, (_, gate) =>
      roomAt(toArt(gateDistance(first + gate)) - 1),
    );

    for (const [side, changing, lowest] of [
      ['back', pose, GROUND_Y],
      ['front', rooms, display.view.top + display.view.height + SLACK],
    ] as const) {
      const layer = this.#layers[side];
      const shown = stretches.filter(({ name }) => PLACES[name]?.[side]);
      const bottom = inArtPixels(lowest);
      if (!shown.length) {
        layer.hide();
        continue;
      }
      layer.paint(
        JSON.stringify([first, shown, changing, highContrast, night]),
        width,
        bottom - top,
        (context) => {
          context.translate(-left, -top);
          for (const { name, from, to } of shown) {
            const ends = { left: toArt(gateDistance(from)), right: toArt(gateDistance(to)) };
            isolated(context, () =>
              PLACES[name]?.[side]?.({
                context,
                sheet,
                ...ends,
                top,
                bottom,
                pose,
                highContrast,
                night,
                roomAt,
              }),
            );
          }
        },
      );
      layer.place(BIRD_X + left * ART_PIXEL - gatesCamera, top * ART_PIXEL);
    }
  }
}
