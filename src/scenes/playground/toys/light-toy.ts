import { CachedCanvas, type Context } from '../../../canvas/cached-canvas.ts';
import { circle, clipped, type Shape } from '../../../canvas/clipping.ts';
import { composited, isolated } from '../../../canvas/compositing.ts';
import { GlowSprites } from '../../../canvas/glow.ts';
import { rectangle, star } from '../../../canvas/shapes.ts';
import { lerp, type Point, wrap } from '../../../engine/math.ts';
import { Particles } from '../../../engine/particles.ts';
import { randomAt } from '../../../engine/random.ts';
import { BIRDS } from '../../../game/progress/birds.ts';
import { birdSprite, INK, type Sheet } from '../../../render/art.ts';
import { waitingPose } from '../../../render/bird-pose.ts';
import { SPARK_COLOURS } from '../../../render/effects/effect.ts';
import { daylightAt } from '../../../render/hours.ts';
import { paintSky } from '../../../render/sky.ts';
import { choiceKnob } from '../knobs.ts';
import type { Toy, ToyWords } from './toy.ts';

const MODES: GlobalCompositeOperation[] = [
  'destination-out',
  'source-over',
  'source-in',
  'source-out',
  'source-atop',
  'destination-over',
  'destination-in',
  'destination-atop',
  'lighter',
  'copy',
  'xor',
  'multiply',
  'screen',
  'overlay',
  'darken',
  'lighten',
  'color-dodge',
  'color-burn',
  'hard-light',
  'soft-light',
  'difference',
  'exclusion',
  'hue',
  'saturation',
  'color',
  'luminosity',
];
const CLIPS: Record<string, Shape> = { none: (x, y) => rectangle(x, y, x + y), circle, rectangle, star };
const FLOCK = 14;
const BRUSH_RADIUS = 20;
const DEMO_SECONDS = 1.2;
const FLAKES = { count: 2, speed: [20, 110], life: [0.3, 0.8], kinds: [0, 1] } as const;

function paintFoil(context: Context, text: string): void {
  const { width, height } = context.canvas;
  for (let y = 0; y < height; y += 8) {
    for (let x = 0; x < width; x += 8) {
      context.fillStyle = ['#8e96b8', '#a3abc9', '#b8bfd8', '#a3abc9'][((x + y) >> 4) % 4];
      context.fillRect(x, y, 8, 8);
    }
  }
  Object.assign(context, { font: '30px Flock', textAlign: 'center', fillStyle: INK }).fillText(
    text,
    width >> 1,
    height >> 1,
  );
}

function drawPrize(context: Context, sheet: Sheet, time: number): void {
  const { width, height } = context.canvas;
  paintSky(context, daylightAt(0));
  context.scale(2, 2);
  for (let i = 0; i < FLOCK; i++) {
    const { wing, bob } = waitingPose(time + i / 7);
    const x = wrap(randomAt(3, i) * width + time * (14 + 20 * randomAt(4, i)), width / 2 + 30) - 26;
    sheet.draw(
      context,
      birdSprite(sheet, i % BIRDS.length),
      x,
      ((i + 0.2) / FLOCK) * (height / 2 - 16) + bob / 2,
      wing,
    );
  }
}

export function lightToy(words: ToyWords): Toy {
  const mode = choiceKnob(words.light.mode, Object.fromEntries(MODES.map((name) => [name, name])));
  const clip = choiceKnob(words.light.clip, words.light.clips);
  return {
    hint: words.light.hint,
    knobs: [mode, clip],
    start({ box, hand, sheet, random }) {
      const foil = new CachedCanvas().paint(0, box.right, box.bottom, (context) =>
        paintFoil(context, words.light.foil),
      );
      const flakes = new Particles(400);
      const glow = new GlowSprites(SPARK_COLOURS);
      const region = (): Path2D =>
        CLIPS[clip.value](box.right / 2, box.bottom / 2, Math.min(box.right, box.bottom) * 0.44);
      /** Where the toy's own first scratch has got to. It shows what to do, and stops at the player's first. */
      const demo = (): Point => ({
        x: box.right * (0.15 + 0.7 * (time / DEMO_SECONDS)),
        y: box.bottom * (0.72 + 0.1 * Math.sin(time * 14)),
      });
      let isDemo = true;
      let time = 0;
      let last = demo();

      function scratch(to: Point): void {
        const stroke = new Path2D();
        const dabs = Math.ceil(Math.hypot(to.x - last.x, to.y - last.y) / 5) + 1;
        for (let dab = 1; dab <= dabs; dab++) {
          stroke.addPath(
            circle(lerp(last.x, to.x, dab / dabs), lerp(last.y, to.y, dab / dabs), BRUSH_RADIUS),
          );
        }
        clipped(foil.context, region(), () =>
          composited(foil.context, mode.value as GlobalCompositeOperation, () => {
            foil.context.fillStyle = `hsl(${time * 90} 90% 55%)`;
            foil.context.fill(stroke);
          }),
        );
        flakes.emit(FLAKES, to, random);
        last = { x: to.x, y: to.y };
      }

      return {
        count: () => FLOCK + flakes.count,
        press() {
          isDemo = false;
          last = hand;
          scratch(hand);
        },
        update(seconds) {
          time += seconds;
          if (isDemo && seconds && time < DEMO_SECONDS) scratch(demo());
          if (hand.down && (hand.x !== last.x || hand.y !== last.y)) scratch(hand);
          flakes.update(seconds, 300, 1);
        },
        draw(context) {
          isolated(context, () => drawPrize(context, sheet, time));
          context.drawImage(foil.canvas, 0, 0);
          context.setLineDash([4, 4]);
          Object.assign(context, { strokeStyle: INK, lineWidth: 2 }).stroke(region());
          glow.draw(context, flakes);
        },
      };
    },
  };
}
