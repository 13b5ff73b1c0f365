import { Layer, Mover } from '../../canvas/display.ts';
import type { Racer } from '../../game/flight/race.ts';
import { CRASHED } from '../../game/rules/bird-state.ts';
import { BIRD_X, GROUND_Y } from '../../game/rules/constants.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import { DEPTH } from '../art.ts';
import { ART_PIXEL } from '../view.ts';
import type { World } from '../world.ts';
import type { NameOf } from './friends.ts';
import { colourOf, dyed } from './friends.ts';

const WAVE_DISTANCE = 24;
const MARGIN = 160;
/** Names on the soil that are closer than this take another row. */
const NAME_WIDTH = 130;
const NAME_HEIGHT = 24;
const NAME_ROWS = 3;

/** A flag in each friend's colour where they crashed, with their name on the soil below. */
export class FriendsFlags {
  #world: World;
  #flags: { cloth: Layer; name: Mover }[] = [];
  #crashes = new WeakMap<Racer, number>();

  #nameOf: NameOf;

  constructor(world: World, nameOf: NameOf) {
    this.#nameOf = nameOf;
    this.#world = world;
  }

  draw(): void {
    const { race, gatesCamera, display } = this.#world;
    const { left, width } = display.view;
    let shown = 0;
    let row = 0;
    let lastX = Infinity;
    for (const racer of race?.racers ?? []) {
      if (!race || !racer.friend || racer.role !== 'ghost' || gatesCamera === undefined) continue;
      const x = BIRD_X + this.#crashOf(racer, racer.friend.score) - gatesCamera;
      row = Math.abs(x - lastX) < NAME_WIDTH ? row + 1 : 0;
      lastX = x;
      if (x > left - MARGIN && x < left + width + MARGIN)
        this.#plant(shown++, racer, racer.friend.tag, x, row);
    }
    for (const spare of this.#flags.slice(shown)) for (const part of Object.values(spare)) part.hide();
  }

  /** Found only once it is near, since a flight may last an hour.  */
  #crashOf(racer: Racer, score: number): number {
    const { camera, display } = this.#world;
    if (
      !this.#crashes.has(racer) &&
      (!score || gateDistance(score - 1) - camera < display.view.width + MARGIN)
    ) {
      const { ending, distance } = racer.flyer.runAt(Infinity);
      this.#crashes.set(racer, ending === CRASHED ? distance : Infinity);
    }
    return this.#crashes.get(racer) ?? Infinity;
  }

  #plant(index: number, racer: Racer, tag: number, x: number, row: number): void {
    const { display, sheet, camera } = this.#world;
    this.#flags[index] ??= {
      cloth: new Layer(display, DEPTH.debris, ART_PIXEL),
      name: new Mover(
        display,
        Object.assign(document.createElement('bdi'), { className: 'outlined flag' }),
        DEPTH.debris,
      ),
    };
    const { cloth, name } = this.#flags[index];
    const { width, height } = sheet.size('pennant');
    const frame = Math.floor(Math.abs(camera) / WAVE_DISTANCE) % 2;
    cloth.paint(`${tag} ${frame}`, width, height, (context) =>
      dyed(context, tag, () => sheet.draw(context, 'pennant', 0, 0, frame)),
    );
    cloth.place(x - 2 * ART_PIXEL, GROUND_Y - (height - 2) * ART_PIXEL);
    const text = this.#nameOf(racer);
    if (name.element.textContent !== text) name.element.textContent = text;
    name.element.style.color = colourOf(tag);
    if (row < NAME_ROWS) name.place(x, GROUND_Y + 8 + row * NAME_HEIGHT, 'translate(-50%)');
    else name.hide();
  }
}
