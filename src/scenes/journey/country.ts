/** The map's ground: the sea, the island with its lands, and what grows wherever nothing else stands. */

import type { Context } from '../../canvas/cached-canvas.ts';
import type { Point } from '../../engine/math.ts';
import { createRandom, randomAt } from '../../engine/random.ts';
import { LANDS, type Land } from '../../game/stages/stage.ts';
import type { Sheet, SpriteName } from '../../render/art.ts';
import { grown, type Span, wander } from './island.ts';
import { TRAIL } from './trail.ts';

/** What is kept clear, by its middle. */
export interface Clearing extends Point {
  width: number;
  height: number;
}

/** A land's large features, what its woods are made of, and its small things. */
const COVER: Record<Land, { large: SpriteName[]; wood: SpriteName; small: SpriteName[] }> = {
  town: {
    large: ['mapField', 'mapField', 'mapTree', 'mapPond'],
    wood: 'mapTree',
    small: ['mapRedHouse', 'mapBlueHouse'],
  },
  coast: {
    large: ['mapDune', 'mapDune', 'mapDune', 'mapPalm', 'mapLagoon'],
    wood: 'mapPalm',
    small: ['mapParasol', 'mapParasol', 'mapHut'],
  },
  desert: { large: ['mapMesa', 'mapButte'], wood: 'mapCactus', small: ['mapCactus', 'mapButte'] },
  peaks: { large: ['mapMountain'], wood: 'mapFir', small: ['mapHill'] },
  aurora: {
    large: ['mapFell', 'mapFell', 'mapFell', 'mapGlow'],
    wood: 'mapNightFir',
    small: ['mapCrystal', 'mapCrystal', 'mapCrystal', 'mapIgloo'],
  },
};
const AT_SEA: SpriteName[] = ['mapBoat', 'mapRock', 'mapRock'];
/** From the land outwards: how far each band reaches, how far down it is moved, and its colour. */
const SHORE: [reach: number, drop: number, colour: string][] = [
  [1, 0, '#8f5833'],
  [1, 2, '#d9a866'],
  [1, 4, '#b0733f'],
  [3, 4, '#e2f7fb'],
  [6, 4, '#8ceee2'],
  [15, 4, '#3ccad8'],
];
/** One try at a place for each so many pixels of map. */
const PIXELS_A_TRY = 70;

function fillSpans(context: Context, spans: Span[], drop = 0): void {
  for (const [y, [west, east]] of spans.entries())
    if (west < east) context.fillRect(west, y + drop, east - west, 1);
}

/** The y of a land's southern border. The first has none. */
function borderOf(land: number, x: number): number {
  const y = TRAIL.height - TRAIL.lands[land].rise + 9 * wander(x, 46, land) + 2 * wander(x, 9, land);
  return land ? Math.round(y) : TRAIL.height;
}

export function paintGround(context: Context, sheet: Sheet, island: Span[]): void {
  const { width, height } = context.canvas;
  const tile = (sprite: SpriteName): CanvasPattern =>
    context.createPattern(sheet.picture(sprite).canvas, 'repeat') as CanvasPattern;
  context.save();
  fillSpans(context, island);
  context.globalCompositeOperation = 'source-atop';
  for (const [land, id] of LANDS.entries()) {
    context.fillStyle = tile(`${id}Map`);
    const top = TRAIL.lands[land + 1] ? borderOf(land + 1, 0) - 30 : 0;
    for (let x = 0; x < width; x++) {
      const border = borderOf(land, x);
      context.fillRect(x, top, 1, border - top);
      // One land frays into the next.
      for (const down of [x % 2, 2 + (x % 2), 4 + 2 * Math.floor(3 * randomAt(land, x)) + (x % 2)])
        context.fillRect(x, border + down, 1, 1);
    }
  }
  context.globalCompositeOperation = 'destination-over';
  for (const [reach, drop, colour] of SHORE) {
    context.fillStyle = colour;
    fillSpans(context, grown(island, reach), drop);
  }
  context.fillStyle = tile('mapSea');
  context.fillRect(0, 0, width, height);
  context.restore();
}

function overlap(a: Clearing, b: Clearing): boolean {
  return 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
}

/** The same on every visit. The large things choose their places first, and woods grow in patches. */
export function paintCover(context: Context, sheet: Sheet, island: Span[], clearings: Clearing[]): void {
  const { width, height } = context.canvas;
  const random = createRandom(1);
  const pick = (sprites: SpriteName[]): SpriteName => sprites[Math.floor(random() * sprites.length)];
  const placed: (Clearing & { sprite: SpriteName })[] = [];
  const tries = (width * height) / PIXELS_A_TRY;
  for (let i = 0; i < tries; i++) {
    const [x, y] = [Math.floor(random() * width), Math.floor(random() * height)];
    const inland = (row: number): number => Math.min(x - island[row]?.[0], island[row]?.[1] - x);
    const isAtSea = [-20, 0, 20].every((down) => inland(y + down) < -24);
    const { large, wood, small } = COVER[LANDS[LANDS.findLastIndex((_, land) => y < borderOf(land, x))]];
    const isWooded = wander(x, 34, 11) + wander(y, 30, 12) > 0.15;
    const share = i / tries;
    if (share > (isAtSea ? 0.012 : isWooded ? 1 : 0.2)) continue;
    const sprite = isAtSea ? pick(AT_SEA) : share < 0.09 ? pick(large) : isWooded ? wood : pick(small);
    const box = { x, y, ...sheet.size(sprite) };
    const isOnLand = [0, box.height >> 1].every((down) => inland(y + down) > box.width / 2 + 2);
    // Things may hide a little of each other, as in any wood.
    const trunk = { x, y, width: box.width * 0.8, height: box.height * 0.7, sprite };
    if ((isAtSea || isOnLand) && !clearings.some((each) => overlap(each, box)))
      if (!placed.some((each) => overlap(each, trunk))) placed.push(trunk);
  }
  for (const { sprite, x, y } of placed.sort((a, b) => a.y + a.height / 2 - b.y - b.height / 2))
    sheet.drawCentred(context, sprite, x, y);
}
