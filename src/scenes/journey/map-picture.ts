import type { Context } from '../../canvas/cached-canvas.ts';
import { lerp, type Point } from '../../engine/math.ts';
import { isOpen, stagesFinished } from '../../game/progress/feathers.ts';
import type { Save } from '../../game/save/save.ts';
import { JOURNEY, STAGES } from '../../game/stages/journey/index.ts';
import { INK } from '../../render/art.ts';
import type { World } from '../../render/world.ts';
import { type Clearing, paintCover, paintGround } from './country.ts';
import { islandRound } from './island.ts';
import { pixelOf, type Site, siteOfGiant, siteOfLandmark, siteOfSign, siteOfStop } from './sites.ts';
import { TRAIL } from './trail.ts';

const DOT_SPACING = 7;
const FINEST_STEP = 1 / 256;
/** In high contrast, it lies over all that is only scenery. */
const VEIL = '#000d';

interface Dot extends Point {
  isReached: boolean;
}

/** Evenly spaced along the trail, and along the path from each nest to the bonus stage. */
function dotsOf(save: Save, width: number): Dot[] {
  const reached = TRAIL.placeOfStop(stagesFinished(save) + 1);
  const dots: Dot[] = [];
  const add = ({ x, y }: Point, isReached: boolean): void => {
    const last = dots.at(-1);
    if (!last || Math.hypot(x - last.x, y - last.y) >= DOT_SPACING)
      dots.push({ x: Math.round(x), y: Math.round(y), isReached });
  };
  for (let place = 0; place < TRAIL.lastPlace; place += FINEST_STEP)
    add(pixelOf(TRAIL.pointAt(place), width), place < reached);
  for (const [land, { stages }] of TRAIL.lands.entries()) {
    const bonus = JOURNEY.length + 1 + land;
    const fork = TRAIL.pointAt(TRAIL.placeOfStop(Math.max(...stages)) + 0.2);
    const [from, to] = [fork, siteOfStop(bonus)].map((site) => pixelOf(site, width));
    const isReached = isOpen(save, bonus);
    for (let share = 0.15; share < 1; share += FINEST_STEP)
      add({ x: lerp(from.x, to.x, share ** 2), y: lerp(from.y, to.y, share ** 0.7) }, isReached);
  }
  return dots;
}

function paintDot(context: Context, { x, y, isReached }: Dot): void {
  const size = isReached ? 3 : 2;
  context.fillStyle = INK;
  context.fillRect(x - 2, y - 1, size + 2, size);
  context.fillRect(x - 1, y - 2, size, size + 2);
  context.fillStyle = isReached ? '#ffd23f' : '#fff';
  context.fillRect(x - 1, y - 1, size, size);
}

/** The country, its landmarks, and the trail through it: gold as far as the player has come. */
export function paintMap(context: Context, { sheet, highContrast }: World, save: Save): void {
  const { width, height } = context.canvas;
  const clearing = (site: Site, across: number, down: number, lift = 0): Clearing => {
    const { x, y } = pixelOf(site, width);
    return { x, y: y - lift, width: across, height: down };
  };
  const dots = dotsOf(save, width);
  const clearings = [
    ...STAGES.flatMap((_, index) => [
      clearing(siteOfStop(index + 1), 30, 44),
      clearing(siteOfLandmark(index + 1), 36, 36, 16),
    ]),
    ...TRAIL.lands.flatMap((_, land) => [
      clearing(siteOfGiant(land), 76, 84, 42),
      clearing(TRAIL.pointAt(TRAIL.placeOfNest(land)), 44, 36),
      clearing(siteOfSign(land), 44, 14),
    ]),
  ];
  const island = islandRound(clearings, width);
  paintGround(context, sheet, island);
  paintCover(context, sheet, island, [...clearings, ...dots.map((dot) => ({ ...dot, width: 6, height: 6 }))]);
  for (const [index, { id }] of STAGES.entries()) {
    const { x, y } = pixelOf(siteOfLandmark(index + 1), width);
    sheet.drawCentred(context, `${id}Stop`, x, y - (sheet.size(`${id}Stop`).height >> 1));
  }
  context.fillStyle = VEIL;
  if (highContrast) context.fillRect(0, 0, width, height);
  for (const dot of dots) paintDot(context, dot);
}
