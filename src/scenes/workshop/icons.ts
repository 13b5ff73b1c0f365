/** The Workshop's small pictures: a piece's own sprite where that is small enough, and otherwise a sign for it. */

import { CachedCanvas, type Context, type Painter } from '../../canvas/cached-canvas.ts';
import type { Point } from '../../engine/math.ts';
import type { Shape } from '../../game/stages/gate.ts';
import type { GiantName } from '../../game/stages/giants/giant.ts';
import type { KindName } from '../../game/stages/pieces/index.ts';
import type { Sheet, SpriteName } from '../../render/art.ts';
import { toArt } from '../../render/effects/effect.ts';
import { stamp } from '../../render/flight-line.ts';
import { GIANT_SIGN, paintStageMap } from '../../render/stage-map.ts';
import { repeating } from '../../ui/controls.ts';
import { art, h, set } from '../../ui/dom.ts';

const GIANT: [string, string] = ['#bd84f5', GIANT_SIGN];

const PICTURES: Record<KindName, SpriteName | [colour: string, shape: string]> = {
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
  fight: GIANT,
  weakspot: [
    '#ffd23f',
    '..#####.. .#.....#. #..###..# #.#...#.# #.#.#.#.# #.#...#.# #..###..# .#.....#. ..#####..',
  ],
  rocket: 'rocketEmblem',
  diver: 'diverEmblem',
  bat: 'batEmblem',
  crates: 'crate',
  jellyfish: 'jellyfish',
  spikes: 'spike',
  lantern: 'lantern',
  runaway: 'goldenEgg',
  meteors: 'meteor',
  flypast: 'farWindUp',
  hourglass: [
    '#8ceee2',
    '######### .#.....#. .#######. ..#####.. ...###... ....#.... ...#.#... ..#...#.. .#..#..#. .#######. #########',
  ],
};

/** The part of each giant that has its face. */
const FACES: Record<GiantName, SpriteName> = {
  crane: 'craneCab',
  whale: 'whale',
  worm: 'bigWormHead',
  avalanche: 'snowFace',
  hawk: 'hawk',
};

const ICON = { width: 26, height: 20 };

const UNDO = '..#...... .##...... #######.. .##....#. ..#.....# ........# .......#. ...####..';
const TOOLS = {
  back: '...#..... ..##..... .######## ######### .######## ..##..... ...#.....',
  undo: UNDO,
  higher: '...###### .....#### ....##### ...###.## ..###...# .###..... ###...... ##.......',
  level: '.....#... .....##.. ########. ######### ########. .....##.. .....#...',
  lower: '##....... ###...... .###..... ..###...# ...###.## ....##### .....#### ...######',
  draw: '..###.......... .#####........# ##...##......## #.....##....##. .......######.. ........####...',
  copy: '######... #....#... #..###### #..###### #..###### ######### ...###### ...######',
  redo: [...UNDO].reverse().join('').split(' ').reverse().join(' '),
  remove: '...###... ######### . .#######. .#.#.#.#. .#.#.#.#. .#.#.#.#. .#.#.#.#. .#######.',
};

/** Centred on a point in world pixels. */
export function paintPart(context: Context, sheet: Sheet, part: KindName, at: Point): void {
  const picture = PICTURES[part];
  if (typeof picture === 'string') sheet.drawCentred(context, picture, toArt(at.x), toArt(at.y));
  else stamp(context, at, ...picture);
}

function iconOf(painter: Painter): HTMLElement {
  return art(new CachedCanvas().paint(0, ICON.width, ICON.height, painter).canvas);
}

export function partIcon(sheet: Sheet, part: KindName): HTMLElement {
  return iconOf((context) => paintPart(context, sheet, part, { x: ICON.width, y: ICON.height }));
}

export function toolIcon(tool: keyof typeof TOOLS): HTMLElement {
  return iconOf((context) => stamp(context, { x: ICON.width, y: ICON.height }, '#fff', TOOLS[tool]));
}

export function shapeIcon(shape?: Shape): HTMLElement {
  const gates = (shape === 'tunnel' ? [250, 200, 160] : [260]).map((y) => ({ y, opening: 130, shape }));
  return iconOf((context) => paintStageMap(context, { land: 'town', gates, pieces: [] }));
}

/** The sprite itself, shrunk by the browser. */
export function giantIcon(sheet: Sheet, giant: GiantName): HTMLElement {
  return set(sheet.picture(FACES[giant]).canvas, { className: 'giant', ariaHidden: 'true' });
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
