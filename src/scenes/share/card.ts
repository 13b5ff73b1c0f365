import { CachedCanvas, type Context } from '../../canvas/cached-canvas.ts';
import { MEDALS, medalOn } from '../../game/progress/medals.ts';
import type { Course } from '../../game/rules/course.ts';
import type { FlockBird } from '../../game/save/save.ts';
import type { Stage } from '../../game/stages/stage.ts';
import { INK, type Sheet } from '../../render/art.ts';
import { paintNumber } from '../../render/digits.ts';
import { paintStageMap } from '../../render/stage-map.ts';
import { paintStill } from './still.ts';

/** In art pixels; enlarged, it is the 1200 × 630 that chats expect. */
const WIDTH = 240;
const HEIGHT = 126;
const ZOOM = 5;
const MAP_HEIGHT = 44;
/** A usual code is at most 89 modules across, so each has an art pixel. A large stage's is finer. */
const CODE_SIZE = 89;
const SCENE_WIDTH = WIDTH - CODE_SIZE - 8;
const CODE_MIDDLE = { x: (SCENE_WIDTH + WIDTH) / 2, y: HEIGHT - CODE_SIZE / 2 - 4 };

/** A stage that a player made is shown whole, above their finish. */
function paintMap(context: Context, stage: Stage): void {
  const map = new CachedCanvas().paint(0, SCENE_WIDTH, MAP_HEIGHT, (onto) => paintStageMap(onto, stage));
  context.fillStyle = INK;
  context.fillRect(0, MAP_HEIGHT, SCENE_WIDTH, 1);
  context.drawImage(map.source, 0, 0);
}

function paintScore(context: Context, sheet: Sheet, course: Course, score: number): void {
  const digits = new CachedCanvas();
  const medal = medalOn(course, score);
  paintNumber(digits, sheet, score);
  context.drawImage(digits.source, 6, 6);
  if (medal) sheet.draw(context, 'medal', digits.width + 8, 0, MEDALS.indexOf(medal));
}

/** The left of the picture, which no change of name alters. */
export function sceneOf(sheet: Sheet, course: Course, bird: FlockBird): CachedCanvas {
  return new CachedCanvas().paint(0, SCENE_WIDTH * ZOOM, HEIGHT * ZOOM, (context) => {
    paintStill(context, ZOOM, sheet, course, bird);
    context.scale(ZOOM, ZOOM);
    if (course.stage?.maker) paintMap(context, course.stage);
    else if (!course.stage) paintScore(context, sheet, course, bird.score);
  });
}

function paintLines(context: Context, lines: readonly string[]): void {
  Object.assign(context, { font: '10px Flock, sans-serif', textAlign: 'center' });
  for (const [index, line] of lines.entries()) {
    context.fillStyle = index ? '#fff' : '#ffd23f';
    context.fillText(line, CODE_MIDDLE.x, 13 + 13 * index, CODE_SIZE);
  }
}

/** The picture that goes with a shared run: its last moment, beside a title, a dare and the link's code. */
export function paintCard(
  onto: CachedCanvas,
  scene: CachedCanvas,
  code: CachedCanvas,
  lines: string[],
): void {
  onto.paint({}, WIDTH * ZOOM, HEIGHT * ZOOM, (context) => {
    context.scale(ZOOM, ZOOM);
    context.fillStyle = '#3b3473';
    context.fillRect(0, 0, WIDTH, HEIGHT);
    context.fillStyle = INK;
    context.fillRect(SCENE_WIDTH, 0, 1, HEIGHT);
    context.drawImage(scene.source, 0, 0, SCENE_WIDTH, HEIGHT);
    paintLines(context, lines);
    context.resetTransform();
    // Whole pixels per module, or it scans badly.
    const size = code.width * Math.max(1, Math.floor((CODE_SIZE * ZOOM) / code.width));
    const [left, top] = [CODE_MIDDLE.x, CODE_MIDDLE.y].map((middle) => Math.round(middle * ZOOM - size / 2));
    context.drawImage(code.source, left, top, size, size);
  });
}
