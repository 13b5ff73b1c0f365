import { CachedCanvas } from '../../canvas/cached-canvas.ts';
import { crashGatesOfFriends } from '../../game/flock/crashes.ts';
import type { Course } from '../../game/rules/course.ts';
import { stamp } from '../../render/flight-line.ts';
import { paintStageMap } from '../../render/stage-map.ts';
import { ART_PIXEL } from '../../render/view.ts';
import { art, h } from '../../ui/dom.ts';
import type { Services } from '../services.ts';

const WIDTH = 130;
const HEIGHT = 30;
const CROSS = '##.## .###. ..#.. .###. ##.##';
/** In art pixels. A gate's crosses are stacked, as far as there is room. */
const [CROSS_STEP, MOST_CROSSES] = [7, 4];
const GATES_NAMED = 3;

/** For the maker of a stage: its map, with a cross for each crash that a friend has sent. */
export function friendsCrashes(
  { words, store: { save } }: Services,
  course: Course,
): HTMLElement | undefined {
  const { stage } = course;
  if (!stage?.maker || !save.tags[stage.maker]) return undefined;
  const gates = crashGatesOfFriends(save, course);
  if (!gates.length) return undefined;
  const picture = new CachedCanvas().paint(0, WIDTH, HEIGHT, (context) => {
    paintStageMap(context, stage);
    for (const [gate, count] of gates)
      for (let cross = 0; cross < Math.min(count, MOST_CROSSES); cross++) {
        const [x, y] = [(WIDTH * (gate + 0.5)) / stage.gates.length, HEIGHT - 5 - cross * CROSS_STEP];
        stamp(context, { x: x * ART_PIXEL, y: y * ART_PIXEL }, '#ff5a52', CROSS);
      }
  });
  const worst = gates.slice(0, GATES_NAMED).map(([gate]) => `${gate + 1}`);
  const caption = words.workshop.friendsCrashed({ gates: words.format.list(worst) });
  return h('div', 'changes', art(picture.canvas), h('p', 'label', caption));
}
