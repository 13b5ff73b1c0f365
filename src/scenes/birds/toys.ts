/** The things that come to the tree. Each has a place, and moves by the engine when it is poked. */

import type { Context } from '../../canvas/cached-canvas.ts';
import { attract } from '../../engine/attractor.ts';
import { Bodies } from '../../engine/bodies.ts';
import { decay } from '../../engine/exact.ts';
import { Fireworks } from '../../engine/fireworks.ts';
import { lerp, type Point, TURN } from '../../engine/math.ts';
import { Particles } from '../../engine/particles.ts';
import { between } from '../../engine/random.ts';
import { connect, pullSprings } from '../../engine/springs.ts';
import type { ToyName, Tree } from '../../game/missions/tree.ts';
import type { SoundName } from '../../platform/synth/sounds.ts';
import { INK, type Sheet, type SpriteName } from '../../render/art.ts';
import { boughY, placeX, treeHeight } from '../../render/tree/tree.ts';

export interface Toy {
  poke(): void;
  step(seconds: number): void;
  draw(context: Context, sheet: Sheet): void;
}

interface ToyKind {
  /** Of six across, on the ground or else under the lowest bough. */
  place: number;
  hangs?: true;
  sound: [name: SoundName, semitones: number];
  /** `at` is where it stands, or hangs from. */
  make(at: Point, tree: Tree): Toy;
}

const STRING = { stiffness: 900, damping: 12 };
const GRAVITY = 420;
const SPARKS = ['#ffd23f', '#ff9db0', '#8ceee2', '#ffffff'];

function drawLine(context: Context, colour: string, from: Point, to: Point): void {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y));
  context.fillStyle = colour;
  for (let step = 0; step <= steps; step++)
    context.fillRect(
      Math.round(lerp(from.x, to.x, step / steps)),
      Math.round(lerp(from.y, to.y, step / steps)),
      1,
      1,
    );
}

function drawSpecks(context: Context, specks: Particles, colours: readonly string[], size = 1): void {
  for (let i = 0; i < specks.count; i++) {
    context.globalAlpha = specks.opacity(i);
    context.fillStyle = colours[specks.kind[i]];
    context.fillRect(Math.round(specks.x[i]), Math.round(specks.y[i]), size, size);
  }
  context.globalAlpha = 1;
}

/** Things on strings, each so far across and so long. One with a negative length floats. `strings` are their offsets. */
function onStrings(
  at: Point,
  sprite: SpriteName,
  things: [across: number, length: number][],
  strings = [0],
): Toy {
  const bodies = new Bodies(2 * things.length);
  const springs = things.map(([across, length]) =>
    connect(
      bodies,
      bodies.add({ x: at.x + across, y: at.y, mass: Infinity }),
      bodies.add({ x: at.x + across, y: at.y + length }),
    ),
  );
  let side = 1;
  return {
    poke() {
      side = -side;
      for (const { b } of springs) bodies.vx[b] += side * between(Math.random, 45, 75);
    },
    step(seconds) {
      pullSprings(bodies, springs, STRING, seconds);
      bodies.move(seconds, GRAVITY * Math.sign(things[0][1]), 1.4);
    },
    draw(context, sheet) {
      const { x, y } = bodies;
      for (const [frame, { a, b }] of springs.entries()) {
        for (const aside of strings)
          drawLine(context, INK, { x: x[a] + aside, y: y[a] }, { x: x[b] + aside, y: y[b] });
        sheet.drawCentred(context, sprite, x[b], y[b], frame);
      }
    },
  };
}

function bath(at: Point): Toy {
  const drops = new Particles(120);
  const splash = {
    count: 30,
    speed: [40, 120],
    life: [0.4, 0.7],
    kinds: [0, 1],
    direction: [0.64 * TURN, 0.86 * TURN],
  } as const;
  return {
    poke: () => drops.emit(splash, { x: at.x, y: at.y - 13 }, Math.random),
    step: (seconds) => drops.update(seconds, GRAVITY),
    draw(context, sheet) {
      drawSpecks(context, drops, ['#2f78d6', '#ffffff'], 2);
      sheet.drawCentred(context, 'toyBath', at.x, at.y - 6);
    },
  };
}

function pinwheel(at: Point): Toy {
  let [frames, pace] = [0, 0];
  return {
    poke: () => (pace = 45),
    step(seconds) {
      pace *= decay(seconds);
      frames += pace * seconds;
    },
    draw(context, sheet) {
      drawLine(context, INK, at, { x: at.x, y: at.y - 14 });
      sheet.drawCentred(context, 'toyPinwheel', at.x, at.y - 15, Math.floor(frames) % 8);
    },
  };
}

function hive(at: Point): Toy {
  const nest = onStrings(at, 'toyHive', [[0, 12]]);
  const bees = new Particles(40);
  const door = { x: at.x, y: at.y + 14, strength: 420, core: 8 };
  return {
    poke() {
      nest.poke();
      bees.emit({ count: 10, speed: [70, 150], life: [2.5, 4.5], kinds: [0, 1] }, door, Math.random);
    },
    step(seconds) {
      nest.step(seconds);
      attract(bees, door, seconds);
      bees.update(seconds, 0, 0.25);
    },
    draw(context, sheet) {
      nest.draw(context, sheet);
      drawSpecks(context, bees, [INK, '#ffd23f'], 2);
    },
  };
}

function fireworks(at: Point, tree: Tree): Toy {
  const show = new Fireworks(400, { sparks: 70, speed: 55, kinds: [...SPARKS.keys()] }, Math.random);
  return {
    poke: () =>
      show.launch({ x: at.x, y: at.y - 14 }, { x: between(Math.random, -50, 50), y: 34 - treeHeight(tree) }),
    step: (seconds) => show.update(seconds, 20, 1.6),
    draw(context, sheet) {
      sheet.drawCentred(context, 'toyFireworks', at.x, at.y - 8);
      for (const specks of [show.rockets, show.sparks]) drawSpecks(context, specks, SPARKS, 2);
    },
  };
}

export const TOY_KINDS: Record<ToyName, ToyKind> = {
  bath: { place: 4, sound: ['swoosh', 9], make: bath },
  swing: {
    place: 1,
    hangs: true,
    sound: ['swoosh', -3],
    make: (at) => onStrings(at, 'toySwing', [[0, 22]], [-6, 5]),
  },
  lanterns: {
    place: 4,
    hangs: true,
    sound: ['seed', -12],
    make: (at) =>
      onStrings(at, 'toyLantern', [
        [-5, 10],
        [5, 17],
      ]),
  },
  pinwheel: { place: 1, sound: ['swoosh', 4], make: pinwheel },
  chimes: {
    place: 0,
    hangs: true,
    sound: ['medal', 0],
    make: (at) =>
      onStrings(at, 'toyChime', [
        [-5, 11],
        [0, 17],
        [5, 13],
      ]),
  },
  hive: { place: 5, hangs: true, sound: ['graze', -19], make: hive },
  balloon: { place: 0, sound: ['boing', 5], make: (at) => onStrings(at, 'toyBalloon', [[0, -17]]) },
  fireworks: { place: 5, sound: ['overtake', 0], make: fireworks },
};

export function toyPlace({ place, hangs }: ToyKind, tree: Tree): Point {
  return { x: placeX(place, 6), y: hangs ? boughY(tree, 0) + 3 : 0 };
}
