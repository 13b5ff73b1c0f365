import { LayerPool } from '../../canvas/layer-pool.ts';
import { inOutQuad } from '../../engine/easing.ts';
import { lerp, type Point, progress } from '../../engine/math.ts';
import { GLIDE_TICKS } from '../../game/flight/aftermath.ts';
import { CHICK, lookAt } from '../../game/flight/race.ts';
import { CRASHED, FINISHED } from '../../game/rules/bird-state.ts';
import { BIRD_X } from '../../game/rules/constants.ts';
import { DEPTH } from '../art.ts';
import { type Pose, WING_LEVEL, waitingPose } from '../bird-pose.ts';
import { type DrawnBird, paintBird } from '../birds.ts';
import { inMood } from '../effects/moods.ts';
import { diverOf, FEWEST_DIVERS, type Strike } from '../fights/strike.ts';
import { perchAt } from '../tree/landing.ts';
import { ART_PIXEL } from '../view.ts';
import type { World } from '../world.ts';

/** Small, so that a whole file fits behind the leader on the narrowest phone and hides nothing. */
const SIZE = 0.625;
const IN_A_FILE = 8;
/** In world pixels behind the leader. */
const FIRST_PLACE = 38;
const FILE_LENGTH = 46;
const WIDEST_SPACING = 25;
const BETWEEN_FILES = 20;
/** How quickly a bird closes on its place, per second. */
const CLOSING_RATE = 7;
/** A costume is drawn off its bird's true place, and a small one less far. */
const SNUG = -0.6;
const PILE_STEP = 11;
const PILE_HEIGHT = 190;
/** The ticks after a crash, in slow motion, in which the next bird grows into the lead. */
const TAKE_OVER_TICKS = 9;
const DIVING_SIZE = 1;
const OUT_OF_SIGHT = 24;
/** In ticks after a blow, so that the hit-stop still shows the dive. */
const CHEERS_AFTER = 6;

interface Follower extends Point {
  look: number;
  size: number;
  pose: Pose;
}

/** The birds that trail the player's, along its very path, and dive at a giant. At a finish, they all pile into a nest that was made for one. */
export class Followers {
  #world: World;
  #pool: LayerPool;
  /** The leader's latest heights and poses, by distance. */
  #path: (Point & { pose: Pose })[] = [];
  /** How far each is behind, by its place in the whole flock. A new one hatches at the leader. */
  #behind = new Map<number, number>();

  constructor(world: World) {
    this.#world = world;
    this.#pool = new LayerPool(world.display, ART_PIXEL);
  }

