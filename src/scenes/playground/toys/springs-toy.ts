import type { Context } from '../../../canvas/cached-canvas.ts';
import { polygonPath } from '../../../canvas/clipping.ts';
import { fillAll } from '../../../canvas/compositing.ts';
import { Bodies } from '../../../engine/bodies.ts';
import { bounceOffWalls } from '../../../engine/collisions.ts';
import { FixedStep } from '../../../engine/fixed-step.ts';
import { connect, pullSprings, type SpringLink } from '../../../engine/springs.ts';
import { WING_UP } from '../../../render/bird-pose.ts';
import { rangeKnob } from '../knobs.ts';
import { Grip, NIGHT, type Toy, type ToyWords } from './toy.ts';

const STEPS_PER_SECOND = 360;
const COLUMNS = 13;
const ROWS = 11;
const ROPE_KNOTS = 18;
const ROPE_START = COLUMNS * ROWS;
const ROPE_END = ROPE_START + ROPE_KNOTS - 1;
const STRIPES = ['#e8433f', '#ff7a33', '#ffd23f', '#93de3f', '#54b8f5'];

function weaveCloth(bodies: Bodies, left: number, spacing: number): SpringLink[] {
  const springs: SpringLink[] = [];
  for (let i = 0; i < COLUMNS * ROWS; i++) {
    const [column, row] = [i % COLUMNS, Math.floor(i / COLUMNS)];
    const pinned = row === 0 && column % 4 === 0;
    bodies.add({
      x: left + column * spacing,
      y: 16 + row * spacing,
      vx: row * 25,
      mass: pinned ? Infinity : 1,
    });
    if (column) springs.push(connect(bodies, i - 1, i));
    if (row) springs.push(connect(bodies, i - COLUMNS, i));
  }
  return springs;
}

function tieRope(bodies: Bodies, x: number, spacing: number): SpringLink[] {
  bodies.add({ x, y: 16, mass: Infinity });
  return Array.from({ length: ROPE_KNOTS - 1 }, (_, i) => {
    const isEnd = i === ROPE_KNOTS - 2;
    const knot = bodies.add({
      x: x + (i + 1) * spacing * 0.4,
      y: 16 + (i + 1) * spacing,
      mass: isEnd ? 6 : 1,
      radius: isEnd ? 16 : 1,
    });
    return connect(bodies, knot - 1, knot);
  });
}

function drawCloth(context: Context, { x, y, inverseMass }: Bodies): void {
  for (let i = 0; i < COLUMNS * (ROWS - 1); i++) {
    if (i % COLUMNS === COLUMNS - 1) continue;
    const patch = polygonPath(
      [i, i + 1, i + COLUMNS + 1, i + COLUMNS].map((knot) => ({ x: x[knot], y: y[knot] })),
    );
    context.fillStyle = STRIPES[Math.floor(i / COLUMNS / 2)];
    context.fill(patch);
    context.stroke(patch);
  }
  context.fillStyle = '#fff3d1';
  for (let i = 0; i <= ROPE_START; i++) if (!inverseMass[i]) context.fillRect(x[i] - 3, y[i] - 5, 6, 8);
}

export function springsToy(words: ToyWords): Toy {
  const stiffness = rangeKnob(words.springs.stiffness, 12, 1, 100, 1);
  const gravity = rangeKnob(words.gravity, 600, 0, 2000, 100);
  return {
    hint: words.springs.hint,
    knobs: [stiffness, gravity],
    start({ box, hand, sheet }) {
      const bodies = new Bodies(ROPE_END + 1);
      const spacing = Math.min((box.right * 0.55) / COLUMNS, (box.bottom * 0.6) / ROWS);
      const springs = [
        ...weaveCloth(bodies, box.right * 0.08, spacing),
        ...tieRope(bodies, box.right * 0.78, (box.bottom * 0.5) / ROPE_KNOTS),
      ];
      const grip = new Grip(bodies, hand);
      const steps = new FixedStep(STEPS_PER_SECOND, 0);
      let time = 0;
      return {
        count: () => bodies.count,
        press: () => grip.take(60),
        update(seconds) {
          const material = { stiffness: stiffness.value * 1000, damping: 12 };
          time += seconds;
          steps.advanceTo(time, () => {
            pullSprings(bodies, springs, material, 1 / STEPS_PER_SECOND);
            grip.pull();
            bodies.move(1 / STEPS_PER_SECOND, gravity.value, 0.5);
            bounceOffWalls(bodies, box, 0.4);
          });
        },
        draw(context) {
          const { x, y } = bodies;
          fillAll(context, 'source-over', NIGHT);
          context.strokeStyle = '#1b163360';
          context.lineJoin = 'round';
          drawCloth(context, bodies);
          context.beginPath();
          for (let i = ROPE_START; i <= ROPE_END; i++) context.lineTo(x[i], y[i]);
          Object.assign(context, { strokeStyle: '#f0cf94', lineWidth: 3 }).stroke();
          context.translate(x[ROPE_END], y[ROPE_END]);
          context.rotate(Math.atan2(x[ROPE_END - 2] - x[ROPE_END], y[ROPE_END] - y[ROPE_END - 2]));
          context.scale(2, 2);
          sheet.draw(context, 'bird0', -11, -9, WING_UP);
        },
      };
    },
  };
}
