import { progress } from '../engine/math.ts';
import type { Race, Racer } from '../game/race.ts';
import { BIRD_X } from '../game/rules.ts';
import { FINISHED } from '../game/run.ts';
import { birdSprite, DEPTH, type Sheet } from './art.ts';
import { flyingPose, type Pose, WING_LEVEL, waitingPose } from './bird-pose.ts';
import { fillAll } from './canvas/compositing.ts';
import { Layer, Mover, type Stage } from './canvas/stage.ts';
import { ART_PIXEL } from './view.ts';

const MARGIN = 120;
const FAN_STEP = 26;
/** In CSS pixels. */
const LABEL_HEIGHT = 18;

export interface DrawnBird {
  racer: Racer;
  x: number;
  y: number;
  tilt: number;
}

function poseOf({ flyer, role }: Racer, race: Race, seconds: number): Pose {
  if (!race.started && race.tick === 0) return waitingPose(seconds);
  if (flyer.run.ending === FINISHED)
    return { ...waitingPose(seconds), bob: 0, ...(flyer.settled && { wing: WING_LEVEL }) };
  // A press shows at once, even in a frame that runs no tick.
  return flyingPose(role === 'player' && flyer.aboutToFlap ? 0 : flyer.secondsSinceFlap);
}

/** Every bird of a race, each with its name beside it. */
export class Birds {
  /** The birds in view at the last draw. */
  drawn: DrawnBird[] = [];
  #stage: Stage;
  #sheet: Sheet;
  #slots: { sprite: Layer; label: Mover }[] = [];

  constructor(stage: Stage, sheet: Sheet) {
    this.#stage = stage;
    this.#sheet = sheet;
  }

  /** Readies a slot for each racer, so that drawing only has to move them. */
  cast(racers: readonly Racer[]): void {
    const stage = this.#stage;
    while (this.#slots.length < racers.length) {
      const label = new Mover(stage, document.createElement('bdi'), DEPTH.birds);
      this.#slots.push({ sprite: new Layer(stage, DEPTH.birds, ART_PIXEL), label });
    }
    for (const [index, { sprite, label }] of this.#slots.entries()) {
      const { name = '', role = '' } = racers[index] ?? {};
      label.element.textContent = name;
      label.element.className = sprite.canvas.className = `bird ${role}`;
      sprite.mover.depth = role === 'ghost' ? DEPTH.ghosts : DEPTH.birds;
      sprite.hide();
      label.hide();
    }
    this.drawn = [];
  }

  draw(race: Race, camera: number, seconds: number): void {
    const { left, width, scale } = this.#stage.view;
    const named: { label: Mover; x: number; y: number }[] = [];
    this.drawn = [];
    for (const [index, racer] of race.racers.entries()) {
      const { sprite, label } = this.#slots[index];
      const position = racer.flyer.position(race.blend);
      const x = BIRD_X + position.distance - camera;
      if (x < left - MARGIN || x > left + width + MARGIN) {
        sprite.hide();
        label.hide();
        continue;
      }
      const { wing, tilt, bob } = poseOf(racer, race, seconds);
      // A party's birds share one starting point, so they wait fanned out and close in as they set off.
      const fan = racer.role === 'player' ? index * FAN_STEP * (1 - progress(race.tick, 0, 30)) : 0;
      const y = position.y + bob - fan;
      this.#paint(sprite, racer, wing);
      sprite.centre(x, y, `rotate(${tilt}deg)`);
      this.drawn.push({ racer, x, y, tilt });
      if (racer.name) named.push({ label, x, y });
    }
    // Names trail their birds, clear of the gap ahead, and queue up where they would overlap.
    let lowest = -Infinity;
    for (const { label, x, y } of named.sort((a, b) => a.y - b.y)) {
      lowest = Math.max(y - (named.length * LABEL_HEIGHT) / scale / 4, lowest + LABEL_HEIGHT / scale);
      label.place(x - 20, lowest, 'translate(-100%,-50%)');
    }
  }

  #paint(layer: Layer, { look, role }: Racer, wing: number): void {
    const sheet = this.#sheet;
    const name = birdSprite(sheet, look);
    const { width, height } = sheet.size(name);
    layer.paint(name + role + wing, width, height, (context) => {
      if (role === 'ghost') context.globalAlpha = 0.55;
      sheet.draw(context, name, 0, 0, wing);
      if (role === 'ghost') fillAll(context, 'source-atop', '#dfefff');
    });
  }
}