  draw(strike: Strike | undefined, showTime: number, realSeconds: number): void {
    const { race, birds, sheet, display } = this.#world;
    const leader = birds.drawn.find(({ racer }) => racer.followers ?? (strike && racer === race?.star));
    this.#pool.frame(() => {
      // Their faces come with the last part of the game.
      if (!leader || !sheet.has('moods0')) return this.#behind.clear();
      const { flyer, followers = [] } = leader.racer;
      const count = flyer.run.course.stage ? followers.length : flyer.run.followers;
      this.#follow(leader);
      for (let index = 0; index < Math.max(count, strike ? FEWEST_DIVERS : 0); index++) {
        // Chicks that come only for the strike wait beyond the window.
        const bird =
          index < count
            ? this.#inFile(leader, index, count, showTime, realSeconds)
            : {
                look: CHICK,
                x: display.view.left - OUT_OF_SIGHT,
                y: leader.y,
                size: SIZE,
                pose: waitingPose(showTime),
              };
        this.#pool.lendTo(flyer.run.lost + index, () =>
          this.#paint(strike ? this.#diving(bird, strike, index) : bird),
        );
      }
    });
  }

  #paint({ look, x, y, size, pose }: Follower): void {
    const layer = this.#pool.next(DEPTH.ghosts);
    paintBird(layer, this.#world.sheet, look, pose);
    layer.centre(x, y, `scale(${size}) rotate(${pose.tilt}deg) ${pose.more ?? ''}`);
  }

  #diving(bird: Follower, strike: Strike, index: number): Follower {
    const { display, reducedMotion } = this.#world;
    const { x, y, tilt, stretch, daring } = diverOf(strike, index, bird, display.view.top);
    if (!daring) return bird;
    const hasHit = strike.age >= CHEERS_AFTER;
    const pose = { ...bird.pose, tilt: reducedMotion && hasHit ? 0 : tilt, more: `scaleX(${stretch})` };
    return {
      ...bird,
      x,
      y,
      size: lerp(bird.size, DIVING_SIZE, daring),
      pose: hasHit && !pose.sprite ? inMood(pose, 'happy') : pose,
    };
  }

  #follow({ racer: { flyer }, x, y, pose }: DrawnBird): void {
    if (flyer.run.ending === CRASHED) return;
    const distance = this.#world.camera + x;
    // A restart, a retry or a scrub leaves only the part of the path that is just behind.
    this.#path = this.#path.filter(
      (point) => point.x < distance && point.x > distance - 2 * (FIRST_PLACE + FILE_LENGTH),
    );
    this.#path.push({ x: distance, y, pose });
  }

  #heightAt(distance: number): number {
    const next = this.#path.findIndex(({ x }) => x >= distance);
    if (next <= 0) return this.#path.at(next)?.y ?? 0;
    const [from, to] = [this.#path[next - 1], this.#path[next]];
    return lerp(from.y, to.y, progress(distance, from.x, to.x));
  }

  #inFile(leader: DrawnBird, index: number, count: number, showTime: number, seconds: number): Follower {
    const { camera, reducedMotion } = this.#world;
    const { run, ticksOver } = leader.racer.flyer;
    const place =
      FIRST_PLACE +
      (index % IN_A_FILE) * Math.min(WIDEST_SPACING, FILE_LENGTH / (Math.min(count, IN_A_FILE) - 1 || 1));
    const behind = lerp(
      this.#behind.get(run.lost + index) ?? 0,
      place,
      reducedMotion ? 1 : Math.min(1, CLOSING_RATE * seconds),
    );
    this.#behind.set(run.lost + index, behind);
    const front = this.#path.at(-1)?.x ?? camera + leader.x;
    const { wing, bob } = waitingPose(showTime + index * 0.14);
    // Each takes a form where the leader took it, and then keeps in line.
    const past = (this.#path.find(({ x }) => x >= front - behind) ?? leader).pose;
    const worn = past.costume && past;
    // In a close file they step to either side by turns, so that each can be counted.
    const aside = worn
      ? SNUG * worn.bob
      : bob * SIZE +
        (count > 3 ? (index % 2 ? -7 : 7) : 0) +
        [0, -1, 1][Math.floor(index / IN_A_FILE)] * BETWEEN_FILES;
    const flying = { x: front - behind - camera, y: this.#heightAt(front - behind) + aside };
    const landing = GLIDE_TICKS * lerp(0.6, 1, (index + 1) / count);
    const piled = run.ending === FINISHED ? inOutQuad(progress(ticksOver, landing - 50, landing)) : 0;
    const { home } = leader.racer;
    const perch = home && perchAt(run.course, home, index + 1);
    const rest = perch
      ? { x: BIRD_X + perch.x - camera, y: perch.y }
      : {
          x: leader.x + (index + 1) * SIZE * Math.sin(3 * showTime + index / 3),
          y: leader.y - 8 - (index + 1) * Math.min(PILE_STEP, PILE_HEIGHT / count),
        };
    const isShocked = run.ending === CRASHED;
    const takesOver = isShocked && !index && !run.course.stage ? progress(ticksOver, 0, TAKE_OVER_TICKS) : 0;
    const pose = {
      wing: piled === 1 ? WING_LEVEL : wing,
      tilt: worn?.tilt ?? 0,
      bob,
      costume: worn?.costume,
      more: worn?.more,
    };
    return {
      look: lookAt(leader.racer, index + 1),
      x: lerp(flying.x, rest.x, piled),
      y: lerp(flying.y, rest.y, piled),
      size: lerp(SIZE, 1, home ? piled : takesOver),
      pose: piled === 1 ? inMood(pose, 'happy') : isShocked ? inMood(pose, 'panic') : pose,
    };
  }
}
