import { inOutQuad } from '../../engine/easing.ts';
import { lerp, type Point, progress, TURN } from '../../engine/math.ts';
import { randomAt } from '../../engine/random.ts';
import { GROUND_Y } from '../../game/rules/constants.ts';
import type { Flypast } from '../../game/stages/pieces/flypast.ts';
import { stretchOf } from '../../game/stages/pieces/kind.ts';
import { DEPTH } from '../art.ts';
import { toArt } from '../effects/effect.ts';
import { inArtPixels } from '../view.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';

/** A heart. Each digit is a wind-up's enamel. */
const FORMATION = '.00...00. 0..0.0..0 0.2.0.2.0 0.22.22.0 .0.222.0. ..0.2.0.. ...0.0... ....0....';
const PLACES = FORMATION.split(' ').flatMap((line, row) =>
  [...line].flatMap((enamel, column) =>
    enamel === '.' ? [] : { across: column - 4, down: row - 3.5, enamel },
  ),
);
/** In world pixels, on the screen. */
const MIDDLE = { x: 150, y: 170 };
const SPACING = 28;
const BEAT_TICKS = 90;
const TICKS_A_POSE = 4;
/** They are far off, and must not be taken for anything that can be hit. */
const OPACITY = 0.75;

/** They swarm in from behind, form up as a heart that beats, and scatter ahead. */
export function flypastArt(renderer: PieceRenderer): PieceArt<Flypast> {
  const { world } = renderer;

  function placeOf(index: number, share: number, tick: number): Point {
    const { left, width } = world.display.view;
    const { across, down } = PLACES[index];
    const lateness = 0.12 * randomAt(index, 0);
    const [come, gone] = [progress(share - lateness, 0, 0.2), progress(share - lateness, 0.72, 0.88)];
    const formed = inOutQuad(progress(share, 0.22, 0.4)) * (1 - gone);
    const spacing = SPACING + 2 * Math.sin((TURN * tick) / BEAT_TICKS);
    const loose = {
      x: left + width * randomAt(index, 1),
      y: 20 + 300 * randomAt(index, 2) + 14 * Math.sin(tick / 25 + index),
    };
    return {
      x:
        lerp(loose.x, MIDDLE.x + spacing * across, formed) +
        (width + SPACING) * (gone * gone - (1 - come) ** 2),
      y: lerp(loose.y, MIDDLE.y + spacing * down, formed),
    };
  }

  return (piece, instant) => {
    const [from, to] = stretchOf(piece);
    if (instant.tick <= from || instant.tick >= to || world.highContrast) return;
    const tick = world.reducedMotion ? (from + to) / 2 : instant.tick - (instant.tick % TICKS_A_POSE);
    const { left, width } = world.display.view;
    const layer = renderer.layer(DEPTH.backdrop, OPACITY);
    layer.paint(`flypast ${tick}`, inArtPixels(width), inArtPixels(GROUND_Y), (context) => {
      for (const [index, { enamel }] of PLACES.entries()) {
        const { x, y } = placeOf(index, progress(tick, from, to), tick);
        const frame = 2 * Number(enamel) + (Math.floor(tick / 16 + index / 3) % 2);
        world.sheet.drawCentred(context, 'farWindUp', toArt(x - left), toArt(y), frame);
      }
    });
    layer.place(left, 0);
  };
}
