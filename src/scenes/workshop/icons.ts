/** The Workshop's small pictures: a piece's own sprite where that is small enough, and otherwise a sign for it. */

import { CachedCanvas, type Context } from '../../canvas/cached-canvas.ts';
import type { Point } from '../../engine/math.ts';
import type { Part } from '../../game/workshop/edits.ts';
import type { Sheet, SpriteName } from '../../render/art.ts';
import { toArt } from '../../render/effects/effect.ts';
import { stamp } from '../../render/flight-line.ts';
import { repeating } from '../../ui/controls.ts';
import { art, h } from '../../ui/dom.ts';

const GIANT: [string, string] = [
  '#bd84f5',
  '.#######. ######### #..###..# ##..#..## ######### #.#.#.#.# #.......# .#######.',
];

const PICTURES: Record<Part, SpriteName | [colour: string, shape: string]> = {
  gate: [
    '#93de3f',
    '.#######. .#######. ######### ######### . . . . . . ######### ######### .#######. .#######.',
  ],
  seed: 'seed',
  slide: 'gear',
  ball: 'beachBall',
  updraft: 'windArrow',
  whirlwind: [
    '#fff3d1',
    '..#######.. .#.......#. #...####..# #..#....#.# #..#.#..#.# #..#..##..# #...#....#. .#...####.. ..#........',
  ],
  spring: [
    '#cfd6e6',
    '######### .##...... ...###... ......##. ...###... .##...... ...###... ......##. #########',
  ],
  pad: ['#93de3f', '...###... ..#####.. .###.###. . ######### .##...##. ..#...#.. .##...##.'],
  sparks: [
    '#e8433f',
    '....#.... .#.###.#. ..#####.. .###.###. ###...### .###.###. ..#####.. .#.###.#. ....#....',
  ],
  wasps: 'wasp',
  tide: ['#3ccad8', '.##...##.. #..#.#..#. ....#....# . .##...##.. #..#.#..#. ....#....#'],
  border: ['#fff3d1', '#####.. ####### #####.. #...... #...... #...... #......'],
  crane: GIANT,
  whale: GIANT,
  worm: GIANT,
  avalanche: GIANT,
  hawk: GIANT,
  lantern: 'lantern',
  hourglass: [
    '#8ceee2',
    '######### .#.....#. .#######. ..#####.. ...###... ....#.... ...#.#... ..#...#.. .#..#..#. .#######. #########',
  ],
};

const UNDO = '..#...... .##...... #######.. .##....#. ..#.....# ........# .......#. ...####..';
const TOOLS = {
  back: '...#..... ..##..... .######## ######### .######## ..##..... ...#.....',
  undo: UNDO,
  redo: [...UNDO].reverse().join('').split(' ').reverse().join(' '),
  remove: '...###... ######### . .#######. .#.#.#.#. .#.#.#.#. .#.#.#.#. .#.#.#.#. .#######.',
};

/** Centred on a point in world pixels. */
export function paintPart(context: Context, sheet: Sheet, part: Part, at: Point): void {
  const picture = PICTURES[part];
  if (typeof picture === 'string') sheet.drawCentred(context, picture, toArt(at.x), toArt(at.y));
  else stamp(context, at, ...picture);
}

export function partIcon(sheet: Sheet, part: Part): HTMLElement {
  const painted = new CachedCanvas().paint(part, 26, 20, (context) =>
    paintPart(context, sheet, part, { x: 26, y: 20 }),
  );
  return art(painted.canvas);
}

/** A button with a sign that the font lacks. */
export function toolButton(tool: keyof typeof TOOLS, name: string, onclick: () => void): HTMLButtonElement {
  const painted = new CachedCanvas().paint(tool, 11, 11, (context) =>
    stamp(context, { x: 10, y: 10 }, '#fff', TOOLS[tool]),
  );
  const control = h(
    'button',
    { className: 'icon tool', ariaLabel: name, title: name, onclick },
    art(painted.canvas),
  );
  return tool === 'undo' || tool === 'redo' ? repeating(control) : control;
}
