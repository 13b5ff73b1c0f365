import type { Context } from '../canvas/cached-canvas.ts';
import { type Display, Layer } from '../canvas/display.ts';
import { lookAt, type Race, type Racer } from '../game/flight/race.ts';
import { BIRD_X } from '../game/rules/constants.ts';
import { birdSprite, DEPTH, type Sheet } from './art.ts';
import { flyingPose, type Pose, waitingPose } from './bird-pose.ts';
import { ART_PIXEL } from './view.ts';

const MARGIN = 120;

export interface DrawnBird {
  racer: Racer;
  x: number;
  y: number;
  tilt: number;
  pose: Pose;
}

/** What makes a bird more than its plain sprite. */
export interface BirdStyle {
  /** Adds faces and squashes to a pose. */
  act(racer: Racer, pose: Pose, seconds: number, race: Race): Pose;
  /** Gives a ghost its colour. */
  paint(context: Context, racer: Racer, draw: () => void): void;
}

function poseOf({ flyer, role }: Racer, race: Race, seconds: number): Pose {
  if (!race.started && race.tick === 0) return waitingPose(seconds);
  // A press shows at once, even in a frame that runs no tick.
  return flyingPose(role === 'player' && flyer.aboutToFlap ? 0 : flyer.secondsSinceFlap);
}

/** The style colours the bird, and leaves its costume as it is. */
export function paintBird(
  layer: Layer,
  sheet: Sheet,
  look: number,
  { sprite, wing, costume }: Pose,
  racer?: Racer,
  style?: BirdStyle,
): void {
  const name = birdSprite(sheet, look, sprite);
  const { width, height } = sheet.size(costume?.sprite ?? name);
  layer.paint(
    `${[name, wing, costume?.sprite, costume?.frame, racer?.role, racer?.friend?.tag]}`,
    width,
    height,
    (context) => {
      const draw = (): void => sheet.drawCentred(context, name, width / 2, height / 2, wing);
      if (racer && style) style.paint(context, racer, draw);
      else draw();
      if (!costume) return;
      sheet.draw(context, costume.sprite, 0, 0);
      context.globalCompositeOperation = 'destination-over';
      sheet.draw(context, costume.sprite, 0, 0, costume.frame);
    },
  );
}

/** Every bird of a race. */
export class Birds {
  /** The birds in view at the last draw. */
  drawn: DrawnBird[] = [];
  /** The lands bring this, with the costumes. */
  formPose?: (racer: Racer, race: Race, seconds: number) => Pose | undefined;

  #display: Display;
  #sheet: Sheet;
  #sprites: Layer[] = [];

  constructor(display: Display, sheet: Sheet) {
    this.#display = display;
    this.#sheet = sheet;
  }

  /** Readies a layer for each racer, so that drawing only has to move them. */
  cast(racers: readonly Racer[]): void {
    const sprites = this.#sprites;
    while (sprites.length < racers.length) sprites.push(new Layer(this.#display, DEPTH.birds, ART_PIXEL));
    for (const [index, sprite] of sprites.entries()) {
      const role = racers[index]?.role;
      sprite.canvas.className = `bird ${role}`;
      sprite.mover.depth = role === 'ghost' ? DEPTH.ghosts : DEPTH.birds;
      sprite.hide();
    }
    this.drawn = [];
  }

  draw(race: Race, camera: number, seconds: number, style?: BirdStyle): void {
    const { left, width } = this.#display.view;
    this.drawn = [];
    for (const [index, racer] of race.racers.entries()) {
      const sprite = this.#sprites[index];
      const position = racer.flyer.position(race.blend);
      const x = BIRD_X + position.distance - camera;
      if (x < left - MARGIN || x > left + width + MARGIN) {
        sprite.hide();
        continue;
      }
      const plain = this.formPose?.(racer, race, seconds) ?? poseOf(racer, race, seconds);
      const pose = style?.act(racer, plain, seconds, race) ?? plain;
      const { tilt, bob, lean = 0, more = '' } = pose;
      const y = position.y + bob;
      paintBird(sprite, this.#sheet, lookAt(racer), pose, racer, style);
      sprite.centre(x + lean, y, `rotate(${tilt}deg) ${more}`);
      this.drawn.push({ racer, x: x + lean, y, tilt, pose });
    }
  }
}
