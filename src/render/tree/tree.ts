/** The tree, at any size. Its places are in art pixels from the foot of the trunk, so y is negative. */

import type { Context } from '../../canvas/cached-canvas.ts';
import { pixelCircle } from '../../canvas/pixel-circle.ts';
import { lerp, type Point, TURN } from '../../engine/math.ts';
import { randomAt } from '../../engine/random.ts';
import type { Tree } from '../../game/missions/tree.ts';
import { INK } from '../art.ts';

/** A perch is as wide as a finger at the smallest scale. */
export const PERCH = 23;
export const TREE_WIDTH = 168;
const BETWEEN_BOUGHS = 26;
const ABOVE_TOP_BOUGH = 50;
/** Shade, leaf and light. */
const GREENS = ['#2c8044', '#55b536', '#93de3f'];
const [BARK, BARK_SHADE, BARK_LIGHT] = ['#b0733f', '#744631', '#d9a866'];
const LOBES = 9;
const BLOSSOM_FROM = 0.4;
const FRUIT_FROM = 0.75;

interface Clump extends Point {
  radius: number;
}

/** Once it is more than a sapling, toys hang under its lowest bough. */
export function boughY({ boughs }: Tree, index: number): number {
  return -BETWEEN_BOUGHS * (index + (boughs.length > 1 ? 2 : 1));
}

export function treeHeight(tree: Tree): number {
  return ABOVE_TOP_BOUGH - boughY(tree, tree.boughs.length - 1);
}

/** The middle of one of a row's places, which are counted from the left. */
export function placeX(index: number, places: number): number {
  return Math.round((index + 0.5 - places / 2) * PERCH);
}

/** Where each bird's feet go, in the order in which they fill: from the trunk outwards, and from the top down. */
export function perchesOf(tree: Tree): Point[] {
  const perches = tree.boughs.flatMap((places, bough) =>
    Array.from({ length: places }, (_, index) => ({ x: placeX(index, places), y: boughY(tree, bough) })),
  );
  return perches.sort((a, b) => Math.abs(a.x) - Math.abs(b.x) || a.y - b.y);
}

/** The lowest last, so that each lies over those behind it. */
function clumpsOf(tree: Tree): Clump[] {
  const { boughs, fullness } = tree;
  const size = lerp(10, 20, Math.sqrt(fullness));
  const crown = { x: 0, y: boughY(tree, boughs.length - 1) - 14 - size * 0.6, radius: size + 1 };
  const onBoughs = boughs.flatMap((places, bough) =>
    Array.from({ length: places + 1 }, (_, index) => {
      const chance = (salt: number): number => randomAt(salt, 9 * bough + index);
      const isTip = index % places === 0;
      return {
        x: placeX(index, places + 1) * (isTip ? 1 - size / (places * 30) : 1),
        y: boughY(tree, bough) - size * (0.55 + 0.4 * chance(1)),
        radius: size * (0.8 + 0.2 * chance(2)),
      };
    }),
  );
  return [crown, ...onBoughs.sort((a, b) => a.y - b.y)];
}

function fillDisc(context: Context, colour: string, x: number, y: number, radius: number): void {
  context.fillStyle = colour;
  context.fill(pixelCircle(Math.round(x), Math.round(y), Math.max(1, Math.round(radius))));
}

/** A disc with a scalloped edge. `spread` widens every part of it. */
function fillLeaves(context: Context, colour: string, { x, y, radius }: Clump, spread = 0): void {
  fillDisc(context, colour, x, y, Math.round(radius * 0.8) + spread);
  for (let lobe = 0; lobe < LOBES; lobe++) {
    const angle = ((lobe + x / 7) / LOBES) * TURN;
    const [across, down] = [Math.cos(angle), Math.sin(angle) * 0.85].map((share) => share * radius * 0.72);
    fillDisc(context, colour, x + across, y + down, Math.round(radius * 0.32) + spread);
  }
}

