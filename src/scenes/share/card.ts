/** The picture that goes with a shared flight: its best moment, under the dare, with the link's code in a corner. */

import { CachedCanvas, type Context } from '../../canvas/cached-canvas.ts';
import { isolated } from '../../canvas/compositing.ts';
import { clamp } from '../../engine/math.ts';
import { FRAMES_PER_SECOND, tickBefore } from '../../game/clip/cut.ts';
import type { Highlight } from '../../game/clip/highlight.ts';
import { GROUND_Y, WORLD_HEIGHT } from '../../game/rules/constants.ts';
import type { Stage } from '../../game/stages/stage.ts';
import { INK } from '../../render/art.ts';
import { paintStageMap } from '../../render/stage-map.ts';
import { ART_PIXEL } from '../../render/view.ts';
import type { Heading } from '../../ui/heading.ts';
import { captionOf } from '../../ui/phrases/highlight.ts';
import type { Services } from '../services.ts';
import { GOLD, type Line, letter } from './lettering.ts';
import { focusOf, type Shoot } from './shoot.ts';
import { Studio } from './studio.ts';

/** What chats expect. */
const [WIDTH, HEIGHT] = [1200, 630];
const MARGIN = 24;
/** In modules. Past this, a code needs a fourth pixel for each. */
const WIDEST_SMALL_CODE = 85;
/** Its size in art pixels, and how far it is enlarged. */
const MAP = { width: 150, height: 44, zoom: 3 };
/** Where the moment is, as shares of the picture. The words and the code have the room behind it. */
const FOCUS = { across: 0.6, down: 0.52 };
const WORDS = { width: 540, height: 216 };
const CAPTION: Line = { x: WIDTH - MARGIN, y: HEIGHT - 44, size: 100, width: WORDS.width, align: 'right' };
/** In world pixels. */
const SOIL_SHOWN = 24;
/** Sparks, trails and the scarf need this long to take shape. */
const WARM_UP_SECONDS = 0.3;

/** Picture pixels to one of art, and the ticks after the highlight by which it looks its best. */
const SHOTS: Record<Highlight['kind'], { zoom: number; ticks: number }> = {
  knockout: { zoom: 5, ticks: 27 },
  overtake: { zoom: 7, ticks: 18 },
  blow: { zoom: 5, ticks: 27 },
  form: { zoom: 6, ticks: 0 },
  graze: { zoom: 8, ticks: 4 },
  crash: { zoom: 8, ticks: 18 },
  finish: { zoom: 6, ticks: 18 },
};

/** A stage that a player made is also shown whole. */
function paintMap(context: Context, stage: Stage): void {
  const { width, height, zoom } = MAP;
  const map = new CachedCanvas().paint(0, width, height, (onto) => paintStageMap(onto, stage));
  context.transform(zoom, 0, 0, zoom, WIDTH - MARGIN - width * zoom, MARGIN);
  context.fillStyle = INK;
  context.fillRect(-1, -1, width + 2, height + 2);
  context.drawImage(map.source, 0, 0);
}

function paintHighlight(context: Context, services: Services, { race, highlight }: Shoot): void {
  const { zoom, ticks } = SHOTS[highlight.kind];
  const focus = focusOf(highlight);
  const scale = zoom / ART_PIXEL;
  const [width, height] = [WIDTH / scale, HEIGHT / scale];
  const left = Math.round(focus.x - FOCUS.across * width);
  const top = clamp(focus.y - FOCUS.down * height, 0, GROUND_Y + SOIL_SHOWN - height);
  race.seek(tickBefore(highlight, WARM_UP_SECONDS));
  const studio = new Studio(services, race, { left, top: 0, width, height: WORLD_HEIGHT, scale, ratio: 1 });
  while (race.tick < highlight.run.tick + ticks) studio.advance(1 / FRAMES_PER_SECOND);
  context.translate(0, -Math.round(top * scale));
  studio.paint(context);
}

/** The part of the picture that no change of name alters. */
export function sceneOf(services: Services, shoot: Shoot): CachedCanvas {
  const { stage } = shoot.race.course;
  return new CachedCanvas().paint(0, WIDTH, HEIGHT, (context) => {
    isolated(context, () => paintHighlight(context, services, shoot));
    letter(context, captionOf(services.words, shoot.highlight), CAPTION);
    if (stage?.maker) paintMap(context, stage);
  });
}

/** The least, in whole pixels a module, that still scans once a chat has shrunk the picture to 1,024 px. */
function codeSize(modules: number): number {
  const fits = Math.floor((HEIGHT - 2 * MARGIN) / modules);
  return modules * Math.min(fits, modules > WIDEST_SMALL_CODE ? 4 : 3);
}

export function paintCard(
  onto: CachedCanvas,
  scene: CachedCanvas,
  code: CachedCanvas,
  title: string,
  { before = '', big }: Heading,
): void {
  onto.paint({}, WIDTH, HEIGHT, (context) => {
    const size = codeSize(code.width);
    // The code of a very large stage reaches up to the words, which then stand beside it and under the map.
    const [x, y] =
      size > HEIGHT - WORDS.height - MARGIN
        ? [size + 2 * MARGIN, MAP.height * MAP.zoom + MARGIN]
        : [MARGIN, 0];
    const line = { x, width: WORDS.width, align: 'left' } as const;
    context.drawImage(scene.source, 0, 0);
    letter(context, title, { ...line, y: y + 56, size: 40 });
    letter(context, before, { ...line, y: y + 120, size: 60 });
    letter(context, big, { ...line, y: y + 200, size: 80, colour: GOLD });
    context.drawImage(code.source, MARGIN, HEIGHT - MARGIN - size, size, size);
  });
}
