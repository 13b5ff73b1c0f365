import { gateDistance } from '../../game/rules/gates.ts';
import { richGapY } from '../../game/stages/gate.ts';
import type { Stage } from '../../game/stages/stage.ts';
import { DEPTH } from '../art.ts';
import type { Instant, PieceRenderer } from './piece-renderer.ts';

const [CALM, RICH] = [0, 1];
/** From the fork's middle. They come into view a second before the pipes do. */
const DISTANCES = [-170, -62];
const SHORTEST_RUN = 3;

/** Whether a run of forks begins at a gate, with something to take along it. */
export function partsRoadsAt({ gates, pieces }: Stage, gate: number): boolean {
  const isFork = (offset: number): boolean => gates[gate + offset]?.shape === 'fork';
  return (
    isFork(0) &&
    !isFork(-1) &&
    Array.from({ length: SHORTEST_RUN }).every((_, offset) => isFork(offset)) &&
    pieces.some((piece) => piece.kind === 'seed' && piece.gate >= gate && isFork(piece.gate - gate))
  );
}

/** Two pairs of signs lead apart, to the calm road and to the rich one. */
export function drawRoadSigns(renderer: PieceRenderer, gate: number, { stage }: Instant): void {
  const [calm, rich] = [stage.gates[gate].y, richGapY(stage.gates[gate])];
  for (const [index, distance] of DISTANCES.entries()) {
    const drawnIn = index ? 0 : (rich - calm) / 4;
    const x = gateDistance(gate) + distance;
    for (const [sign, y, bend] of [
      [CALM, calm + drawnIn, -drawnIn],
      [RICH, rich - drawnIn, drawnIn],
    ])
      renderer.put(DEPTH.pipes, 'roadSign', x, y, sign, `rotate(${Math.round(bend / 2)}deg)`);
  }
}
