import { LayerPool } from '../../canvas/layer-pool.ts';
import { inOutQuad } from '../../engine/easing.ts';
import { clamp, lerp, type Point, progress } from '../../engine/math.ts';
import { GLIDE_TICKS } from '../../game/flight/aftermath.ts';
import { CHICK, lookAt } from '../../game/flight/race.ts';
import { CRASHED, FINISHED } from '../../game/rules/bird-state.ts';
import { BIRD_X, CEILING_Y, GROUND_Y } from '../../game/rules/constants.ts';
import { startOf } from '../../game/stages/sections.ts';
import { DEPTH } from '../art.ts';
import { type Pose, WING_LEVEL, waitingPose } from '../bird-pose.ts';
import { type DrawnBird, paintBird } from '../birds.ts';
import { inMood } from '../effects/moods.ts';
import { diverOf, FEWEST_DIVERS, type Strike } from '../fights/strike.ts';
import { placeInV } from '../formation.ts';
import { perchAt } from '../tree/landing.ts';
import { ART_PIXEL } from '../view.ts';
import type { World } from '../world.ts';

/** Small, so that a whole V fits behind the leader on the narrowest phone and hides nothing. */
const SIZE = 0.625;
const RANKS = 8;
/** In world pixels behind the leader: the point of the V, and of each V within it, and the most from rank to rank. */
const FIRST_PLACE = 33;
const BETWEEN_VS = 28;
const WIDEST_SPACING = 22;
/** In world pixels to the side: the first rank, and each further one. */
const FIRST_ASIDE = 20;
const ASIDE_A_RANK = 22;
/** Against a roof or a floor, an arm keeps this share of its spread. */
const STIFFNESS = 0.7;
/** How far a small bird's middle keeps from the window's edge, the ground and a cave's rock. */
const CLEARANCE = 12;
/** How quickly a bird closes on its place, per second. It smooths away most of the leader's flaps. */
const CLOSING_RATE = 5;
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

/** The birds that follow the player's in a V, and dive at a giant. At a finish, they all pile into a nest that was made for one. */
export class Followers {
  #world: World;
  #pool: LayerPool;
  /** The leader's latest poses, by distance. */
  #path: { x: number; pose: Pose }[] = [];
  /** How far each is behind and how high it flies, by its place in the whole flock. A new one hatches at the leader. */
  #places = new Map<number, { behind: number; y: number }>();

  constructor(world: World) {
    this.#world = world;
    this.#pool = new LayerPool(world.display, ART_PIXEL);
  }

  draw(strike: Strike | undefined, showTime: number, realSeconds: number): void {
    const { race, birds, sheet, display } = this.#world;
    const leader = birds.drawn.find(({ racer }) => racer.followers ?? (strike && racer === race?.star));
    this.#pool.frame(() => {
      // Their faces come with the last part of the game.
      if (!leader || !sheet.has('moods0')) return this.#places.clear();
      const { flyer, followers = [] } = leader.racer;
      const count = flyer.run.course.stage ? followers.length : flyer.run.followers;
      this.#follow(leader);
      for (let index = 0; index < Math.max(count, strike ? FEWEST_DIVERS : 0); index++) {
        // Chicks that come only for the strike wait beyond the window.
        const bird =
          index < count
            ? this.#inV(leader, index, count, showTime, realSeconds)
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

  #follow({ racer: { flyer }, x, pose }: DrawnBird): void {
    if (flyer.run.ending === CRASHED) return;
    const distance = this.#world.camera + x;
    // A restart, a retry or a scrub leaves only the part of the path that is just behind.
    this.#path = this.#path.filter(
      (point) => point.x < distance && point.x > distance - FIRST_PLACE - RANKS * WIDEST_SPACING,
    );
    this.#path.push({ x: distance, pose });
  }

  /** Where a bird belongs. The V is as long as the window allows, and closes up between a roof and a floor. */
  #placeOf({ racer, x, y }: DrawnBird, index: number, count: number): { behind: number; y: number } {
    const { camera, display } = this.#world;
    const { rank, side, inner } = placeInV(index, RANKS);
    const lastRank = Math.min(RANKS - 1, (count - 1) >> 1);
    const length = BIRD_X - display.view.left - CLEARANCE - FIRST_PLACE;
    const behind =
      FIRST_PLACE + inner * BETWEEN_VS + rank * Math.min(WIDEST_SPACING, length / (lastRank || 1));

    const distance = camera + x - BIRD_X - behind;
    const section = racer.flyer.run.course.terrain?.sectionAt(distance);
    const [roof, floor] = section?.layout.roomAt(distance - startOf(section), camera - startOf(section)) ?? [
      CEILING_Y,
      GROUND_Y,
    ];
    const [top, bottom] = [Math.max(roof, CEILING_Y) + CLEARANCE, Math.min(floor, GROUND_Y) - CLEARANCE];
    const asideAt = (step: number): number => FIRST_ASIDE + step * ASIDE_A_RANK;
    const widest = Math.min(asideAt(lastRank), (bottom - top) / 2);
    const aside = (widest * asideAt(rank)) / asideAt(lastRank);
    const margin = lerp(aside, widest, STIFFNESS);
    return { behind, y: clamp(y, top + margin, bottom - margin) + side * aside };
  }

  #inV(leader: DrawnBird, index: number, count: number, showTime: number, seconds: number): Follower {
    const { camera, reducedMotion } = this.#world;
    const { run, ticksOver } = leader.racer.flyer;
    const wanted = this.#placeOf(leader, index, count);
    const last = this.#places.get(run.lost + index) ?? (reducedMotion ? wanted : { behind: 0, y: leader.y });
    const closing = Math.min(1, CLOSING_RATE * seconds);
    const [behind, y] = [lerp(last.behind, wanted.behind, closing), lerp(last.y, wanted.y, closing)];
    this.#places.set(run.lost + index, { behind, y });
    const front = this.#path.at(-1)?.x ?? camera + leader.x;
    const { wing, bob } = waitingPose(showTime + index * 0.14);
    // Each takes a form where the leader took it.
    const past = (this.#path.find(({ x }) => x >= front - behind) ?? leader).pose;
    const worn = past.costume && past;
    const flying = { x: front - behind - camera, y: y + bob * SIZE };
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
