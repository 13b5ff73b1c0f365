import { CachedCanvas } from '../../canvas/cached-canvas.ts';
import { Mover } from '../../canvas/display.ts';
import { outCubic } from '../../engine/easing.ts';
import { lerp, progress } from '../../engine/math.ts';
import { outBack } from '../../engine/more-easing.ts';
import type { FightOnCourse } from '../../game/stages/giants/fights.ts';
import { giantTicks } from '../../game/stages/giants/plans.ts';
import { DEPTH } from '../art.ts';
import type { World } from '../world.ts';

/** In ticks from the giant's gate. The name comes first, large, and the pips then join it one by one. */
const ARRIVAL = { name: 70, pips: 130, apart: 22, settles: 250, ticks: 24 };
const LARGE = 1.3;
/** In world pixels from the score. */
const [ABOVE_SCORE, BELOW_SCORE] = [-32, 62];
/** A pip swells as it is lost. */
const LOSING_TICKS = 40;
const FADE_TICKS = 40;

/** A giant's name, and a pip for each weak spot that is still to be hit. */
export class Banner {
  #world: World;
  #mover: Mover;
  #name = document.createElement('span');
  #row = document.createElement('span');
  #pips: CachedCanvas[] = [];

  constructor(world: World) {
    this.#world = world;
    this.#mover = new Mover(world.display, document.createElement('p'), DEPTH.score);
    this.#mover.element.className = 'giant-banner';
    this.#mover.element.append(this.#name, this.#row);
  }

  hide(): void {
    this.#mover.hide();
  }

  /** `tick` is that of the fight's own section. */
  draw({ fight, pips, blows }: FightOnCourse, tick: number, text: string): void {
    const { sheet, scoreCentre, reducedMotion } = this.#world;
    const [from, to] = giantTicks(fight);
    const since = (start: number): number => progress(tick - from - start, 0, ARRIVAL.ticks);
    const popped = (start: number): number =>
      reducedMotion ? Math.ceil(since(start)) : outBack(since(start));
    if (this.#name.textContent !== text) this.#name.textContent = text;
    if (this.#pips.length !== pips) {
      this.#pips = Array.from({ length: pips }, () => new CachedCanvas());
      this.#row.replaceChildren(...this.#pips.map(({ canvas }) => canvas));
    }
    // A weak spot stays hit after a crash, so its pip stays lost unless the blow is just about to land.
    const ages = blows.map((blow) => tick - blow).map((age) => (age < -LOSING_TICKS * 2 ? Infinity : age));
    for (const [index, pip] of this.#pips.entries()) {
      const age = ages[pips - 1 - index] ?? -1;
      const swell = age < 0 || reducedMotion ? 0 : 1 - outCubic(progress(age, 0, LOSING_TICKS));
      sheet.picture('pip', Number(age >= 0), pip);
      pip.canvas.className = age >= 0 ? 'lost' : '';
      pip.canvas.style.transform = `scale(${popped(ARRIVAL.pips + index * ARRIVAL.apart) + swell})`;
    }
    const settled = reducedMotion ? 1 : outCubic(since(ARRIVAL.settles));
    this.#mover.element.style.opacity = `${progress(tick, to, to - FADE_TICKS)}`;
    this.#mover.place(
      scoreCentre.x,
      scoreCentre.y + lerp(BELOW_SCORE, ABOVE_SCORE, settled),
      `translate(-50%,-50%) scale(${popped(ARRIVAL.name) * lerp(LARGE, 1, settled)})`,
    );
  }
}