function paintLeaves(context: Context, clumps: readonly Clump[], fullness: number): void {
  for (const clump of clumps) fillLeaves(context, INK, clump, 1);
  for (const [index, { x, y, radius }] of clumps.entries()) {
    for (const [layer, green] of GREENS.entries())
      fillLeaves(context, green, {
        x: x - layer * radius * 0.1,
        y: y - layer * radius * 0.2,
        radius: radius * [1, 0.78, 0.45][layer],
      });
    for (let speck = 0; speck < (radius * radius) / 28; speck++) {
      const [across, down] = [3, 4].map((salt) => (randomAt(salt + index * 2, speck) - 0.5) * radius * 1.3);
      const [left, top] = [Math.round(x + across), Math.round(y + down)];
      const isFruit = fullness >= FRUIT_FROM && speck % 9 === 1;
      const isBlossom = fullness >= BLOSSOM_FROM && speck % 4 === 0;
      context.fillStyle = isFruit ? '#e8433f' : isBlossom ? '#ff9db0' : GREENS[down < 0 ? 2 : 0];
      context.fillRect(left, top, 2, isFruit || isBlossom ? 2 : 1);
    }
  }
}

/** A strip of wood one pixel thick, which lies across the trunk or down a bough. */
type Grain = [x: number, y: number, width: number, height: number];

function trunkOf(tree: Tree, scale: number): Grain[] {
  const { boughs, fullness } = tree;
  const rows = Math.round((20 - boughY(tree, boughs.length - 1)) * scale);
  const girth = (1 + boughs.length * 0.8 + 4 * fullness) * scale;
  return Array.from({ length: rows }, (_, row) => {
    const height = row / scale;
    const half = Math.max(1, Math.round(lerp(girth, scale, row / rows) + (0.9 * girth) / (1 + height / 2.5)));
    return [Math.round(1.4 * scale * Math.sin(height / 13)) - half, -row - 1, 2 * half, 1];
  });
}

/** Each sweeps up from the trunk, thins, and curls at its tip. */
function boughsOf(tree: Tree, scale: number): Grain[] {
  return tree.boughs.flatMap((places, bough) => {
    const half = Math.round((places * PERCH * scale) / 2);
    return Array.from({ length: 2 * half }, (_, column): Grain => {
      const x = column - half;
      const out = Math.abs(x + 0.5) / half;
      const sway = Math.sin(x / scale / 9 + 2 * bough);
      const top = boughY(tree, bough) + 5 * Math.exp(-Math.abs(x) / scale / 7) + 0.8 * sway - 5 * out ** 8;
      const thickness = lerp(2 + places * 0.6, 1.6, out) + 3 * Math.exp(-Math.abs(x) / scale / 9);
      return [x, Math.round(top * scale), 1, Math.max(1, Math.round(thickness * scale))];
    });
  });
}

function paintWood(context: Context, boughs: readonly Grain[], trunk: readonly Grain[]): void {
  const fill = (colour: string, ...grain: Grain): void => {
    context.fillStyle = colour;
    context.fillRect(...grain);
  };
  for (const [x, y, width, height] of [...boughs, ...trunk]) {
    fill(INK, x - 1, y, width + 2, height);
    fill(INK, x, y - 1, width, height + 2);
  }
  for (const [x, y, , height] of boughs) {
    fill(BARK_SHADE, x, y, 1, height);
    fill(BARK, x, y, 1, Math.ceil(height * 0.55));
  }
  for (const [x, y, width] of trunk) {
    fill(BARK_SHADE, x, y, width, 1);
    fill(BARK, x, y, Math.ceil(width * 0.66), 1);
    if (width > 4 && randomAt(5, -y >> 2) < 0.7) fill(BARK_LIGHT, x + 1, y, 1, 1);
    if (width > 8) fill(BARK_SHADE, x + 3 + Math.floor(randomAt(6, -y >> 2) * (width - 5)), y, 1, 1);
  }
}

/** Paints it round the context's origin. A `scale` below 1 draws a smaller tree in pixels of the same size. */
export function paintTree(context: Context, tree: Tree, scale = 1): void {
  const clumps = clumpsOf(tree).map(({ x, y, radius }) => ({
    x: x * scale,
    y: y * scale,
    radius: radius * scale,
  }));
  paintLeaves(context, clumps, tree.fullness);
  paintWood(context, boughsOf(tree, scale), trunkOf(tree, scale));
}
